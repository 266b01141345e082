"""Adding, changing and erasing one child."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date

from nicegui import ui

from kidsgames.i18n import line
from kidsgames.model import BADGES, NEW, Child
from kidsgames.rosters import Entry, Row
from kidsgames.school.edits import Gone, Outdated
from kidsgames.school.importing import with_row
from kidsgames.school.matching import row_of
from kidsgames.web.parent import listing, paths
from kidsgames.web.parent.children import twins
from kidsgames.web.parent.children.badge_picker import BadgePicker
from kidsgames.web.parent.children.help_fields import AccessFields, HelpFields
from kidsgames.web.parent.children.row_fields import RowFields
from kidsgames.web.parent.following import draw
from kidsgames.web.parent.section import Visit, address
from kidsgames.web.parent.widgets import box, button, card, confirm, form, link, note, say, title


async def add_page(visit: Visit) -> None:
    blank = Child(NEW, "", BADGES[0], group=listing.chosen_group(visit) or None)
    title(line("child-add"))
    _ChildForm(visit, blank, await visit.app.children.everyone())


async def edit_page(visit: Visit) -> None:
    id = visit.request.query_params.get("child")
    others: list[Child] = []

    async def read() -> Child | None:
        everyone = await visit.app.children.everyone()
        others[:] = [child for child in everyone if str(child.id) != id]
        return next((child for child in everyone if str(child.id) == id), None)

    await draw(visit, read, lambda child: _edit(visit, child, others))


def _edit(visit: Visit, child: Child | None, others: Sequence[Child]) -> None:
    if child is None:
        title(line("child-gone"))
        link(line("parent-back"), paths.CHILDREN)
        return
    title(child.name)
    _ChildForm(visit, child, others)
    with box("actions apart"):
        link(
            line("progress-title"), address(paths.CHILDS_PROGRESS, child=child.id), icon="insights"
        )
        button(line("child-erase"), lambda: _erase(visit, child), kind="danger", icon="delete")


class _ChildForm:
    def __init__(self, visit: Visit, child: Child, others: Sequence[Child]) -> None:
        self._visit, self._child = visit, child
        new = child.id == NEW
        with form(line("parent-save"), self._save):
            with card():
                entry = Entry(0, row_of(child, visit.today))
                self._row = RowFields(entry, visit.today, listing.groups_of(others))
            self._badge = BadgePicker(None if new else child.badge, others, child.group)
            self._help = HelpFields(child.help, child.age(visit.today))
            self._access = AccessFields(child.access)
            self._error = note("", "bad")
        if new:
            self._row.name.props("autofocus")
        for typed in (self._row.age, self._row.born):
            typed.on_value_change(self._show_defaults)
        self._row.group.on_value_change(lambda: self._badge.show_group(self._row.read().row.group))

    def _show_defaults(self) -> None:
        today = self._visit.today
        self._help.show_defaults(_as_typed(self._child, self._row.read().row, today).age(today))

    async def _save(self) -> None:
        visit, entry = self._visit, self._row.checked()
        if entry is None or not await twins.may_save(visit, self._child, entry.row):
            return
        child = replace(
            _as_typed(self._child, entry.row, visit.today),
            badge=self._badge.badge,
            help=self._help.read(),
            access=self._access.read(),
        )
        try:
            saved = await visit.app.children.save(self._child, child)
        except Gone:
            self._error.set_text(say(line("child-gone")))
        except Outdated:
            self._error.set_text(say(line("child-changed-elsewhere")))
            self._child = await visit.app.children.find(child.id) or self._child
        else:
            visit.go(paths.CHILDREN, line("child-saved", name=saved.name))


def _as_typed(child: Child, row: Row, today: date) -> Child:
    """The child as typed.

    An emptied field clears its value, and an untouched age keeps its date.
    """
    blank = replace(child, call_me=None, born=None, language=None, group=None)
    if row.age != blank.age(today):
        blank = replace(blank, typed_age=None, typed_on=None)
    return with_row(blank, row, today)


async def _erase(visit: Visit, child: Child) -> None:
    question = line("child-erase-question", name=child.name)
    if await confirm(question, line("child-erase-about"), line("child-erase-yes")):
        ui.notify(say(line("child-erasing")))
        await visit.app.erasure.erase(child.id)
        visit.go(paths.CHILDREN, None if visit.app.erasure.trouble else line("child-erased"))
