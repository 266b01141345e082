"""The children: their list, one child's form, and importing a class list."""

from kidsgames.i18n import line
from kidsgames.web.parent import paths, printing, spreadsheets
from kidsgames.web.parent.children import class_list, editing, overview
from kidsgames.web.parent.section import Section

SECTION = Section(
    line("children-title"),
    "face",
    {
        paths.CHILDREN: overview.page,
        paths.ADD_CHILD: editing.add_page,
        paths.EDIT_CHILD: editing.edit_page,
        paths.IMPORT: class_list.page,
    },
    {printing.CARDS: printing.cards, spreadsheets.CLASS_LIST: spreadsheets.class_list},
)
