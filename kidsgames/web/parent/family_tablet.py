"""The one QR code that takes a family's tablet to the games.

No PIN guards it, so it pairs nothing: the tablet comes in as a guest.
"""

from fastapi import Request, Response
from fastapi.responses import RedirectResponse

from kidsgames.i18n import Line, line
from kidsgames.views.qr import qr_picture
from kidsgames.web.kiosk.network import Duty
from kidsgames.web.parent import plain
from kidsgames.web.parent.paths import AT_HOME
from kidsgames.web.parent.scanning import advice, arrival, other_addresses
from kidsgames.web.parent.section import ParentMode, visitor_of
from kidsgames.web.shell.peers import is_own_machine


async def show(mode: ParentMode, request: Request) -> Response:
    if not (is_own_machine(request) and mode.app.settings.kiosk.network):
        return RedirectResponse(AT_HOME, 303)
    network, language = mode.network, visitor_of(request).language
    return plain.page(
        "family_tablet.html",
        language,
        title=line("welcome-tablet"),
        heading=line("family-scan"),
        fault=_fault(mode),
        switch_on=network.is_elsewhere and line("network-switch-on-here"),
        url=network.url,
        code=qr_picture(network.url),
        arrival=arrival(network),
        others_about=line("scan-others"),
        others=other_addresses(network, network.addresses[1:]),
        code_name=line("scan-picture"),
        steps=[line("family-same-wifi"), line("family-camera"), line("family-keep")],
        names=line("family-names"),
        trouble=line("trouble-title"),
        advice=advice(network.address.port),
        back=line("parent-back"),
        parent_mode=await mode.title(),
        other_language=line("parent-language").text(language.other),
    )


async def choose_address(mode: ParentMode, request: Request) -> Response:
    """Choose the address for the QR code.

    The server already listens on each, so this opens nothing.
    """
    async with request.form(max_files=0, max_fields=1) as form:
        address = form.get("address")
    if is_own_machine(request) and address in mode.network.addresses:
        await mode.app.settings.choose_for_kiosk(address=address)
    return RedirectResponse(request.url.path, 303)


def _fault(mode: ParentMode) -> Line | None:
    """Why no code would work."""
    network = mode.network
    if not network.is_on(mode.app.settings.kiosk):
        return line("network-host-is-loopback")
    if network.is_elsewhere:
        return line("network-is-elsewhere")
    if not network.addresses:
        return line("scan-no-network")
    cause = network.failures.get(Duty.LISTEN)
    return line("network-failed", duty=Duty.LISTEN, cause=cause) if cause else None
