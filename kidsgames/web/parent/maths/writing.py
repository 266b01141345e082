"""What a grown-up writes about a child: dated observations, and words for the page for home."""

from collections.abc import Callable
from datetime import date
from functools import partial

from nicegui import ui

from kidsgames.app.reports import ChildRecord, Enjoyed, Observation
from kidsgames.i18n import Language, Line, line
from kidsgames.learning import SKILLS, words
from kidsgames.model import Child, Skill
from kidsgames.school.activities import ACTIVITIES
from kidsgames.views.lobby.covers import cover_of
from kidsgames.web.parent import listing
from kidsgames.web.parent.section import Visit
from kidsgames.web.parent.widgets import (
    box,
    button,
    card,
    carefully,
    choice,
    confirm,
    day_in_words,
    field,
    form,
    long_field,
    note,
    say,
    text,
)

# A comment of this size still fits on the child's one sheet of paper.
_COMMENT_LENGTH = 400
_COMMENT_LINES = 6
_OBSERVATION_LENGTH = 500
_NO_CHANGE = -1


class _DraftField:
    """A text field whose unsaved words outlast the page, and so an idle sign-out."""

    def __init__(self, visit: Visit, child: Child, label: Line, saved: str = "") -> None:
        self._drafts = visit.mode.drafts
        # After a restore, the id alone may mean another child.
        self._key = visit.visitor.tablet, child.id, child.name, label
        self.began_as, typed = self._drafts.get(self._key, (saved, saved))
        self.element = long_field(label, typed).on_value_change(self._keep)
        if typed != saved:
            note(line("writing-draft"), "warning")

    @property
    def typed(self) -> str:
        return (self.element.value or "").strip()

    def rebase(self, saved: str) -> None:
        """Take `saved` as the text that is being changed from now on."""
        self.began_as = saved
        self._keep()

    def _keep(self) -> None:
        if self.typed == self.began_as:
            self._drafts.pop(self._key, None)
        else:
            self._drafts[self._key] = self.began_as, self.typed


def observations(visit: Visit, record: ChildRecord, only: Skill | None = None) -> None:
    child = record.child

    def offer_steps() -> None:
        options = _step_choices(about.value) if about.value else {_NO_CHANGE: ""}
        step.set_options(options, value=_NO_CHANGE)
        step.set_visibility(bool(about.value))

    async def add() -> None:
        seen, day = what.typed, past_day(when.value or "", visit.today)
        level = None if step.value == _NO_CHANGE else step.value
        if len(seen) > _OBSERVATION_LENGTH or (not seen and level is None):
            error.set_text(say(line("observation-length", letters=_OBSERVATION_LENGTH)))
        elif day is None:
            error.set_text(say(line("progress-bad-day")))
        elif await visit.app.reports.observe(child.id, day, about.value or None, seen, level):
            what.rebase(seen)
            _again(visit, line("observation-saved"))
        else:
            error.set_text(say(line("writing-child-gone")))

    with card(line("observation-title"), line("observation-about")):
        with box("rows"):
            for each in record.observations:
                if only in (None, each.skill):
                    _observation(visit, each, partial(_remove, visit, child, each))
        with form(line("observation-add"), add):
            with box("pair"):
                when = field(line("observation-day"), visit.today.isoformat()).props("type=date")
                skills = {"": line("observation-any")} | {s: words.skill_name(s) for s in SKILLS}
                about = choice(line("observation-skill"), skills, only or "")
            step = choice(line("observation-step"), {}, None)
            what = _DraftField(visit, child, line("observation-text"))
            what.element.props("rows=2")
            error = note("", "bad")
    about.on_value_change(offer_steps)
    offer_steps()


def step_observed(observation: Observation, language: Language) -> str:
    """The step that the observation set, in words. It is empty if it set none."""
    skill, step = observation.skill, observation.step
    if skill is None or step is None:
        return ""
    if step == 0:
        return line("observation-set-none", skill=skill).text(language)
    return line("observation-set", step=words.step_key(skill, step)).text(language)


def past_day(typed: str, today: date) -> date | None:
    """The day in a date field, unless that is incomplete or after today."""
    try:
        day = date.fromisoformat(typed)
    except ValueError:
        return None
    return day if day <= today else None


class ForHome:
    """What the child enjoys, and the comment."""

    def __init__(self, visit: Visit, record: ChildRecord) -> None:
        self._visit, self._record = visit, record

    def draw(self) -> None:
        child = self._record.child
        about = line("home-about", language=(child.language or self._visit.language).value)
        options: dict[Enjoyed | str, Line] = {"": line("home-enjoys-unsaid")}
        options |= {activity: cover_of(activity).title for activity in ACTIVITIES}
        options |= {skill: line("sheet-doing", skill=skill) for skill in SKILLS}
        with card(line("home-title"), about), form(line("parent-save"), self._save):
            self._enjoys: ui.select = choice(
                line("home-enjoys"), options, self._record.enjoys or ""
            )
            self._enjoys.on_value_change(carefully(self._save_enjoys))
            label = line("sheet-comment")
            self._comment = _DraftField(self._visit, child, label, self._record.comment)
            self._error = note("", "bad")

    async def save_comment(self) -> bool:
        """False if the comment is not saved, and the page then says why."""
        problem = await self._comment_problem()
        if problem:
            self._error.set_text(say(problem))
            self._comment.element.run_method("focus")
        return problem is None

    async def _comment_problem(self) -> Line | None:
        old, new = self._comment.began_as, self._comment.typed
        if len(new) > _COMMENT_LENGTH or len(new.splitlines()) > _COMMENT_LINES:
            return line("progress-comment-long", letters=_COMMENT_LENGTH, lines=_COMMENT_LINES)
        stands = await self._visit.app.reports.change_comment(self._record.child.id, old, new)
        if stands is None:
            return line("writing-child-gone")
        if new == old:
            return None
        self._comment.rebase(stands)
        return None if stands == new else line("progress-comment-changed", comment=stands)

    async def _save(self) -> None:
        if await self.save_comment():
            _again(self._visit, line("progress-comment-saved"))

    async def _save_enjoys(self) -> None:
        child, enjoys = self._record.child.id, self._enjoys.value or None
        if not await self._visit.app.reports.save_enjoys(child, enjoys):
            self._error.set_text(say(line("writing-child-gone")))


def _step_choices(skill: Skill) -> dict[int, str]:
    steps = {step: words.step_name(skill, step) for step in range(1, SKILLS[skill] + 1)}
    choices = {_NO_CHANGE: line("observation-no-change"), 0: line("observation-no-step")} | steps
    return {step: say(name) for step, name in choices.items()}


def _observation(visit: Visit, observation: Observation, remove: Callable[[], object]) -> None:
    with box("entry"):
        with box("grow"):
            text(step_observed(observation, visit.language), "name")
            text(observation.text, "observed")
            by = line("observation-by", day=day_in_words(observation.day, visit.language))
            listing.facts(by, observation.skill and words.skill_name(observation.skill))
        button(line("observation-remove"), remove)


async def _remove(visit: Visit, child: Child, observation: Observation) -> None:
    about = observation.text if observation.step is None else line("observation-remove-step")
    if await confirm(line("observation-remove-ask"), about, line("observation-remove")):
        await visit.app.reports.remove_observation(child.id, observation)
        _again(visit, line("observation-removed"))


def _again(visit: Visit, news: Line) -> None:
    visit.go(f"{visit.request.url.path}?{visit.request.url.query}", news)
