"""The fields that a child's form and a class list's row share, checked as a file's cells are."""

from collections.abc import Iterable
from dataclasses import replace
from datetime import date

from nicegui import ui

from kidsgames.i18n import Language, line
from kidsgames.rosters import Entry, Field, Row, correct
from kidsgames.school.matching import age_by_month
from kidsgames.school.spelling import spellings
from kidsgames.web.parent.children.problems import in_words
from kidsgames.web.parent.widgets import box, choice, field, say


class RowFields:
    def __init__(self, entry: Entry, today: date, groups: Iterable[str | None] = ()) -> None:
        self._line, self._today, self._shown_age = entry.line, today, entry.row.age
        row, age = entry.row, "" if entry.row.age is None else str(entry.row.age)
        with box("pair"):
            self.name = field(line("child-name"), row.name)
            call_me = field(line("child-call-me"), row.call_me, line("child-call-me-about"))
            self.age = field(line("child-age"), age, line("child-age-about"))
            self.born = field(line("child-born"), row.born, line("child-born-about"))
            self.group = field(line("child-group"), row.group, line("child-group-about"))
            codes = ("tablet", *(language.value for language in Language))
            languages = {code: line("child-language-name", language=code) for code in codes}
            self._language = choice(line("child-language"), languages, row.language or "tablet")
        self.age.props("inputmode=numeric")
        self._groups = [*filter(None, groups)]
        self._suggest()
        self._typed = {
            Field.NAME: self.name,
            Field.CALL_ME: call_me,
            Field.AGE: self.age,
            Field.BORN: self.born,
            Field.GROUP: self.group,
        }
        for problem in entry.problems:
            if problem.field:
                self._typed[problem.field].value = problem.value
        self._mark(entry)

    def read(self) -> Entry:
        entry = Entry(self._line, Row(name=""))
        for name, typed in self._typed.items():
            entry = correct(entry, name, typed.value or "", today=self._today)
        language = None if self._language.value == "tablet" else self._language.value
        group = spellings([entry.row.group], self._groups).get(entry.row.group)
        return replace(entry, row=replace(entry.row, language=language, group=group))

    def checked(self) -> Entry | None:
        """The typed row, or None if a field is wrong.

        That field then says why and takes the focus.
        """
        entry = self.read()
        self._mark(entry)
        if entry.problems and (wrong := entry.problems[0].field):
            self._typed[wrong].run_method("focus")
        return None if entry.problems or self._refuse_two_ages(entry.row) else entry

    def _refuse_two_ages(self, row: Row) -> bool:
        """The birth month counts, so an age just typed beside it would be lost."""
        by_month = age_by_month(row.born, self._today) if row.born else row.age
        if row.age in (None, self._shown_age, by_month):
            return False
        why = say(line("child-two-ages", age=str(by_month)))
        self.age.props.update({"error": True, "error-message": why})
        self.age.run_method("focus")
        return True

    def _mark(self, entry: Entry) -> None:
        causes = {problem.field: say(in_words(problem)) for problem in entry.problems}
        for name, typed in self._typed.items():
            typed.props.update({"error": name in causes, "error-message": causes.get(name, "")})

    def _suggest(self) -> None:
        # ui.input names this list itself; its own suggestions would finish a word on Tab.
        with box(tag="datalist").props(f"id={self.group.html_id}-datalist"):
            for group in self._groups:
                ui.element("option").props["value"] = group
