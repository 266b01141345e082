"""One record for each child, from a list that also has headings, adults or repeated rows."""

import re
from bisect import bisect
from collections.abc import Callable, Collection, Mapping
from dataclasses import replace

from .fields import NAMES, Field
from .headers import GROWN_UPS, columns_headed
from .lines import Line
from .options import ONE_OR_SEVERAL, LineKind, OneLine, Options
from .problems import AmbiguousError, Cause, Choice, Problem
from .records import Record
from .tables import ListTable, group_in
from .text import fold

_CHILD = re.compile("(?i)students?|pupils?|child|learner|kid|在?園児|児童|生徒|幼児|子ども")
_STAFF = re.compile(
    "teach|staff|faculty|admin|aide|assistant|^ta$|principal|^head|proctor|employee|educator"
    "|instructor|教[員師諭頭]|職員|先生|担任|[園校]長|保育士|講師|管理者"
)
_ROLE = "(user|person|member|account)?(roles?|type)|position|.{0,4}(区分|種別)|役[割職]|職[名種]"
_ID = "(student|pupil|child|sis|sourced|user|ad(mission)?|学籍|児童|園児|生徒)(id|number|no|番号)"
# The headers of columns that identify a child, such as a pupil number.
_NUMBER = f"{_ID}|id|upn|no|number|(出席)?番号|学年|grade|year"
_PROOF = f"{_ID}|id|upn|.*(relation|contact(type|priority|order)|続柄).*"
_OF_PARENTS = f".*({GROWN_UPS}|job|occupation|職業|続柄|relation).*"
_POST = "(?:(?:class )?teachers?|staff|aide|(?:teaching )?assistant|職員|副?担任|先生)"
_ADULT = rf"^(?:mrs?|ms|miss|mx|dr)\b|\(ta\)|\b{_POST}\b|(?:先生|せんせい|教諭)$"
# Names have no colon, and don't end in a lower-case word as "On roll" does.
_NO_CHILD = re.compile(rf"(?i:{_ADULT}|\b(?:total|average)\b)|合計|平均|: |^[A-Z].* [a-z]+$")
_COUNT = re.compile(r"(?:^|[ :：])\d[\d/-]*(?: |$)")
_DOUBTFUL, _CLEAR = 2, 3  # A line with this many odd signs is doubtful, or clearly not a child.
_KEPT = (None, LineKind.CHILD)


def without_others(
    table: ListTable, taken: Collection[int], options: Options
) -> tuple[ListTable, list[Problem]]:
    """Leaves out the rows that `leave_out` names, and staff, with a note for each of those."""
    unwanted = [(number - 1, fold(value)) for number, value in options.leave_out]
    body = [x for x in table.body if not any(fold(x.cell(c)) == value for c, value in unwanted)]
    said, notes = dict(options.lines), dict[Line, Problem]()
    roles = columns_headed(table.header, _ROLE)
    unused = {c.index: {*c.cells} for c in table.columns if c.index not in taken}
    few = {column: values for column, values in unused.items() if len(values) < 30}
    for column in (c for c, values in few.items() if c in roles or any(map(_CHILD.match, values))):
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
    records: list[Record], table: ListTable, options: Options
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
        if not answer and contacts and len(name.split()) > 1:  # a first name may well repeat
            raise AmbiguousError(Cause.WHICH_REPEATS, line.number, name, ONE_OR_SEVERAL)
        if answer is OneLine.ONE_CHILD:
            notes.append(Problem(Cause.REPEAT_SKIPPED, line.number, name))
        else:
            kept.append(record)
    return kept, notes


def odd_lines(
    found: list[Record], table: ListTable, options: Options, last: bool
) -> dict[Line, int]:
    """The doubtful lines, each with how many signs set it apart from the rest of its table."""
    if not found or table.is_our_export:
        return {}
    kept = {number for number, kind in dict(options.lines).items() if kind is LineKind.CHILD}
    names = {r.line: r.cells[Field.NAME] for r in found if r.line.number not in kept}
    numbers = {line.number for line in table.body}
    usual = [column.index for column in table.columns if 2 * len(column.cells) >= len(found)]
    unread = {*columns_headed(table.header, _OF_PARENTS), *(n - 1 for n, _ in options.columns)}

    def rare(test: Callable[[Line], object]) -> set[Line]:
        lines = set(filter(test, names))
        return lines if 2 * len(lines) <= len(found) else set()

    cells = {(c.index, x) for c in table.columns if c.index not in unread for x in c.cells}
    posts = [(column, x) for column, x in cells if re.fullmatch(_POST, x, re.IGNORECASE)]
    worded = rare(lambda x: _NO_CHILD.search(names[x]) or any(x.cell(c) == p for c, p in posts))
    one_word, counts = rare(lambda x: " " not in names[x]), rare(lambda x: _COUNT.search(names[x]))
    bare = (r.line for r in found if not any(r.cells[f] for f in r.cells.keys() - NAMES))
    lacks = {line: sum(not line.cell(column) for column in usual) for line in bare if line in names}
    shapes = {line: (n > 0, n > 2, line in one_word, line in counts) for line, n in lacks.items()}
    after_gap, end = rare(lambda line: line.number - 1 not in numbers), found[-1].line
    signs = dict.fromkeys(worded, _DOUBTFUL)
    for line, shape in shapes.items() if len(found) > 2 else ():
        # A heading follows a gap, looks like the table's first line, or heads the next table.
        like_first = any(shape) and shape == shapes.get(found[0].line)
        opens = line in after_gap or like_first or (line is end and not last)
        apart = line in after_gap and line.number + 1 not in numbers and line is not end
        signs.setdefault(line, sum((*shape, opens, apart)))
    return {line: count for line, count in signs.items() if count >= _DOUBTFUL}


def settle_odd_lines(
    records: list[Record], skipped: list[Line], odd: Mapping[Line, int], options: Options
) -> tuple[list[Record], list[Problem]]:
    """The children, with the groups of their headings. Asks about any line that stays doubtful."""
    said = dict(options.lines)
    children = [r for r in records if r.line not in odd and said.get(r.line.number) in _KEPT]
    others = [*skipped, *({r.line for r in records} - {r.line for r in children})]
    given = {x: group_in(x) or x.filled[0] for x in others if said.get(x.number) is LineKind.GROUP}
    unsaid = (x for x in others if x.number not in said and (x in odd or not x.filled[1:]))
    likely = {line: group for line in unsaid if (group := group_in(line))}
    headings = _headings(children, [*given, *likely])
    # Headings need no question if they divide up the whole list, and clearly aren't children.
    clear = all(x and (x in given or odd.get(x, _CLEAR) >= _CLEAR) for x in headings)
    if not clear or len({*headings}) < 2:
        headings = _headings(children, [*given])
    groups, used, notes = likely | given, {*headings}, []
    for line in sorted(others, key=lambda line: line.place):
        if line in used:
            notes.append(Problem(Cause.GROUP_HEADING, line.number, groups[line]))
        elif line not in odd or line.number in said:
            notes.append(Problem(Cause.LINE_SKIPPED, line.number, str(line)))
        elif odd[line] >= _CLEAR and len(line.filled) > 2:  # such as a gradebook's full marks
            notes.append(Problem(Cause.NOT_A_CHILD, line.number, str(line)))
        else:
            choices = (Choice(f"{line.number}={kind}") for kind in LineKind)
            raise AmbiguousError(Cause.WHICH_LINE, line.number, str(line), choices)
    for child, heading in zip(children, headings, strict=True):
        child.cells[Field.GROUP] = child.cells[Field.GROUP] or (groups[heading] if heading else "")
    return children, notes


def _headings(children: list[Record], lines: list[Line]) -> list[Line | None]:
    """For each child, the nearest of these lines that is above them."""
    lines = sorted(lines, key=lambda line: line.place)
    found = (bisect(lines, r.line.place, key=lambda line: line.place) for r in children)
    return [lines[index - 1] if index else None for index in found]
