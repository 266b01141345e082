"""Whether anyone is playing, which decides if the computer is kept awake."""

from math import inf

from kidsgames.app.lesson.classroom import Classroom
from kidsgames.play.tables import Tables
from kidsgames.school.lesson import Lesson

PLAY_SECONDS = 15 * 60
LESSON_SECONDS = 60 * 60
"""A lesson may be paused for a story or a break, but one left on overnight has been forgotten."""


class RecentPlay:
    """A page that is merely open doesn't count, since staying awake can hold off a screen lock."""

    def __init__(self, tables: Tables, classroom: Classroom) -> None:
        self._tables, self._classroom = tables, classroom
        self._versions: dict[str, int] = {}
        self._lesson: Lesson | None = None
        self._changed_at = -inf

    def poll(self) -> bool:
        """Whether a game or the lesson has changed lately. Call it every few seconds."""
        now, versions = self._tables.clock.now(), self._tables.versions()
        lesson = self._classroom.lesson
        has_moved = any(self._versions.get(id, new) != new for id, new in versions.items())
        if has_moved or lesson != self._lesson:
            self._changed_at = now
        self._versions, self._lesson = versions, lesson
        return now - self._changed_at < (LESSON_SECONDS if lesson else PLAY_SECONDS)
