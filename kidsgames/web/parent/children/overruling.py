"""Saying how a list is to be read, where the reader has it wrong."""

from collections.abc import Awaitable, Callable
from dataclasses import replace
from functools import partial

from kidsgames.i18n import line
from kidsgames.rosters import Cause, Field, OneLine, Options, Roster
from kidsgames.rosters.decoding import LEGACY_ENCODINGS
from kidsgames.rosters.lines import Column
from kidsgames.rosters.options import LineKind
from kidsgames.rosters.problems import quoted
from kidsgames.web.parent.widgets import box, button, choice, folded, form, say

Reread = Callable[[Options], Awaitable[None]]

_MOST_VALUES = 30  # a column with more sorts nobody into kinds
_PERSONAL = {Field.NAME, Field.FAMILY_NAME, Field.GIVEN_NAME, Field.CALL_ME, Field.BORN}


def offer_to_keep(roster: Roster, options: Options, reread: Reread) -> None:
    """One press keeps the rows that the reader took for staff or for headings."""
    guesses = (Cause.NOT_A_CHILD, Cause.GROUP_HEADING)
    kept = [(n.line, LineKind.CHILD) for n in roster.file_notes if n.line and n.cause in guesses]
    if kept := [each for each in kept if each[0] not in dict(options.lines)]:
        keeping = replace(options, lines=(*options.lines, *kept))
        with box("actions"):
            button(line("import-no-staff"), partial(reread, keeping))


def overruling(roster: Roster, options: Options, reread: Reread) -> None:
    async def read_again() -> None:
        said = {n: chosen.value for n, chosen in fields.items() if chosen.value != read_as[n]}
        earlier = [(n, field) for n, field in options.columns if n not in said]
        await reread(
            replace(
                options,
                columns=(*earlier, *said.items()),
                leave_out=tuple(kinds[index] for index in leave_out.value),
                repeats=repeats.value,
                encoding=encoding.value,
            )
        )

    columns = {column.index + 1: column for column in roster.columns}
    read_as = {number: column.field for number, column in columns.items()}
    kinds = [*dict.fromkeys([*options.leave_out, *_kinds(roster)])]
    with (
        folded(line("import-columns"), line("import-columns-about")),
        form(line("import-reread"), read_again),
    ):
        meanings = {field: line("import-field", field=field) for field in Field}
        with box("pair"):
            fields = {n: choice(_label(c), meanings, c.field) for n, c in columns.items()}
        captions = {
            index: line("import-example", answer=_title(columns[number]), example=quoted(value))
            for index, (number, value) in enumerate(kinds)
            if number in columns
        }
        leave_out = choice(line("import-leave-out-kinds"), captions, None, several=True)
        leave_out.value = [kinds.index(kind) for kind in options.leave_out]
        counts = {each: line("import-answer", answer=each) for each in OneLine}
        repeats = choice(line("import-repeats"), counts, options.repeats)
        repeated = (Cause.SAME_NAME, Cause.REPEAT_SKIPPED)
        repeats.set_visibility(any(remark.cause in repeated for remark in roster.notes))
        guessed = (note.value for note in roster.file_notes if note.cause is Cause.ENCODING_USED)
        used = next(guessed, options.encoding)
        names = {name: line("import-answer", answer=name) for name in LEGACY_ENCODINGS}
        encoding = choice(line("import-encoding"), names, used)
        encoding.set_visibility(used is not None)


def _kinds(roster: Roster) -> list[tuple[int, str]]:
    values = {
        c.index + 1: dict.fromkeys(c.cells) for c in roster.columns if c.field not in _PERSONAL
    }
    return [(n, value) for n, each in values.items() if len(each) <= _MOST_VALUES for value in each]


def _title(column: Column) -> str:
    return quoted(column.header) or say(line("import-column-number", column=str(column.index + 1)))


def _label(column: Column) -> str:
    return say(line("import-example", answer=_title(column), example=quoted(column.cells[0])))
