"""A paired tablet's page does as the lesson says: it goes to its game, pauses and falls silent."""

from kidsgames.app.lesson.classroom import Classroom
from kidsgames.app.lesson.presence import Presence
from kidsgames.i18n import line
from kidsgames.school.lesson import Lesson
from kidsgames.views.parts import Part, part, picture, words
from kidsgames.web.kiosk.gathering import GatheringPage
from kidsgames.web.shell.page import ChildrensPage


def place_in(lesson: Lesson, tablet: int, path: str) -> str:
    """Where this tablet belongs. Until children are called to it, it may be at another's table."""
    party = lesson.party_at(tablet)
    if not party and any(path.startswith(f"/table/{each.table}/") for each in lesson.parties):
        return path
    return f"/table/{party.table}" if party and party.table else "/"


def lend_to_a_team(page: ChildrensPage, tablet: int, presence: Presence) -> None:
    """The lesson leaves this page alone, but the teacher is told where the tablet is."""

    def arrive() -> None:
        if page.visitor.paired:
            presence.join_a_team(page.wire.id, tablet)

    page.wire.on_connect.append(arrive)
    page.wire.on_disconnect.append(lambda: presence.leave(page.wire.id))


class Follower:
    """A page from before the lesson gets nothing added: it is only sent away when one starts."""

    def __init__(self, page: ChildrensPage, tablet: int, classroom: Classroom) -> None:
        self._page, self._tablet, self._classroom = page, tablet, classroom
        self._path = page.visitor.request.url.path
        self._in_lesson = classroom.lesson is not None and (
            self._path != "/" or isinstance(page, GatheringPage)
        )
        self._leaving_for: str | None = None
        if self._in_lesson and (lesson := classroom.lesson):
            page.styles = (*page.styles, "kiosk")
            page.overlays.append(self._curtain)
            self._obey(lesson)
        page.wire.on_connect.append(self._on_connect)
        page.wire.on_disconnect.append(self._on_disconnect)

    def _follow(self) -> None:
        lesson = self._classroom.lesson
        if lesson is None and not self._in_lesson:
            return
        place = place_in(lesson, self._tablet, self._path) if lesson else "/"
        if lesson and self._in_lesson and place == self._path:
            self._obey(lesson)
        elif place != self._leaving_for:
            self._leaving_for = place
            self._page.go_to(place)

    def _obey(self, lesson: Lesson) -> None:
        page = self._page
        if isinstance(page, GatheringPage):
            page.show(lesson)
        interruption = lesson.paused and line("look-up").clip(page.language)
        page.tell(paused=lesson.paused, hushed=lesson.muted, interruption=interruption)

    def _curtain(self) -> Part:
        lesson = self._classroom.lesson
        caption = words(line("look-up").text(self._page.language), "caption card", role="status")
        hidden = not (lesson and lesson.paused)
        return part(
            "notice curtain yard", picture("ui/paused"), caption, hidden=hidden, testid="paused"
        )

    def _on_connect(self) -> None:
        self._leaving_for = None
        if self._page.visitor.paired:  # unless it was unpaired while it was away
            presence, is_lent = self._classroom.presence, "/seats/" in self._path
            presence.arrive(self._page.wire.id, self._tablet, self._follow, is_lent=is_lent)

    def _on_disconnect(self) -> None:
        self._classroom.presence.leave(self._page.wire.id)
