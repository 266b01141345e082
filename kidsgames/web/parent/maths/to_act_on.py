"""The few things that a teacher might do next: small groups, slips, silence and help."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from markupsafe import Markup

from kidsgames.i18n import Language, Line, line
from kidsgames.learning import words
from kidsgames.learning.asked import Asked
from kidsgames.learning.report import Report
from kidsgames.learning.slips import Slip, leaning_on_help, silence, slips
from kidsgames.learning.small_groups import SmallGroup, small_groups
from kidsgames.model import Child
from kidsgames.web.parent import paths, plain

_ACTIVITIES_IN_A_WEEK = 5


class SharedActivity(NamedTuple):
    """Small groups whose steps have the same activity. The instructions are for the lowest step."""

    name: Line
    how: Line
    groups: list[tuple[SmallGroup, Line]]

    @property
    def children(self) -> set[int]:
        return {child for group, _ in self.groups for child in group.children}

    @property
    def go_further(self) -> Line | str:
        return line("act-go-further") if len(self.groups) > 1 else ""


def to_act_on(
    children: Sequence[Child],
    reports: Mapping[int, Report],
    latest: Mapping[int, Sequence[Asked]],
    language: Language,
) -> Markup:
    """A week has room for a few activities, so the other children's steps are only listed."""
    struggling = {
        child
        for child, report in reports.items()
        if report.need and report.skills[report.need.skill].is_struggling
    }
    activities = by_activity(small_groups(reports), language)
    pressing = sorted(activities, key=lambda a: (not a.children & struggling, -len(a.children)))
    first = pressing[:_ACTIVITIES_IN_A_WEEK]
    return plain.render(
        "maths/to_act_on.html",
        language,
        childs_page=paths.CHILDS_PROGRESS,
        groups_heading=line("act-groups"),
        activities=[each for each in activities if each in first],
        others_heading=line("act-others"),
        others=[group for each in activities if each not in first for group in each.groups],
        children={child.id: child for child in children},
        struggling=struggling,
        struggling_about=line("act-struggling"),
        no_groups=line("act-no-groups"),
        unplaced=[child.id for child in children if not reports[child.id].need],
        unplaced_heading=line("act-unplaced"),
        watch_heading=line("act-watch"),
        to_watch=to_watch(children, latest),
    )


def by_activity(groups: Iterable[SmallGroup], language: Language) -> list[SharedActivity]:
    sharing: dict[Line, list[SmallGroup]] = defaultdict(list)
    for group in groups:
        sharing[words.activity_name(*group.need)].append(group)
    return [
        SharedActivity(
            line("act-activity", name=name.text(language)),
            words.activity(*own[0].need),
            [(group, words.step_name(*group.need)) for group in own],
        )
        for name, own in sharing.items()
    ]


def to_watch(
    children: Sequence[Child], latest: Mapping[int, Sequence[Asked]]
) -> list[tuple[Line, Line, list[tuple[Child, Line]]]]:
    """What was seen, what to try, and in whom and how often."""
    slipping: dict[Slip, list[tuple[Child, Line]]] = defaultdict(list)
    silent, helped = [], []
    for child in children:
        for slip, often in slips(latest[child.id]).items():
            slipping[slip].append((child, words.how_often(often)))
        if quiet := silence(latest[child.id]):
            silent.append((child, words.how_often(quiet)))
        if leaning := leaning_on_help(latest[child.id]):
            helped.append((child, words.how_often(leaning)))
    found = [(words.slip_name(s), words.slip_remedy(s), slipping[s]) for s in Slip]
    found.append((line("act-silence"), line("act-silence-remedy"), silent))
    found.append((line("act-help"), line("act-help-remedy"), helped))
    return [each for each in found if each[-1]]
