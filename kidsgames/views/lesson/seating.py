"""The lesson's seating on a big screen: each tablet's picture over its children's badges."""

from math import ceil

from kidsgames.app.changes import Changed
from kidsgames.i18n import line
from kidsgames.school.lesson import Party
from kidsgames.views.parts import Part, badge_disc, heading, part, picture, root, words
from kidsgames.views.screen import Host, Screen
from kidsgames.views.static_files import Assets
from kidsgames.views.tablet_names import name_of, picture_of

_IN_A_ROW = 12
_LINE_SHOWN = 3 * _IN_A_ROW


class SeatingScreen(Screen):
    """Even a paired tablet may show it. As at a table, one that is not paired sees no names."""

    title = line("seating-title")
    assets = Assets(styles=("seating",), scripts=("names",))
    follows = Changed.LESSON

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._classroom = self.app.classroom

    async def catch_up(self) -> None:
        if lesson := self._classroom.lesson:
            self.language = lesson.language

    def view(self) -> Part:
        lesson = self._classroom.lesson
        if lesson is None:
            caption = heading(line("seating-no-lesson").text(self.language), "caption card")
            return root(
                "seating resting yard", picture("ui/sleeping-hen"), caption, scene="", say=[]
            )
        placed = {party.tablet: party for party in lesson.parties if party.tablet is not None}
        stranded = [c for party in lesson.parties if party.tablet is None for c in party.children]
        waiting = [*stranded, *lesson.in_turn][:_LINE_SHOWN]
        rows = 1 + (len(placed) > 3) + (len(placed) > 8)
        tables = part(
            "tables",
            *(self._table(tablet, placed[tablet]) for tablet in sorted(placed)),
            variables={
                "rows": rows,
                "columns": max(2, ceil(len(placed) / rows)),
                "lines": ceil(len(waiting) / _IN_A_ROW),
            },
        )
        next_up = part(
            "next-up card",
            part("where", picture("ui/wait"), words(line("seating-next").text(self.language))),
            part("who", *map(self._child, waiting)),
        )
        title = heading(line("seating-title").text(self.language), "unseen")
        return root("seating yard", title, tables, next_up if waiting else None, scene="", say=[])

    def _table(self, tablet: int, party: Party) -> Part:
        where = part(
            "where", picture(picture_of(tablet)), words(name_of(tablet).text(self.language), "name")
        )
        return part(
            "seated card",
            where,
            part("who", *map(self._child, party.children)),
            key=str(party.children),
            gathering=party.table is None,
        )

    def _child(self, id: int) -> Part:
        player = self._classroom.players[id]
        name = player.child.shown_name if player.child and self.device.sees_names else ""
        return part("child", badge_disc(player.badge), words(name, "name"))
