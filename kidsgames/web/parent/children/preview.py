"""What an import would do, row by row, to be corrected before anything is saved."""

import asyncio
from collections.abc import Sequence
from datetime import date
from functools import partial

from kidsgames.i18n import Line, line
from kidsgames.model import NEW, Child
from kidsgames.rosters import Cause, Entry, Roster
from kidsgames.rosters.problems import quoted
from kidsgames.school import importing
from kidsgames.school.importing import Answer, Keep, Namesakes, Plan, PlannedRow
from kidsgames.school.spelling import spellings
from kidsgames.web.parent import listing, paths
from kidsgames.web.parent.children.draft import Draft, Place
from kidsgames.web.parent.children.problems import in_words, with_its_line
from kidsgames.web.parent.children.row_fields import RowFields
from kidsgames.web.parent.section import Visit
from kidsgames.web.parent.widgets import (
    Action,
    Words,
    box,
    button,
    card,
    choice,
    dialog,
    field,
    form,
    note,
    say,
    text,
)

_MOST_NOTES = 20


class Preview:
    def __init__(self, visit: Visit, roster: Roster, draft: Draft, again: Action) -> None:
        self._visit, self._roster, self._draft = visit, roster, draft
        self._start = 0
        self._showing = asyncio.Lock()
        with card(line("import-check"), line("import-nothing-saved")):
            self._summary = text("", "name").props("role=status")
            _notes(roster)
            self.warnings = box("stack")
            self._group = field(line("import-group"), draft.group).on_value_change(self.show)
            self._error = note("", "bad")
            with box("actions"):
                button(line("import-save"), self._save, kind="main")
                button(line("import-again"), again)
        self.settings = box("stack")
        with card():
            self._rows = box("rows")
        self._group.set_visibility(any(not entry.row.group for entry in roster.entries))

    async def show(self) -> None:
        async with self._showing:
            entries, plan = await self._plan()
            lines = [*zip(entries.items(), plan.rows, strict=True)]
            lines.sort(key=lambda each: _urgency(each[0][1], each[1]))
            if self._start >= len(lines):  # the only row of the last page has been left out
                self._start = max(0, self._start - listing.PAGE)
            with self._rows.clear():
                self._summary.set_text(say(_summary(plan)))
                if len(plan.undecided) > 1:
                    self._offer_one_answer(len(plan.undecided))
                for (place, entry), planned in lines[self._start :][: listing.PAGE]:
                    with box("entry"):
                        with box("grow stack tight"):
                            _describe(entry, planned, self._visit.today)
                            if planned.match.namesakes:
                                self._ask_who(place, planned)
                        button(line("import-correct"), partial(self._correct, entries, place))
                with box("actions"):
                    if self._start:
                        button(line("list-earlier"), partial(self._turn, -1))
                    if self._start + listing.PAGE < len(lines):
                        button(line("list-later"), partial(self._turn, 1))

    async def _plan(self) -> tuple[dict[Place, Entry], Plan]:
        today, known = self._visit.today, await self._visit.app.children.everyone()
        self._draft.group = self._group.value or ""
        entries = await asyncio.to_thread(self._draft.entries, self._roster, today)
        rows, answers = [entry.row for entry in entries.values()], self._answers([*entries])
        return entries, await asyncio.to_thread(importing.plan, rows, known, today, answers)

    def _answers(self, places: Sequence[Place]) -> importing.Answers:
        given = self._draft.answers
        return {index: given[place] for index, place in enumerate(places) if place in given}

    async def _answer(self, answers: dict[Place, Answer]) -> None:
        self._draft.answers |= answers
        self._error.set_text("")
        await self.show()

    def _ask_who(self, place: Place, planned: PlannedRow) -> None:
        options, today = dict[Answer, Words](), self._visit.today
        for child in planned.match.namesakes:
            options[Keep(child.id)] = line("import-keep-saved", **about(child, today))
            options[child.id] = line("import-same", **about(child, today))
        options[NEW] = line("import-another")
        if planned.undecided:
            text(
                line("import-namesake", **about(planned.match.namesakes[0], today)), "note warning"
            )
        who = choice(line("import-who"), options, planned.answer)
        who.on_value_change(lambda: self._answer({place: who.value}))

    def _offer_one_answer(self, questions: int) -> None:
        async def answer_all(how: Namesakes) -> None:
            entries, plan = await self._plan()
            places = [*entries]
            await self._answer({places[i]: answer for i, answer in plan.answered(how).items()})

        with box("entry"), box("grow stack tight"):
            text(line("import-questions", questions=questions))
            with box("actions"):
                for how in Namesakes:
                    button(line("import-answer-all", how=how), partial(answer_all, how))

    async def _correct(self, entries: dict[Place, Entry], place: Place) -> None:
        def keep() -> None:
            if typed := fields.checked():
                self._draft.correct(entries, place, typed)
                asking.submit(True)

        def leave_out() -> None:
            self._draft.left_out.add(place)
            asking.submit(True)

        with dialog(line("import-line", line=str(entries[place].line))) as asking:
            with form(line("import-keep"), keep):
                fields = RowFields(entries[place], self._visit.today)
            with box("actions apart"):
                button(line("parent-cancel"), asking.close)
                button(line("import-leave-out"), leave_out, kind="danger")
        if await asking:
            self._error.set_text("")
            await self.show()

    async def _turn(self, pages: int) -> None:
        self._start = max(0, self._start + pages * listing.PAGE)
        await self.show()

    async def _save(self) -> None:
        entries, _ = await self._plan()
        if not any(entry.problems for entry in entries.values()):
            rows = [entry.row for entry in entries.values()]
            plan = await self._visit.app.children.bring_in(rows, self._answers([*entries]))
            if not plan.undecided:
                self._visit.go(paths.CHILDREN, _summary(plan, done=True))
                return
        self._start = 0
        await self.show()
        self._error.set_text(say(line("import-mend-first")))


def _urgency(entry: Entry, planned: PlannedRow) -> int:
    """Rows that need a look come first, and stay there once they have been answered."""
    return 0 if entry.problems or planned.match.namesakes else 1 if planned.changes else 2


def _notes(roster: Roster) -> None:
    """A school system's dozens of unused columns take one line, and hide no other note."""
    unused = [quoted(n.value) for n in roster.file_notes if n.cause is Cause.COLUMN_SKIPPED]
    others = [n for n in roster.file_notes if n.cause is not Cause.COLUMN_SKIPPED]
    others.sort(key=lambda remark: (remark.cause is Cause.REPEAT_SKIPPED, remark.line or 0))
    with box("quiet", "ul"):
        if unused:
            text(line("import-unused", columns=", ".join(unused)), tag="li")
        for remark in others[:_MOST_NOTES]:
            text(with_its_line(remark), tag="li")
        if others[_MOST_NOTES:]:
            text(line("import-more", notes=len(others) - _MOST_NOTES), tag="li")


def _summary(plan: Plan, *, done: bool = False) -> Line:
    """Count what the import would do.

    Doubtful rows are left out, or the sum would suggest an answer.
    """
    known = Plan(tuple(planned for planned in plan.rows if not planned.undecided))
    counts = {"new": known.added, "updated": len(known.changed), "same": known.unchanged}
    if plan.undecided:
        return line("import-summary-so-far", **counts | {"asked": len(plan.undecided)})
    return line("import-done", **counts) if done else line("import-summary", **counts)


def _describe(entry: Entry, planned: PlannedRow, today: date) -> None:
    row = entry.row
    with box("actions"):
        text(row.name or line("import-line", line=str(entry.line)), "name")
        if not entry.problems and not planned.undecided:
            what = "new" if not planned.before else "updated" if planned.changes else "same"
            text(line("import-step", step=what), f"tag {what}")
    listing.facts(
        row.call_me,
        row.born,
        None if row.age is None else line("child-aged", age=row.age),
        row.language and line("child-language-name", language=row.language),
        spellings([row.group], [planned.after.group]).get(row.group),
    )
    for name, (old, new) in planned.replaced(today).items():
        if name == "language":
            old, new = (say(line("child-language-name", language=code)) for code in (old, new))
        text(line("import-change", field=say(line("import-field", field=name)), old=old, new=new))
    for problem in entry.problems:
        text(with_its_line(problem), "note bad")
    for remark in entry.notes:
        text(in_words(remark), "quiet")


def about(child: Child, today: date) -> dict[str, str]:
    """What tells a saved child from a namesake."""
    age = f"{child.born:%Y-%m}" if child.born else say(listing.age_in_words(child, today))
    return {"name": child.name, "age": age, "group": say(listing.group_name(child.group))}
