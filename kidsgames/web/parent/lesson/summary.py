"""How the last lesson went: who had a turn, and what the questions showed. It ranks nobody."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence

from kidsgames.app.lesson.planner import Summary
from kidsgames.i18n import Line, line
from kidsgames.learning import words
from kidsgames.learning.showing import Shown
from kidsgames.learning.standing import NextStep
from kidsgames.model import Child
from kidsgames.views.lobby.covers import cover_of
from kidsgames.web.parent import listing, paths
from kidsgames.web.parent.following import draw
from kidsgames.web.parent.lesson.in_need import stuck_reason
from kidsgames.web.parent.section import Visit, address
from kidsgames.web.parent.widgets import (
    badge_picture,
    box,
    card,
    day_in_words,
    folded,
    link,
    say,
    text,
    title,
)


async def page(visit: Visit) -> None:
    title(line("summary-title"))
    await draw(visit, visit.app.planner.summary, lambda summary: _show(visit, summary))


def _show(visit: Visit, summary: Summary | None) -> None:
    if summary is None or not summary.shown:
        text(line("summary-none"))
        link(line("summary-next"), paths.LESSON)
        return
    held, everyone = summary.held, summary.shown
    left_out = [child for child, _ in everyone if not held.turns[child.id]]
    group = everyone[0][0].group
    with card():
        listing.facts(day_in_words(held.day, visit.language), group, cover_of(held.game).title)
        played, asked = len(everyone) - len(left_out), sum(shown.asked for _, shown in everyone)
        text(line("summary-played", played=played, there=len(everyone), asked=asked), "name")
        if left_out:
            text(line("summary-left-out"))
            _children(left_out)
    _findings(everyone, summary.stuck)
    with folded(line("summary-each")):
        for child, shown in everyone:
            had = line("summary-had", turns=held.turns[child.id], asked=shown.asked)
            skills = say(line("list-comma")).join(say(words.skill_name(s)) for s in shown.skills)
            listing.child_entry(child, address(paths.CHILDS_PROGRESS, child=child.id), had, skills)
    with box("actions"):
        link(line("grid-title"), address(paths.PROGRESS, group=group or ""), kind="main")
        link(line("summary-next"), paths.LESSON)
    text(line("progress-caution"), "quiet")


def _findings(
    everyone: Sequence[tuple[Child, Shown]], stuck: Mapping[int, NextStep | None]
) -> None:
    def by_step(steps: Callable[[Shown], Iterable[NextStep]]) -> dict[NextStep, list[Child]]:
        found = defaultdict(list)
        for child, shown in everyone:
            for step in steps(shown):
                found[step].append(child)
        return found

    hard, reached = by_step(lambda shown: shown.hard), by_step(lambda shown: shown.reached)
    silent = [child for child, shown in everyone if shown.silent]
    with card(line("summary-follow-up")), box("to-act-on"):
        for step, children in hard.items():
            activity = line("act-activity", name=say(words.activity_name(*step)))
            _finding(words.step_name(*step), children, activity, words.activity(*step))
        if silent:
            _finding(line("act-silence"), silent, line("act-silence-remedy"))
        if stuck_children := [child for child, _ in everyone if child.id in stuck]:
            with box("to-watch", "section"):
                text(line("summary-stuck"), tag="h3")
                _children(stuck_children, lambda child: stuck_reason(stuck[child.id]))
        if not (hard or silent or stuck_children):
            text(line("summary-nothing-to-follow"))
    if reached:
        with card(line("summary-reached")), box("to-act-on"):
            for step, children in reached.items():
                _finding(words.step_name(*step), children)


def _finding(heading: Line, children: Sequence[Child], *to_try: Line) -> None:
    with box("to-watch" if to_try else "", "section"):
        text(heading, tag="h3")
        _children(children)
        if to_try:
            text(" ".join(map(say, to_try)))


def _children(children: Iterable[Child], detail: Callable[[Child], Line] | None = None) -> None:
    with box("pupils"):
        for child in children:
            with box("pupil", "a") as chip:
                chip.props["href"] = address(paths.CHILDS_PROGRESS, child=child.id)
                badge_picture(child.badge)
                text(child.name, tag="span")
                if detail:
                    text(detail(child), "quiet", "span")
