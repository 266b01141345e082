"""Which column holds what: from the answers, then the header, then the cells themselves."""

import re
from collections.abc import Callable

from .dates import read_date
from .fields import CALLINGS, NAMES, Field
from .headers import fields_of, lesser_field
from .limits import MAX_COLUMNS
from .lines import Column
from .options import Options
from .problems import AmbiguousError, Cause, Choice, Problem, RosterError
from .records import needs_grades
from .tables import ListTable, is_age_or_date
from .text import WITH_READING, fold
from .values import read_age, read_language

_UNOFFERED = {Field.NAME, Field.READING, Field.FAMILY_READING, Field.GIVEN_READING}
_KANA_AS_NAME = {Field.FAMILY_READING: Field.FAMILY_NAME, Field.GIVEN_READING: Field.GIVEN_NAME}
_DATE, _YEAR = re.compile(r"\d+[-/.]\d+[-/.]\d+"), re.compile(r"20[12]\d")
_ENOUGH = 50  # A column is judged by this many cells.


def find_columns(table: ListTable, options: Options) -> tuple[dict[Field, int], list[Problem]]:
    """The column of each field, and notes on columns that stand in or are left out."""
    answers = {number - 1: field for number, field in options.columns}
    headed = fields_of(table.header.cells) if table.header else {}
    if not NAMES & {*headed.values(), *answers.values()}:
        both = (c.index for c in table.columns if any(map(WITH_READING.fullmatch, c.cells)))
        headed |= {index: Field.NAME for index in both if headed.get(index) is Field.READING}
        headed = {index: _KANA_AS_NAME.get(field, field) for index, field in headed.items()}
    found = {field: index for index, field in answers.items()}
    unanswered = [column for column in table.columns if column.index not in answers]

    # Of two lists side by side, the chosen one's columns follow its names.
    unanswered.sort(key=lambda column: column.index < found.get(Field.NAME, 0))
    names = [column for column in unanswered if headed.get(column.index) is Field.NAME]
    if len(names) > 1 and Field.NAME not in found:
        raise _which_name(table, names)
    lesser = {c.index: lesser_field(c.header) for c in unanswered if c.index not in headed}
    for index, field in [*((c.index, headed.get(c.index)) for c in unanswered), *lesser.items()]:
        if field:
            found.setdefault(field, index)
    if Field.GRADE not in answers.values() and not needs_grades(table, found):
        found.pop(Field.GRADE, None)

    notes = []
    if table.header and not NAMES & {*found, *headed.values()}:
        # No header says "name". A list for small children may have only nicknames, or kana.
        callings = [column for column in unanswered if headed.get(column.index) in CALLINGS]
        unknown = [c for c in unanswered if c.index not in headed and _kind(c) is Field.NAME]
        if len(callings) != 1 or unknown:
            raise _which_name(table, [*unknown, *callings])
        found[Field.NAME] = found.pop(headed[callings[0].index])
        notes.append(Problem(Cause.NAME_COLUMN_USED, table.header.number, callings[0].header))
    headless = [column for column in unanswered if not column.header]
    # A merged header may also span the column after the names.
    if table.header and table.header.filled[1:]:
        after_name = found.get(Field.NAME, MAX_COLUMNS) + 1
        headless = [c for c in headless if c.index == after_name < len(table.header.cells)]
    for column in headless:
        found[_infer(column, found, table.columns)] = column.index

    found.pop(Field.IGNORE, None)
    left_out = [column for column in unanswered if column.index not in found.values()]
    notes += [Problem(Cause.COLUMN_SKIPPED, value=c.header or c.cells[0]) for c in left_out]
    return found, notes


def _infer(column: Column, found: dict[Field, int], columns: list[Column]) -> Field:
    before_name = not any(found[field] < column.index for field in NAMES & found.keys())
    kind = _kind(column)
    # 1, 1, 2 are more likely school grades than the ages of children who play.
    young = [int(fold(cell)) for cell in column.cells if re.fullmatch("[012]", fold(cell))]
    like_grades = young and (min(young) < 2 or 2 * len(young) > len(column.cells))
    if before_name and all(re.fullmatch(r"[A-Z]{0,3}-?\d+\.?", cell) for cell in column.cells):
        # Such columns number the children, unless they could be the only ages or dates.
        has_ages = any(_kind(c) in (Field.AGE, Field.BORN) for c in columns if c is not column)
        if has_ages or kind is Field.NAME or read_age(column.cells[0]) == 1:
            return Field.IGNORE
    elif kind not in found and (before_name or kind is not Field.NAME) and not like_grades:
        return kind
    taken = {*found, *_UNOFFERED} - {Field.IGNORE}
    choices = (Choice(f"{column.index + 1}={field}") for field in Field if field not in taken)
    raise AmbiguousError(Cause.WHICH_FIELD, column.line, column.cells[0], choices)


def _kind(column: Column) -> Field:
    """The field that at least half of the cells fit. Any other text might be names."""
    cells = column.cells[:_ENOUGH]

    def mostly(test: Callable[[str], object]) -> bool:
        return 2 * sum(bool(test(cell)) for cell in cells) >= len(cells)

    if mostly(read_date):
        return Field.AGE if any(map(read_age, cells)) else Field.BORN
    if mostly(_DATE.fullmatch) or (column.index > 0 and mostly(_YEAR.fullmatch)):
        return Field.BORN
    if mostly(is_age_or_date):
        return Field.AGE
    return Field.LANGUAGE if column.index > 0 and mostly(read_language) else Field.NAME


def _which_name(table: ListTable, columns: list[Column]) -> RosterError:
    if not columns:
        return RosterError(Cause.NO_NAME, table.body[0].number)
    line = table.header or table.body[0]
    choices = (Choice(f"{column.index + 1}={Field.NAME}", column.cells[0]) for column in columns)
    return AmbiguousError(Cause.WHICH_NAME_COLUMN, line.number, str(line), choices)
