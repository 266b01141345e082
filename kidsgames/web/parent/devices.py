"""Which devices may show the children's names."""

from functools import partial

from kidsgames.i18n import line
from kidsgames.store import tablets
from kidsgames.web.parent.section import Section, Visit
from kidsgames.web.parent.widgets import box, button, card, day_in_words, field, form, text, title
from kidsgames.web.shell.peers import is_own_machine

PATH = "/parent/devices"


async def _page(visit: Visit) -> None:
    allowed = await visit.database.run(tablets.allowed)
    title(line("devices-title"), line("devices-about"))
    with card(line("devices-this")):
        if is_own_machine(visit.request):
            text(line("devices-own-machine"))
        elif any(tablet.id == visit.visitor.tablet for tablet in allowed):
            text(line("devices-is-allowed"))
        else:
            text(line("devices-not-allowed"))
            _offer(visit, line("devices-numbered", number=len(allowed) + 1).text(visit.language))
    with card(line("devices-allowed"), None if allowed else line("devices-none")), box("rows"):
        for tablet in allowed:
            _row(visit, tablet)


def _offer(visit: Visit, suggestion: str) -> None:
    async def allow() -> None:
        chosen = (name.value or "").strip()[:100] or suggestion
        await visit.database.run(tablets.allow, visit.visitor.tablet, chosen, visit.mode.now())
        visit.go(PATH)

    with form(line("devices-allow"), allow):
        name = field(line("devices-name"), suggestion)


def _row(visit: Visit, tablet: tablets.Tablet) -> None:
    with box("entry"):
        with box("grow"):
            text(tablet.name, "name")
            day = day_in_words(tablet.allowed_at, visit.language)
            text(line("devices-since", day=day), "quiet")
        button(line("devices-revoke"), partial(_revoke, visit, tablet))


async def _revoke(visit: Visit, tablet: tablets.Tablet) -> None:
    await visit.database.run(tablets.revoke, tablet.id)
    visit.go(PATH, line("devices-revoked", name=tablet.name))


SECTION = Section(line("devices-title"), "tablet", {PATH: _page})
