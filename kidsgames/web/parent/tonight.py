"""Tonight: ending the day's play, and a card for each player. views/tonight.py has what it says."""

from functools import partial

from kidsgames.i18n import line
from kidsgames.model import NEW, Child
from kidsgames.rosters import Entry, Field, Row, correct
from kidsgames.school.edits import Gone
from kidsgames.school.family import RememberedGuest
from kidsgames.views.tonight import Action, Card, Tonight, tonight
from kidsgames.web.parent import paths
from kidsgames.web.parent.children import twins
from kidsgames.web.parent.children.problems import in_words
from kidsgames.web.parent.section import Section, Visit, address
from kidsgames.web.parent.widgets import (
    Words,
    badge_picture,
    box,
    button,
    card,
    carefully,
    choice,
    confirm,
    dialog,
    field,
    form,
    link,
    note,
    say,
    switch,
    text,
    title,
)


async def _page(visit: Visit) -> None:
    shown = await tonight(visit.app)
    title(shown.title)
    _the_day(visit, shown)
    for each in shown.cards:
        _player(visit, each)
    text(shown.note, "quiet")
    if shown.forget_everyone:
        text(line("tonight-remembering"), "quiet")
        with box("actions"):
            _button(visit, shown.forget_everyone)


def _the_day(visit: Visit, shown: Tonight) -> None:
    async def save() -> None:
        await shown.choose_limit(limit.value)
        visit.go(paths.TONIGHT, line("tonight-limit-saved"))

    with card():
        with box("stack tight"):
            for sentence in shown.status:
                text(sentence)
        with box("actions"):
            for action in shown.actions:
                _button(visit, action, is_main=action is shown.actions[0])
        limit = choice(shown.limit_label, shown.limits, shown.limit)
        limit.on_value_change(carefully(save))
        text(shown.limit_about, "quiet")


def _player(visit: Visit, player: Card) -> None:
    with card().props("data-testid=tonight-card"):
        with box("entry"):
            badge_picture(player.badge)
            with box("grow"):
                text(player.name, tag="h2")
                text(player.about, "quiet")
        for section in player.sections:
            with box("stack tight"):
                text(section.heading, tag="h3")
                with box("", "ul") if section.is_list else box("stack tight"):
                    for sentence in section.lines:
                        text(sentence, tag="li" if section.is_list else "p")
        with box("actions"):
            if player.child:
                link(line("progress-title"), address(paths.CHILDS_PROGRESS, child=player.child.id))
            if player.remembered:
                button(line("tonight-save"), partial(_ask_for_a_name, visit, player.remembered))
            if player.forget:
                _button(visit, player.forget)


def _button(visit: Visit, action: Action, *, is_main: bool = False) -> None:
    async def act() -> None:
        if action.confirm and not await confirm(action.label, action.confirm, action.label):
            return
        await action.run()
        visit.go(paths.TONIGHT)

    button(action.label, act, kind="main" if is_main else "plain")


async def _ask_for_a_name(visit: Visit, guest: RememberedGuest) -> None:
    """Only a paired device shows saved children, so the guest's own can be paired as well."""

    async def chosen() -> str | Child | None:
        if whom and whom.value != NEW:
            return saved[whom.value]
        entry = correct(Entry(0, Row(name="")), Field.NAME, name.value or "", today=visit.today)
        if entry.problems:
            error.set_text(say(in_words(entry.problems[0])))
            return None
        is_wanted = await twins.may_save(visit, Child(NEW, "", guest.badge), entry.row)
        return entry.row.name if is_wanted else None

    async def save() -> None:
        if (who := await chosen()) is None:
            return
        try:
            child = await visit.app.family.save_as_child(guest.id, who)
        except Gone:
            error.set_text(say(line("tonight-gone")))
            return
        if pairing and pairing.value:
            await visit.app.tablets.pair(guest.tablet)
        visit.go(paths.TONIGHT, line("child-saved", name=child.name))

    saved = {child.id: child for child in await visit.app.family.might_be(guest.id)}
    names: dict[int, Words] = {NEW: line("tonight-new-child")}
    names |= {id: child.name for id, child in saved.items()}
    may_pair = guest.tablet != visit.visitor.tablet and await visit.app.tablets.may_pair(
        guest.tablet
    )
    with dialog(line("tonight-save"), line("tonight-save-about")) as asking:
        with form(line("parent-save"), save):
            whom = choice(line("tonight-whom"), names, NEW) if saved else None
            name = field(line("child-name")).props("autofocus")
            if whom:
                name.bind_visibility_from(whom, "value", lambda id: id == NEW)
            pairing = may_pair and switch(line("tonight-pair"), True, line("tonight-pair-about"))
            error = note("", "bad")
        with box("actions"):
            button(line("parent-cancel"), asking.close)
    await asking


SECTION = Section(line("tonight-title"), "bedtime", {paths.TONIGHT: _page})
