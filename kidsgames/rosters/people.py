"""One record for each child, from a list that also has staff, or a row for each contact."""

import re
from collections.abc import Collection
from dataclasses import replace

from .fields import Field
from .headers import GROWN_UPS, columns_headed
from .lines import Line
from .options import OneLine, Options
from .problems import AmbiguousError, Cause, Choice, Problem
from .records import Record
from .tables import Table
from .text import any_of, fold

_CHILD = re.compile(any_of("students? pupils? child learner kid 在?園児 児童 生徒 幼児 子ども"))
_STAFF = re.compile(
    "teach|staff|faculty|admin|aide|assistant|^ta$|principal|^head|proctor|employee|educator"
    "|instructor|教[員師諭頭]|職員|先生|担任|[園校]長|保育士|講師|管理者"
)
_ROLE = "(user|person|member|account)?(roles?|type)|position|.{0,4}(区分|種別)|役[割職]|職[名種]"
_ID = "(student|pupil|child|sis|sourced|user|ad(mission)?|学籍|児童|園児|生徒)(id|number|no|番号)"
_NUMBER = f"{_ID}|id|upn|no|number|(出席)?番号|学年|grade|year"  # these tell children apart
_PROOF = f"{_ID}|id|upn|.*(relation|contact(type|priority|order)|続柄).*"


def without_others(
    table: Table, taken: Collection[int], options: Options
) -> tuple[Table, list[Problem]]:
    """Leaves out the rows that the answers name, and, each with a note, grown-ups."""
    unwanted = [(number - 1, fold(value)) for number, value in options.leave_out]
    body = [x for x in table.body if not any(fold(x.cell(c)) == value for c, value in unwanted)]
    said, notes = dict(options.lines), dict[Line, Problem]()
    roles = columns_headed(table.header, _ROLE)
    for column in (c.index for c in table.columns if c.index not in taken and len({*c.cells}) < 30):
        cells = {line: fold(line.cell(column)) for line in body if line.cell(column)}
        children = sum(bool(_CHILD.fullmatch(cell)) for cell in cells.values())
        staff = [line for line, cell in cells.items() if _STAFF.search(cell)]
        # Under any header, a column that mostly says "pupil" or "teacher" is one of roles.
        if children and (column in roles or 2 * (children + len(staff)) > len(cells)):
            staff += [line for line, cell in cells.items() if not _CHILD.search(cell)]
        elif column not in roles:
            continue
        staff = [line for line in staff if line.number not in said]
        notes |= {line: Problem(Cause.NOT_A_CHILD, line.number, cells[line]) for line in staff}
    return replace(table, body=[line for line in body if line not in notes]), [*notes.values()]


def without_repeats(
    records: list[Record], table: Table, options: Options
) -> tuple[list[Record], list[Problem]]:
    """Rows that agree are still two children, unless something shows them to be one."""
    proofs = columns_headed(table.header, _PROOF)
    contacts = columns_headed(table.header, f".*{GROWN_UPS}.*")
    numbers = columns_headed(table.header, _NUMBER)
    seen, kept, notes = set(), [], []
    for record in records:
        line, name = record.line, record.cells[Field.NAME]
        key = tuple(fold(x).rstrip(".") for x in (*record.cells.values(), *map(line.cell, numbers)))
        answer = options.repeats if name and key in seen else OneLine.SEVERAL_CHILDREN
        seen.add(key)
        if not answer and (any(map(line.cell, proofs)) or (contacts and record.cells[Field.BORN])):
            answer = OneLine.ONE_CHILD
        if not answer and contacts and len(name.split()) > 1:  # two Sams are nothing odd
            choices = (Choice(each.value) for each in OneLine)
            raise AmbiguousError(Cause.WHICH_REPEATS, line.number, name, choices)
        if answer is OneLine.ONE_CHILD:
            notes.append(Problem(Cause.REPEAT_SKIPPED, line.number, name))
        else:
            kept.append(record)
    return kept, notes
