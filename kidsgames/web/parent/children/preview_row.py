"""One row of a preview: what importing it would do, and what must be settled first."""

from collections.abc import Awaitable, Callable
from datetime import date

from kidsgames.i18n import Line, line
from kidsgames.model import NEW, Child
from kidsgames.rosters import Entry
from kidsgames.school.importing import Answer, Keep, Step
from kidsgames.school.spelling import known_spelling
from kidsgames.web.parent import listing
from kidsgames.web.parent.children.problems import in_words, with_its_line
from kidsgames.web.parent.widgets import Words, box, choice, say, text


def describe(entry: Entry, step: Step, today: date) -> None:
    row = entry.row
    with box("actions"):
        text(row.name or line("import-line", line=str(entry.line)), "name")
        if not entry.problems and not step.undecided:
            what = "new" if not step.before else "updated" if step.changes else "same"
            text(line("import-step", step=what), f"tag {what}")
    listing.facts(
        row.call_me,
        row.born,
        None if row.age is None else line("child-aged", age=row.age),
        row.language and line("child-language-name", language=row.language),
        known_spelling(row.group, [step.after.group or ""]),
    )
    for field, (old, new) in step.replaced(today).items():
        text(_change(field, old, new))
    for problem in entry.problems:
        text(with_its_line(problem), "note bad")
    for remark in entry.notes:
        text(in_words(remark), "quiet")


def ask_who(step: Step, today: date, answered: Callable[[Answer], Awaitable[None]]) -> None:
    options: dict[Answer, Words] = {}
    for child in step.match.namesakes:
        options[Keep(child.id)] = line("import-keep-saved", **about(child, today))
        options[child.id] = line("import-same", **about(child, today))
    options[NEW] = line("import-another")
    if step.undecided:
        text(line("import-namesake", **about(step.match.namesakes[0], today)), "note warning")
    who = choice(line("import-who"), options, step.answer)
    who.on_value_change(lambda: answered(who.value))


def about(child: Child, today: date) -> dict[str, str]:
    """What tells a saved child from a namesake."""
    age = f"{child.born:%Y-%m}" if child.born else say(listing.age_in_words(child, today))
    return {"name": child.name, "age": age, "group": say(listing.group_name(child.group))}


def _change(field: str, old: str, new: str) -> Line:
    if field == "language":
        old, new = (say(line("child-language-name", language=code)) for code in (old, new))
    return line("import-change", field=say(line("import-field", field=field)), old=old, new=new)
