"""What the pages about devices and lessons share: a tablet's picture, and staying up to date."""

from collections.abc import Callable

from nicegui import ui

from kidsgames.web.kiosk.names import name_of, picture_of
from kidsgames.web.parent.widgets import box, text
from kidsgames.web.shell.static_files import static

LIVE_SECONDS = 1.0


def live(show: Callable[[], object]) -> None:
    """Show again every second. That is no event from the page, so an idle sign-in still ends."""
    ui.timer(LIVE_SECONDS, show, immediate=False)


def tablet_heading(tablet: int) -> ui.element:
    """Returns the place under its name, for details."""
    with box("tablet"):
        picture = box("picture", "img")
        picture.props.update(src=static(f"art/{picture_of(tablet)}.svg"), alt="")
        with box("grow") as details:
            text(name_of(tablet), "name")
    return details
