"""Games that version 0.1 saved at every sort of moment open where they stopped.

moments.json has what that version's own pages showed for each game in moments.sqlite3.
"""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.promises.script import read
from tests.server import ROOT

MOMENTS = json.loads((ROOT / "tests/store/kept/moments.json").read_text(encoding="utf-8"))
SHOWN = ("game", "phase", "turn", "screen", "scores", "pans", "cards", "titbits")
OFFERS = ("hint", "peek", "die", "hide", "draw", "call", "colour", "again")


def wind_until(tablet, **wanted):
    for _ in range(10):
        tablet.settled()
        if wanted.items() <= read(tablet.page).items():
            return
        tablet.wait_in_a_lesson()
    raise AssertionError(f"never {wanted}")


@pytest.mark.parametrize("game", ["hens", "cats"])
def test_each_game_is_where_it_was(tablet, server, game):
    for name, kept in MOMENTS.items():
        if kept["game"] != game:
            continue
        tablet.page.goto(f"{server.url}/table/{kept['id']}")
        if kept["phase"] == "feed" and read(tablet.page)["screen"] == "reveal":
            wind_until(tablet, screen="play")  # a fresh look at the titbits, after so long a break
        now = read(tablet.page)
        now["scores"] = kept["scores"] and now["scores"]  # it kept only those that could be seen
        if kept["screen"] == "count":  # the board is now in view behind a turn's question
            now["pans"] = kept["pans"]
        assert {key: now[key] for key in SHOWN} == {key: kept[key] for key in SHOWN}, name
        offers = sorted(each for each in now["live"] if each.partition("-")[0] in OFFERS)
        assert offers == kept["offers"], name
        if "master" in name:
            for titbit in ("titbit-0", "titbit-1"):
                expect(tablet[titbit]).to_have_attribute("data-moving", "true")
        if "stand-in" in name:
            wind_until(tablet, phase={"hens": "roll", "cats": "look"}[game])
        if "record" in kept:
            assert tablet.record() == kept["record"], name


def test_the_lesson_carries_on(new_tablet, server):
    def paired(number):
        tablet = new_tablet(peer=f"192.0.2.{number + 1}")
        cookie = {"name": "tablet", "value": f"kept-tablet-{number}".ljust(22, "-")}
        tablet.page.context.add_cookies([cookie | {"url": server.url}])
        tablet.open("/")
        return tablet

    playing = paired(0)
    assert playing.page.url.endswith(MOMENTS["hens in the lesson"]["id"])
    playing.tap("card-4")
    assert read(playing.page)["cards"] == {"card-0": "red", "card-4": "red"}
    gathering = paired(1)
    for name in ("Dee Sample", "Eli Sample"):
        expect(gathering.page.get_by_text(name)).to_be_visible()
    gathering.follow("start", "**/table/*")
    assert read(gathering.page)["game"] == "hens"
