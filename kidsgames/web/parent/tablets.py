"""A tablet, as the pages about devices and lessons show one."""

from nicegui import ui

from kidsgames.views.static_files import static
from kidsgames.views.tablet_names import name_of, picture_of
from kidsgames.web.parent.widgets import box, text


def tablet_heading(tablet: int) -> ui.element:
    """Returns the place under its name, for details."""
    with box("tablet"):
        picture = box("picture", "img")
        picture.props.update(src=static(f"art/{picture_of(tablet)}.svg"), alt="")
        with box("grow") as details:
            text(name_of(tablet), "name")
    return details
