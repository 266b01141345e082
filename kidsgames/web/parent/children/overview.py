"""Every child, by group."""

from collections import Counter
from collections.abc import Sequence
from functools import partial
from itertools import groupby

from kidsgames.i18n import line
from kidsgames.model import Child
from kidsgames.web.parent import listing, paths, printing, spreadsheets
from kidsgames.web.parent.damage import offer_after_damage
from kidsgames.web.parent.following import draw
from kidsgames.web.parent.section import Visit, address
from kidsgames.web.parent.widgets import box, card, link, say, title


async def page(visit: Visit) -> None:
    title(line("children-title"), line("children-about"))
    await offer_after_damage(visit)
    await draw(visit, visit.app.children.everyone, partial(_list, visit))


def _list(visit: Visit, everyone: Sequence[Child]) -> None:
    if not everyone:
        with card(line("children-none"), line("children-begin")), box("actions"):
            _ways_to_add(visit)
        return
    with box("actions"):
        _ways_to_add(visit)
        if len(everyone) > 1:
            listing.order_link(visit)
    listing.group_picker(visit, everyone)
    found = listing.in_chosen_order(visit, list(filter(listing.wanted(visit), everyone)))
    sizes = Counter(child.group for child in found)
    for group, members in groupby(listing.page_of(visit, found), lambda child: child.group):
        heading = line("group-size", group=say(listing.group_name(group)), children=sizes[group])
        with card(heading if everyone[-1].group else None), box("children"):
            for child in members:
                to = address(paths.EDIT_CHILD, child=child.id)
                listing.child_entry(
                    child, to, child.call_me, listing.age_in_words(child, visit.today)
                )
    listing.pager(visit, len(found))
    group = listing.chosen_group(visit)
    with box("actions"):
        link(line("children-cards"), address(printing.CARDS, group=group), icon="print")
        link(line("children-csv"), address(spreadsheets.CLASS_LIST, group=group), icon="download")


def _ways_to_add(visit: Visit) -> None:
    add = address(paths.ADD_CHILD, group=listing.chosen_group(visit))
    link(line("child-add"), add, kind="main", icon="add")
    link(line("import-title"), paths.IMPORT, icon="upload_file")
