"""What is around every parent page: the title, the navigation and the way back to the games."""

from collections.abc import Sequence
from typing import NamedTuple

from nicegui import ui

from kidsgames.i18n import Language, Line, line
from kidsgames.web.parent import plain
from kidsgames.web.parent.clock import warn_of_the_clock
from kidsgames.web.parent.door import encryption_warning
from kidsgames.web.parent.paths import STOP
from kidsgames.web.parent.section import Section, Visit
from kidsgames.web.parent.widgets import box, link, note, say, text
from kidsgames.web.shell.internals.pages import set_quasar_language
from kidsgames.web.shell.peers import is_own_machine


class Menu(NamedTuple):
    sections: Sequence[Section]
    for_a_class: Sequence[Section] = ()
    """The sections for a class, which a family's menu folds away."""


def frame(visit: Visit, name: Line, menu: Menu, current: Section) -> ui.element:
    """Returns the element to build the page in."""
    _set_language(visit.language)
    ui.page_title(say(current.title))
    ui.add_head_html(plain.render("head.html", visit.language))
    with box("masthead", "header"):
        ui.label(say(name)).classes("brand")
        other = visit.language.other
        here = visit.request.url.include_query_params(lang=other)
        switch = link(line("parent-language").text(other), f"{here.path}?{here.query}", kind="")
        switch.props["lang"] = other
        link(line("parent-leave"), "/")
    with box("sections", "nav") as navigation:
        navigation.props["aria-label"] = say(name)
        _links(menu.sections, current)
        if menu.for_a_class:
            with box("for-a-class", "details") as folded:
                folded.props["open"] = current in menu.for_a_class
                text(line("menu-for-a-class"), tag="summary")
                with box():
                    _links(menu.for_a_class, current)
        if is_own_machine(visit.request):
            link(line("stop-link"), STOP, kind="", icon="power_settings_new").classes("stop")
    with box("content") as content:
        if warning := encryption_warning(visit.request):
            note(warning, "warning")
        warn_of_the_clock(visit)
        if news := visit.sign_in.news:
            visit.sign_in.news = None
            note(news, "good")
    return content


def _links(sections: Sequence[Section], current: Section) -> None:
    for section in sections:
        entry = link(section.title, section.path, kind="", icon=section.icon)
        entry.props.set_optional("aria-current", "page" if section is current else None)


def _set_language(language: Language) -> None:
    client = ui.context.client
    client.storage["language"] = language
    set_quasar_language(client, language.settings.get("quasar", "en-US"))
