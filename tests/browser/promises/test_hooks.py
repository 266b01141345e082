"""script.py, which knows only the documented hooks, finishes both games and Only the questions."""

from dataclasses import replace

import pytest

from kidsgames.settings import Questions
from kidsgames.store import settings
from kidsgames.store.database import borrow
from tests.browser.promises.script import Script, read

pytestmark = pytest.mark.speaking


@pytest.fixture(scope="module", autouse=True)
def few_questions(server):
    """Each costs real seconds here, and test_only_the_questions meets many more."""
    with borrow(server.data) as db:
        settings.save(db, replace(settings.load(db), questions=Questions.FEW))


def finished(tablet, server, link, seconds_a_wait):
    script = Script(tablet.page, lambda: server.advance(seconds_a_wait))
    tablet.page.goto(f"{server.url}/play/{link}")
    script.follow("start")
    return script, script.finish()


@pytest.mark.parametrize(
    ("game", "pressed", "moves"),
    [
        ("hens", {"pan", "die", "card"}, {"place", "roll", "flip"}),
        ("cats", {"hide", "tilt", "yum"}, {"draw", "hide", "feed"}),
    ],
)
def test_a_short_game(tablet, server, game, pressed, moves):
    server.luck(faces="red", titbits="pink pink pink")
    script, end = finished(tablet, server, f"{game}?ages=5&first=0&pans=6&minutes=0.1&lang=en", 5)
    assert (end["game"], end["phase"]) == (game, "over")
    assert int(end["scores"]["score-0"]) > 0
    assert {"explain", "play", "reveal", "count"} <= script.screens
    assert pressed | {"answer"} <= script.pressed
    record = tablet.page.request.get(f"{tablet.page.url}/record.json").json()
    assert record["game"] == game
    assert moves <= {move["type"] for move in record["moves"]}
    script.follow("again")
    tablet.until("document.querySelector('[data-phase=place], [data-phase=draw]') !== null")
    assert read(tablet.page)["game"] == game


def test_only_the_questions(tablet, server):
    script, _ = finished(tablet, server, "questions?ages=3,6&lang=ja,en", 8)
    assert {question.split()[0] for question in script.questions} == {"0", "1"}
    assert len({question.split()[2] for question in script.questions}) > 1
    assert "answer" in script.pressed
