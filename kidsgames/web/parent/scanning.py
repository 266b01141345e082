"""The QR code that pairs a tablet, and what to do when none can connect."""

from functools import partial

from kidsgames.app.invitations import LIFETIME
from kidsgames.i18n import Line, line
from kidsgames.views.qr import qr_picture
from kidsgames.web.kiosk.network import Duty, Network
from kidsgames.web.parent.following import live
from kidsgames.web.parent.section import Visit
from kidsgames.web.parent.widgets import box, button, folded, note, say, text


def qr_code(visit: Visit, tablet: str | None = None) -> None:
    """A code that pairs new tablets, or brings `tablet` back.

    It is redrawn if the address changes.
    """
    app, network = visit.app, visit.mode.network
    if not visit.is_private:
        text(line("scan-at-the-computer"))
        return

    def show() -> None:
        code = app.tablets.invitations.code_for(tablet)
        url = f"{network.url}pair/{code}"
        if url != address.text:
            address.set_text(url)
            typed.set_text(say(line("scan-code", code=code)))
            picture.props["src"] = qr_picture(url)
        name = network.announced
        stable.set_text(say(line("scan-stable", url=network.address.at(name))) if name else "")
        through.set_text(say(news) if (news := arrival(network)) else "")
        through.props.set_optional("data-good", arrival(network) == line("scan-through") or None)
        others.show()
        is_offline = network.is_on(app.settings.kiosk) and not (network.addresses or network.closed)
        no_network.set_text(say(line("scan-no-network")) if is_offline else "")
        scan.set_visibility(not network.is_elsewhere)
        for duty, warning in warnings.items():
            cause = network.failures.get(duty)
            warning.set_text(say(line("network-failed", duty=duty, cause=cause)) if cause else "")

    no_network = note("", "warning")
    ask_if_elsewhere(visit)
    with box("scan") as scan:
        picture = box(tag="img")
        picture.props["alt"] = say(line("scan-picture"))
        with box("stack"):
            text(line("scan-how", minutes=LIFETIME.seconds // 60))
            address = text("", "address")
            typed = text("", "quiet")
            through = text("", "state").props("role=status")
            stable = text("", "quiet")
    others = _OtherAddresses(visit)
    warnings = {duty: note("", "warning") for duty in Duty}
    show()
    live(show)


def ask_if_elsewhere(visit: Visit) -> None:
    """Offer to open the network that this computer is on, if it was switched on at another."""
    network = visit.mode.network
    if not visit.is_private:
        return

    def show() -> None:
        question.set_visibility(network.is_elsewhere)

    async def switch_on() -> None:
        await network.switch_on(visit.app.settings)
        show()

    with box("stack") as question:
        note(line("network-is-elsewhere"), "warning")
        with box("actions"):
            button(line("network-switch-on-here"), switch_on, kind="main", icon="wifi")
    show()
    live(show)


class _OtherAddresses:
    """A laptop may be on several networks, and only a grown-up knows which the tablets are on."""

    def __init__(self, visit: Visit) -> None:
        self._visit = visit
        self._shown: dict[str, Line] = {}
        with box("stack") as self._place:
            text(line("scan-others"), "quiet")
            self._buttons = box("actions")

    def show(self) -> None:
        network = self._visit.mode.network
        others = other_addresses(network, [*network.addresses, *network.closed][1:])
        if network.is_elsewhere:
            others = {}
        self._place.set_visibility(bool(others))
        if others != self._shown:
            self._shown = others
            with self._buttons.clear():
                for address, name in others.items():
                    button(name, partial(self._choose, address))

    async def _choose(self, address: str) -> None:
        network, settings = self._visit.mode.network, self._visit.app.settings
        if address in network.closed:
            await network.switch_on(settings, only=address)
        await settings.choose_for_kiosk(address=address)


def other_addresses(network: Network, addresses: list[str]) -> dict[str, Line]:
    return {
        address: line("scan-use", address=address, adapter=network.adapters.get(address, "?"))
        for address in addresses
    }


def arrival(network: Network) -> Line | None:
    """Whether the address in the code is known to work."""
    if not network.addresses:
        return None
    if network.addresses[0] in network.reached:
        return line("scan-through")
    return line("scan-through-elsewhere") if network.reached else line("scan-not-through")


def advice(port: int) -> list[Line]:
    return [
        line("trouble-same-wifi"),
        line("trouble-firewall", port=str(port)),
        line("trouble-isolated"),
        line("trouble-router"),
    ]


def help_to_connect(visit: Visit) -> None:
    with folded(line("trouble-title")), box(tag="ul"):
        for each in advice(visit.mode.network.address.port):
            text(each, tag="li")
