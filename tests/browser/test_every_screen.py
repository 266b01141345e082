"""Every screen at every size: big enough, nothing cut off or overlapping, and accessible."""

import re
from dataclasses import replace

import pytest

from kidsgames.rules.game import Skip
from kidsgames.rules.hens import Face, Place, Roll
from kidsgames.store import games
from tests.browser.axe import serious_findings
from tests.browser.fitting import faults
from tests.browser.saved import database, enrol, saved_game
from tests.browser.tour import SIZES, tour


@pytest.mark.parametrize(
    ("query", "sizes"),
    [("ages=4,7,5,6&lang=ja", SIZES), ("ages=4,7&lang=en", [(1024, 768), (960, 600), (390, 844)])],
    ids=["ja", "en"],
)
def test_every_screen(new_tablet, query, sizes):
    tablet, found = new_tablet(locale=query[-2:]), []
    for screen in tour(tablet, query):
        tablet.settled()
        for size in reversed(sizes):
            found += [f"{screen} at {size}: {fault}" for fault in faults(tablet, *size)]
        if tablet.data("lang") == "ja":
            latin = re.findall("[A-Za-z]+", tablet.root.inner_text())
            found += [f"{screen}: Latin word {word}" for word in latin if word != "English"]
        else:
            found += [f"{screen}: {finding}" for finding in serious_findings(tablet.page)]
    assert not found, "\n".join(found)


HOLD = """(element, share) => element.getAnimations().forEach((animation) => {
    animation.pause();
    animation.currentTime = share * animation.effect.getComputedTiming().endTime;
})"""
CRAWL = """(element) => element.getAnimations().forEach((animation) => {
    animation.playbackRate = 1e-6;
    animation.play();
})"""


@pytest.mark.moving
def test_the_turn_banner_is_judged_at_its_fullest_and_not_as_it_fades(tablet):
    tablet.start("hens?ages=7,7&first=0")
    tablet.page.add_style_tag(content=".backdrop, .straw { display: none }")  # axe gives up on them
    banner = tablet["turn-banner"]
    banner.evaluate(HOLD, 0.5)
    assert banner.is_visible()
    assert serious_findings(tablet.page) == []
    banner.evaluate(HOLD, 0.94)
    assert "color-contrast" in serious_findings(tablet.page)[0]
    banner.evaluate(CRAWL)
    assert serious_findings(tablet.page) == []


LONG_NAMES = ["Maximiliana-Wilhelmina Examplesworth", "じゅげむ じゅげむ ごこうの すりきれ"] * 2


@pytest.mark.parametrize("together", [False, True])
def test_crowded_screens(new_tablet, own_server, together):
    """Long names, a whole class to choose from, and thirty eggs in one pair of hands."""
    tablet, found = new_tablet(on=own_server), []

    def check(screen):
        tablet.settled()
        for size in reversed(SIZES):
            found.extend(f"{screen} at {size}: {fault}" for fault in faults(tablet, *size))

    ids = enrol(own_server, *LONG_NAMES * 8, age=6)
    tablet.open(f"/play/hens?together={int(together)}")
    for child in ids[:4]:
        tablet.tap(f"child-{child}")
    check("wall")
    tablet.tap("next")
    check("names")
    tablet.follow("start", "**/table/*")
    game = saved_game(tablet)
    turns = [(Place(pan), Roll(Face.EGG), Skip(), Skip(), Skip()) for pan in range(11)]
    moves = tuple(move for turn in turns for move in turn)
    progress = game.progress | {"waiting": []}
    with database(own_server) as db:
        games.add(db, start := replace(game, id="crowded", progress=progress), "tablet")
        games.update(db, replace(start, record=replace(game.record, moves=moves)), since=start)
    tablet.open("/table/crowded")
    check("board")
    tablet.win_pan(11, "egg")
    tablet.wait()
    check("win")
    tablet.carry_on()
    check("end")
    assert not found, "\n".join(found)
