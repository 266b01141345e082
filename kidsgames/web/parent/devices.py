"""The paired devices, which may show the children's names and take part in lessons."""

from functools import partial

from nicegui.elements.mixins.text_element import TextElement

from kidsgames.i18n import line
from kidsgames.school.tablets import Tablet
from kidsgames.views.tablet_names import name_of
from kidsgames.web.parent.following import draw, live
from kidsgames.web.parent.paths import DEVICES
from kidsgames.web.parent.scanning import help_to_connect, qr_code
from kidsgames.web.parent.section import Section, Visit, address
from kidsgames.web.parent.tablets import tablet_heading
from kidsgames.web.parent.widgets import (
    box,
    button,
    card,
    day_in_words,
    link,
    note,
    say,
    text,
    title,
)
from kidsgames.web.shell.peers import is_own_machine

_RECONNECT = f"{DEVICES}/reconnect"


async def _page(visit: Visit) -> None:
    paired = await visit.app.tablets.paired()
    title(line("devices-title"), line("devices-about"))
    with card(line("devices-pair")):
        _network(visit)
    with card(line("devices-allowed")):
        _List(visit, paired)
    help_to_connect(visit)
    with card(line("devices-this")):
        if is_own_machine(visit.request):
            text(line("devices-own-machine"))
        elif any(tablet.id == visit.visitor.tablet for tablet in paired):
            text(line("devices-is-allowed"))
        else:  # Only HTTPS lets an unpaired device this far.
            text(line("devices-not-allowed"))
            button(line("devices-allow"), partial(_pair_this_one, visit))


def _network(visit: Visit) -> None:
    settings, network = visit.app.settings, visit.mode.network
    switchable, on = network.address.switchable, network.is_on(settings.kiosk)

    async def switch() -> None:
        await (network.switch_off if on else network.switch_on)(settings)
        visit.go(DEVICES)

    if switchable and not on:
        text(line("network-is-off"))
        if visit.is_private:
            button(line("network-switch-on"), switch, kind="main", icon="wifi")
        return
    if not on:
        text(line("network-host-is-loopback"), "note warning")
    qr_code(visit)
    if switchable and is_own_machine(visit.request):  # Any other device would cut itself off.
        button(line("network-switch-off"), switch, icon="wifi_off")


class _List:
    """A tablet appears as it is paired, and says whether it is connected."""

    def __init__(self, visit: Visit, paired: list[Tablet]) -> None:
        self._visit = visit
        self._states: dict[int, TextElement] = {}
        self._none = text(line("devices-none"), "quiet")
        self._rows = box("rows")
        self._show(paired)
        live(self._look)

    async def _look(self) -> None:
        paired = await self._visit.app.tablets.paired()
        if not self._rows.is_deleted:  # The sign-in may have ended meanwhile.
            self._show(paired)

    def _show(self, paired: list[Tablet]) -> None:
        self._none.set_visibility(not paired)
        if [tablet.number for tablet in paired] != list(self._states):
            with self._rows.clear():
                self._states = {tablet.number: self._row(tablet) for tablet in paired}
        for number, state in self._states.items():
            here = self._visit.app.classroom.presence.is_connected(number)
            state.set_text(say(line("devices-connected") if here else line("devices-away")))
            state.props.set_optional("data-good", here or None)

    def _row(self, tablet: Tablet) -> TextElement:
        day = day_in_words(tablet.allowed_at, self._visit.language)
        with box("entry wraps"):
            with tablet_heading(tablet.number):
                state = text("", "state")
                text(tablet.name or line("devices-since", day=day), "quiet")
            link(line("devices-reconnect"), address(_RECONNECT, tablet=tablet.number))
            button(line("devices-revoke"), partial(self._revoke, tablet))
        return state

    async def _revoke(self, tablet: Tablet) -> None:
        visit = self._visit
        with self._rows:  # The button's own row may be gone before this is done.
            await visit.app.tablets.unpair(tablet)
            visit.go(DEVICES, line("devices-revoked", name=say(name_of(tablet.number))))


async def _pair_this_one(visit: Visit) -> None:
    await visit.app.tablets.pair(visit.visitor.tablet)
    visit.go(DEVICES)


async def _reconnect(visit: Visit) -> None:
    async def read() -> Tablet | None:
        wanted = visit.request.query_params.get("tablet")
        return next((t for t in await visit.app.tablets.paired() if str(t.number) == wanted), None)

    title(line("devices-reconnect"), line("devices-reconnect-about"))
    await draw(visit, read, partial(_way_back, visit))
    link(line("parent-back"), DEVICES)


def _way_back(visit: Visit, tablet: Tablet | None) -> None:
    if tablet is None:
        note(line("devices-not-paired"), "warning")
        return
    returns, name = visit.app.tablets.invitations.returns, say(name_of(tablet.number))
    before = returns[tablet.id]

    def look() -> None:
        is_back = returns[tablet.id] > before
        is_here = not is_back and visit.app.classroom.presence.is_connected(tablet.number)
        in_use.set_text(say(line("devices-still-here", name=name)) if is_here else "")
        if is_back and not back.text:
            code.clear()
            back.set_text(say(line("devices-is-back", name=name)))

    with card():
        tablet_heading(tablet.number)
        back, in_use = note("", "good"), note("", "warning")
        live(look)
        with box("stack") as code:
            qr_code(visit, tablet.id)
    look()


SECTION = Section(line("devices-title"), "tablet", {DEVICES: _page, _RECONNECT: _reconnect})
