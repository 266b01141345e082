import pytest

from kidsgames.i18n import Language
from kidsgames.rules.game import GameName
from kidsgames.school.lesson import Lesson, Party
from kidsgames.views.lesson.following import place_in

PLAYING, CALLED_TO, SPARE = range(3)
LESSON = Lesson(
    GameName.HENS, Language.EN, 2, (Party((1, 2), PLAYING, "game"), Party((3, 4), CALLED_TO))
)


@pytest.mark.parametrize(
    ("tablet", "path", "place"),
    [
        (SPARE, "/table/game/seats/1", "/table/game/seats/1"),
        (SPARE, "/table/game/join", "/table/game/join"),
        (SPARE, "/table/game", "/"),
        (SPARE, "/table/over/seats/1", "/"),
        (CALLED_TO, "/table/game/seats/1", "/"),
        (PLAYING, "/table/game/seats/1", "/table/game"),
    ],
)
def test_only_a_spare_tablet_may_take_a_seat_at_one_of_the_lessons_tables(tablet, path, place):
    assert place_in(LESSON, tablet, path) == place
