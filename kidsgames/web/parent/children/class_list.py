"""Taking a class list, and asking how it is to be read. The list is kept only in memory."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import replace
from functools import partial

from nicegui import ui
from nicegui.elements.upload_files import FileUpload

from kidsgames.i18n import Line, line
from kidsgames.rosters import Cause, Choice, Field, Option, Options, Roster, read_file
from kidsgames.rosters.limits import MAX_WORKBOOK_BYTES
from kidsgames.rosters.lines import Column
from kidsgames.rosters.options import LineKind, OneLine
from kidsgames.rosters.problems import AmbiguousError, Problem, RosterError, quoted
from kidsgames.web.parent.children.draft import Draft
from kidsgames.web.parent.children.preview import Preview
from kidsgames.web.parent.children.problems import with_its_line
from kidsgames.web.parent.section import Visit
from kidsgames.web.parent.uploads import file_button
from kidsgames.web.parent.widgets import (
    Words,
    box,
    button,
    card,
    choice,
    folded,
    form,
    long_field,
    note,
    say,
    title,
)

Reread = Callable[[Options], Awaitable[None]]

_MOST_VALUES = 30  # a column with more different values is not offered for leaving rows out
_PERSONAL = {Field.NAME, Field.FAMILY_NAME, Field.GIVEN_NAME, Field.CALL_ME, Field.BORN}
_LONGEST_PASTE = 200_000  # in characters; a page's socket carries a megabyte at a time


async def page(visit: Visit) -> None:
    title(line("import-title"), line("import-about"))
    _Importer(visit)


class _Importer:
    def __init__(self, visit: Visit) -> None:
        self._visit = visit
        self._draft = Draft()
        self._error = note("", "bad")
        with box("stack") as self._sources:
            with card(line("import-file"), line("import-file-about")):
                file_button(
                    visit,
                    line("import-choose"),
                    self._take_file,
                    most_bytes=MAX_WORKBOOK_BYTES,
                    too_big=lambda: self._show(with_its_line(Problem(Cause.TOO_BIG))),
                    kind="main",
                )
            pasting = card(line("import-paste"), line("import-paste-about"))
            with pasting, form(line("import-preview"), self._take_text):
                self._pasted = long_field(line("import-pasted"))
                self._pasted.props(f"maxlength={_LONGEST_PASTE + 1}")
        self._step = box("stack")

    async def _take_file(self, file: FileUpload) -> None:
        await self._read(await file.read(), Options())

    async def _take_text(self) -> None:
        text = self._pasted.value or ""
        if len(text) > _LONGEST_PASTE:
            self._show(line("import-paste-long"))
        else:
            await self._read(text.encode(errors="ignore"), Options(encoding="utf-8"))

    async def _read(self, data: bytes, options: Options, *, again: bool = False) -> None:
        with self._step:  # the button that was pressed may be about to go
            try:
                roster = await asyncio.to_thread(read_file, data, options, today=self._visit.today)
            except AmbiguousError as question:
                self._ask(question, data, options)
            except RosterError as error:
                if again:  # the preview stays, for another try
                    ui.notify(say(with_its_line(error.problem)), type="negative", timeout=15e3)
                else:
                    self._show(with_its_line(error.problem))
            else:
                self._show(sources=False)
                reread = partial(self._read, data, again=True)
                preview = Preview(self._visit, roster, self._draft, self._show)
                with preview.warnings:
                    _offer_to_keep(roster, options, reread)
                with preview.settings:
                    _reading_options(roster, options, reread)
                await preview.show()

    def _ask(self, question: AmbiguousError, data: bytes, options: Options) -> None:
        self._show(sources=False)
        with card(with_its_line(question.problem), line("import-nothing-saved")):
            for each in question.choices:
                answered = options.answer(question.option, each.value)
                button(_caption(question.option, each), partial(self._read, data, answered))
        button(line("import-again"), self._show)

    def _show(self, error: Words = "", *, sources: bool = True) -> None:
        """Clear the page for its next step, which by default is to choose a list again."""
        self._error.set_text(say(error))
        self._sources.set_visibility(sources)
        self._step.clear()
        if sources:
            self._draft = Draft()


def _caption(option: Option, choice: Choice) -> Words:
    answer: Words = line("import-answer", answer=choice.value)
    if option is Option.ENCODING:
        return quoted(choice.example)
    if option is Option.LINE:
        answer = line("import-answer", answer=choice.value.split("=")[1])
    elif option is Option.SHEET:
        answer = choice.value
    elif option is Option.COLUMN:
        column, field = choice.value.split("=")
        answer = line("import-column", column=column, field=field)
    if not choice.example:
        return answer
    return line("import-example", answer=say(answer), example=quoted(choice.example))


def _offer_to_keep(roster: Roster, options: Options, reread: Reread) -> None:
    """One press keeps the rows that the reader took for staff or for headings."""
    guesses = (Cause.NOT_A_CHILD, Cause.GROUP_HEADING)
    kept = [(n.line, LineKind.CHILD) for n in roster.file_notes if n.line and n.cause in guesses]
    if kept:
        keeping = replace(options, lines=(*options.lines, *kept))
        with box("actions"):
            button(line("import-no-staff"), partial(reread, keeping))


def _reading_options(roster: Roster, options: Options, reread: Reread) -> None:
    async def read_again() -> None:
        said = {n: chosen.value for n, chosen in fields.items() if chosen.value != read_as[n]}
        earlier = [(n, field) for n, field in options.columns if n not in said]
        unwanted = tuple(kinds[index] for index in leave_out.value)
        answered = replace(options, columns=(*earlier, *said.items()), leave_out=unwanted)
        await reread(replace(answered, repeats=repeats.value))

    columns = {column.index + 1: column for column in roster.columns}
    read_as = {number: column.field for number, column in columns.items()}
    values = {n: dict.fromkeys(c.cells) for n, c in columns.items() if c.field not in _PERSONAL}
    offered = ((n, x) for n, each in values.items() if len(each) <= _MOST_VALUES for x in each)
    kinds = [*dict.fromkeys([*options.leave_out, *offered])]
    about = line("import-columns-about")
    with folded(line("import-columns"), about), form(line("import-reread"), read_again):
        meanings = {field: line("import-field", field=field) for field in Field}
        with box("pair"):
            fields = {n: choice(_label(c), meanings, c.field) for n, c in columns.items()}
        captions = {i: _label(columns[n], x) for i, (n, x) in enumerate(kinds) if n in columns}
        leave_out = choice(line("import-leave-out-kinds"), captions, None, several=True)
        leave_out.value = [kinds.index(kind) for kind in options.leave_out]
        counts = {each: line("import-answer", answer=each) for each in OneLine}
        repeats = choice(line("import-repeats"), counts, options.repeats)
        repeated = (Cause.SAME_NAME, Cause.REPEAT_SKIPPED)
        repeats.set_visibility(any(remark.cause in repeated for remark in roster.notes))


def _label(column: Column, cell: str = "") -> Line:
    title = quoted(column.header) or say(line("import-column-number", column=str(column.index + 1)))
    return line("import-example", answer=title, example=quoted(cell or column.cells[0]))
