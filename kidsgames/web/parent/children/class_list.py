"""Taking a class list, and asking what the reader can't tell. The list is kept only in memory."""

import asyncio
from functools import partial

from nicegui import ui
from nicegui.elements.upload_files import FileUpload

from kidsgames import rosters
from kidsgames.i18n import line
from kidsgames.rosters import AmbiguousError, Cause, Choice, Option, Options, Problem
from kidsgames.rosters.limits import MAX_WORKBOOK_BYTES
from kidsgames.rosters.problems import quoted
from kidsgames.web.parent.children.draft import Draft
from kidsgames.web.parent.children.overruling import offer_to_keep, overruling
from kidsgames.web.parent.children.preview import Preview
from kidsgames.web.parent.children.problems import with_its_line
from kidsgames.web.parent.section import Visit
from kidsgames.web.parent.uploads import file_button
from kidsgames.web.parent.widgets import (
    Words,
    box,
    button,
    card,
    form,
    long_field,
    note,
    say,
    title,
)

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
                    too_big=lambda: self._refuse(with_its_line(Problem(Cause.TOO_BIG))),
                    kind="main",
                )
            pasting = card(line("import-paste"), line("import-paste-about"))
            with pasting, form(line("import-preview"), self._take_text):
                self._pasted = long_field(line("import-pasted"))
                self._pasted.props(f"maxlength={_LONGEST_PASTE + 1}")
        self._step = box("stack")

    async def _take_file(self, file: FileUpload) -> None:
        if file.size() > MAX_WORKBOOK_BYTES:
            self._refuse(with_its_line(Problem(Cause.TOO_BIG)))
        else:
            await self._read(await file.read(), Options())

    async def _take_text(self) -> None:
        text = self._pasted.value or ""
        if len(text) > _LONGEST_PASTE:
            self._refuse(line("import-paste-long"))
        else:
            await self._read(text, Options())

    async def _read(self, source: bytes | str, options: Options, *, again: bool = False) -> None:
        def read() -> rosters.Roster:
            if isinstance(source, bytes):
                return rosters.read_file(source, options, today=self._visit.today)
            return rosters.read_text(source, options, today=self._visit.today)

        with self._step:  # the button that was pressed may be about to go
            try:
                roster = await asyncio.to_thread(read)
            except AmbiguousError as question:
                self._ask(question, source, options)
            except rosters.RosterError as error:
                if again:  # the preview stays, for another try
                    ui.notify(say(with_its_line(error.problem)), type="negative", timeout=15e3)
                else:
                    self._refuse(with_its_line(error.problem))
            else:
                self._show(sources=False)
                reread = partial(self._read, source, again=True)
                preview = Preview(self._visit, roster, self._draft, self._start_again)
                with preview.warnings:
                    offer_to_keep(roster, options, reread)
                with preview.settings:
                    overruling(roster, options, reread)
                await preview.show()

    def _ask(self, question: AmbiguousError, source: bytes | str, options: Options) -> None:
        self._show(sources=False)
        with card(with_its_line(question.problem), line("import-nothing-saved")):
            for choice in question.choices:
                answered = options.answer(question.option, choice.value)
                button(_caption(question.option, choice), partial(self._read, source, answered))
        button(line("import-again"), self._start_again)

    def _refuse(self, cause: Words) -> None:
        self._show(sources=True)
        self._error.set_text(say(cause))

    def _start_again(self) -> None:
        self._show(sources=True)

    def _show(self, *, sources: bool) -> None:
        self._error.set_text("")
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
