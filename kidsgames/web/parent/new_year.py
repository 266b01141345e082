"""A new school year: moving groups up, erasing the leavers, and bringing leavers back."""

import asyncio
from collections.abc import Sequence

from nicegui import ui

from kidsgames.app.erasure import LEAVER_DAYS, Leaver, groups
from kidsgames.i18n import Line, line
from kidsgames.model import Child
from kidsgames.rosters.limits import MAX_NAME_LENGTH
from kidsgames.rosters.text import tidy
from kidsgames.school.edits import Outdated
from kidsgames.web.parent import paths, spreadsheets
from kidsgames.web.parent.following import follow
from kidsgames.web.parent.listing import group_name, groups_of, names
from kidsgames.web.parent.maths import records
from kidsgames.web.parent.section import Visit
from kidsgames.web.parent.widgets import (
    box,
    button,
    card,
    choice,
    confirm,
    day_in_words,
    field,
    link,
    note,
    say,
    text,
    title,
)

PATH = "/parent/new-year"


async def page(visit: Visit) -> None:
    title(line("year-title"), line("year-about"))
    if await visit.app.children.everyone():
        await follow(visit, visit.app.children.everyone, _NewYear(visit).show)
    else:
        with card(line("children-none")):
            link(line("children-title"), paths.CHILDREN, kind="main")


async def offer_leavers(visit: Visit) -> None:
    """Leavers can be brought back, or erased from the backups before their time is up."""
    leavers = await visit.app.erasure.leavers()
    if not leavers:
        return
    offered = _leaver_choices(leavers)

    async def bring_back() -> None:
        await visit.app.erasure.bring_back(offered[who.value][1])
        visit.go(paths.CHILDREN, line("leavers-back"))

    async def erase_now() -> None:
        label, uids = offered[who.value]
        question = line("child-erase-question", name=label)
        if await confirm(question, line("leavers-erase-about"), line("child-erase-yes")):
            await visit.app.erasure.erase_leavers_now(uids)
            visit.go(paths.DATA)

    last_day = day_in_words(min(each.last_day for each in leavers), visit.language)
    with card(line("leavers-title"), line("leavers-about", day=last_day)):
        who = choice(line("leavers-who"), {n: label for n, (label, _) in enumerate(offered)}, 0)
        with box("actions"):
            button(line("leavers-bring-back"), bring_back)
            button(line("leavers-erase"), erase_now, kind="danger")


def _leaver_choices(leavers: Sequence[Leaver]) -> list[tuple[str, set[str]]]:
    """Each group and then each of its children, as a label with the uids that it stands for."""
    choices = []
    for group in dict.fromkeys(each.group for each in leavers):
        members = [each for each in leavers if each.group == group]
        label = line("group-size", group=say(group_name(group)), children=len(members))
        choices.append((say(label), {each.uid for each in members}))
        choices += [(each.name, {each.uid}) for each in members]
    return choices


class _Fate:
    """The fields that say what becomes of one group."""

    def __init__(self, group: str | None) -> None:
        self._group = say(group_name(group))
        with box("stack") as self.root:
            self._heading = text("", tag="h3")
            with box("pair"):
                fates = {f: line("year-fate", fate=f) for f in ("stays", "moves", "leaves")}
                self._fate = choice(line("year-next", group=self._group), fates, "stays")
                self._name = field(line("year-new-name", group=self._group))
            self._leavers = text("", "note warning")
        self._name.bind_visibility_from(self._fate, "value", value="moves")
        self._leavers.bind_visibility_from(self._fate, "value", value="leaves")

    def show(self, members: Sequence[Child]) -> None:
        self._heading.set_text(say(line("group-size", group=self._group, children=len(members))))
        self._leavers.set_text(say(line("year-erases", names=names(members))))

    @property
    def leaves(self) -> bool:
        return bool(self._fate.value == "leaves")

    @property
    def new_name(self) -> str | None:
        return tidy(self._name.value or "") if self._fate.value == "moves" else None


class _NewYear:
    def __init__(self, visit: Visit) -> None:
        self._visit = visit
        self._everyone: Sequence[Child] = ()
        self._fates: dict[str | None, _Fate] = {}
        self._begun = False
        self._groups = card(line("year-step-groups"))
        with card(line("year-step-export"), line("year-export-about")):
            button(line("year-export"), self._export, icon="download")
        with card(line("year-step-finish"), line("year-finish-about", days=LEAVER_DAYS)):
            self._error = note("", "bad")
            button(line("year-finish"), self._finish, kind="main")

    def show(self, everyone: Sequence[Child]) -> None:
        if self._everyone and groups(everyone) != groups(self._everyone) and not self._begun:
            self._error.set_text(say(line("year-list-changed")))
        self._everyone, present = everyone, groups_of(everyone)
        for gone in self._fates.keys() - present:
            self._fates.pop(gone).root.delete()
        with self._groups:
            self._fates |= {group: _Fate(group) for group in present if group not in self._fates}
        for group, fate in self._fates.items():
            fate.show([child for child in everyone if child.group == group])

    @property
    def _leavers(self) -> set[int]:
        leaving = {group for group, fate in self._fates.items() if fate.leaves}
        return {child.id for child in self._everyone if child.group in leaving}

    @property
    def _moves(self) -> dict[str | None, str]:
        return {g: fate.new_name for g, fate in self._fates.items() if fate.new_name is not None}

    async def _export(self) -> None:
        visit, leavers = self._visit, self._leavers
        if not leavers:
            ui.notify(say(line("year-no-leavers")))
            return
        found = await visit.app.reports.load(lambda c: c.id in leavers)
        content = await asyncio.to_thread(records.as_csv, found, visit.language, visit.today)
        ui.download.content(content, f"leavers-{visit.today}.csv", spreadsheets.CSV)

    def _obstacle(self) -> Line | None:
        if not self._moves and not self._leavers:
            return line("year-nothing")
        if not all(0 < len(name) <= MAX_NAME_LENGTH for name in self._moves.values()):
            return line("year-no-name", letters=MAX_NAME_LENGTH)
        return None

    async def _finish(self) -> None:
        visit, moves, leavers, shown = self._visit, self._moves, self._leavers, self._everyone
        obstacle = self._obstacle()
        self._error.set_text(say(obstacle or ""))
        about = say(line("year-confirm-about", groups=len(moves), children=len(leavers)))
        if leavers:
            erased = names([child for child in shown if child.id in leavers])
            about += " " + say(line("year-can-return", days=LEAVER_DAYS))
            about += " " + say(line("year-erases", names=erased))
        if obstacle or not await confirm(line("year-confirm"), about, line("year-finish")):
            return
        try:
            await visit.app.erasure.begin_new_year(moves, leavers, shown)
        except Outdated:
            self.show(await visit.app.children.everyone())
            self._error.set_text(say(line("year-list-changed")))
        else:
            self._begun = True
            visit.go(paths.CHILDREN, None if visit.app.erasure.trouble else line("year-done"))
