"""A paired tablet does as the lesson says: it goes to its game, pauses and falls silent."""

from contextlib import ExitStack

from kidsgames.app.changes import Changed
from kidsgames.i18n import line
from kidsgames.school.lesson import Lesson
from kidsgames.views.lesson.gathering import GatheringScreen
from kidsgames.views.parts import Part, data_attributes, part, picture, words
from kidsgames.views.screen import Overlay, Screen
from kidsgames.views.static_files import Assets


def place_in(lesson: Lesson, tablet: int, path: str) -> str:
    """The address where this tablet belongs.

    Until children are called to it, it may join a table.
    """
    party = lesson.party_at(tablet)
    if not party and any(path.startswith(f"/table/{each.table}/") for each in lesson.parties):
        return path
    return f"/table/{party.table}" if party and party.table else "/"


class LessonFollower(Overlay):
    """Tells the lesson that the tablet is there, and sends the tablet to its place."""

    def __init__(self, screen: Screen, tablet: int, path: str) -> None:
        self._screen, self._tablet, self._path = screen, tablet, path
        self._classroom = screen.app.classroom
        self.is_in_lesson = self._classroom.lesson is not None and (
            path != "/" or isinstance(screen, GatheringScreen)
        )
        """False for a screen from before the lesson, which is only sent away when one starts."""

    def start(self, cleanup: ExitStack) -> None:
        presence, id = self._classroom.presence, self._screen.id
        presence.arrive(id, self._tablet, self._follow, is_lent="/seats/" in self._path)
        cleanup.callback(presence.leave, id)

    def _follow(self) -> None:
        if lesson := self._classroom.lesson:
            place = place_in(lesson, self._tablet, self._path)
            if place != self._path or not self.is_in_lesson:
                self._screen.go_to(place, replacing=True)
        elif self.is_in_lesson:
            self._screen.go_to("/", replacing=True)


class LentToATeam(Overlay):
    """The lesson leaves a tablet in the class game alone, but tells the teacher where it is."""

    def __init__(self, screen: Screen, tablet: int) -> None:
        self._id, self._tablet, self._presence = screen.id, tablet, screen.app.classroom.presence

    def start(self, cleanup: ExitStack) -> None:
        self._presence.join_a_team(self._id, self._tablet)
        cleanup.callback(self._presence.leave, self._id)


class LessonPause(Overlay):
    """The teacher's Pause all and Mute all."""

    assets = Assets(styles=("kiosk",))

    def __init__(self, screen: Screen) -> None:
        self._screen, self._classroom = screen, screen.app.classroom
        self._drawn = self._paused_and_muted()

    def start(self, cleanup: ExitStack) -> None:
        cleanup.callback(self._screen.app.changes.follow(self._follow, Changed.LESSON))

    def over(self, view: Part) -> Part:
        paused, muted = self._drawn = self._paused_and_muted()
        look_up, language = line("look-up"), self._screen.language
        caption = words(look_up.text(language), "caption card", role="status")
        cover = part(
            "notice curtain yard", picture("ui/paused"), caption, hidden=not paused, testid="paused"
        )
        interruption = paused and look_up.clip(language)
        marks = data_attributes({"paused": paused, "hushed": muted, "interruption": interruption})
        return view.plus(marks, cover)

    def _paused_and_muted(self) -> tuple[bool, bool]:
        lesson = self._classroom.lesson
        return (lesson.paused, lesson.muted) if lesson else (False, False)

    def _follow(self) -> None:
        if self._drawn != self._paused_and_muted():
            self._screen.refresh()
