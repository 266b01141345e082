import re

import pytest
from playwright.sync_api import expect

from kidsgames.rules.record import parse_record

pytestmark = [pytest.mark.moving, pytest.mark.speaking]


def test_two_children_play_from_the_home_page_to_a_tie_and_again(tablet):
    tablet.open("/")
    tablet.follow("play-hens", "**/play/hens")
    for seat in (0, 1):
        tablet.tap(f"age-{seat}")
        tablet.tap("cake-7")
    tablet.hold("grown-ups")
    tablet.tap("short")
    tablet.follow("start", "**/table/*")
    tablet.shows(screen="explain")
    tablet.tap("next")
    tablet.shows(screen="ask")
    tablet.tap("first-1")
    tablet.shows(game="hens", screen="play", phase="place", turn=1, ready="true")
    assert tablet.page.request.get(f"{tablet.page.url}/record.json").status == 403

    for pan, colour in enumerate(["red", "egg", "blue", "yellow", "green", "egg"]):
        tablet.win_pan(pan, colour)
        expect(tablet[f"pan-{pan}"]).to_have_count(0)
        tablet.carry_on()

    tablet.shows(screen="end", phase="over", ready="false")
    assert tablet.scores() == [6, 6]
    for name in ("winner-0", "winner-1", "score-0", "score-1"):
        expect(tablet[name]).to_be_visible()
    expect(tablet["cheer"]).to_contain_text("Ogle, ogle, ogle - Egg, Egg, Egg!")
    assert parse_record(tablet.record()).replay().view().winners == (0, 1)

    finished = tablet.page.url
    tablet.follow("again", lambda url: url != finished)
    tablet.shows(phase="place")
    assert tablet.scores() == [0, 0]


def test_one_turn_with_a_choice_a_find_and_a_miss(tablet):
    tablet.start("hens?ages=7,7&first=0")
    expect(tablet["turn-banner"]).to_contain_text("Rabbit's turn!")
    eggbert, glowing = tablet.page.locator(".farmer"), ".glows:not([aria-disabled]):visible"
    expect(tablet.page.locator(glowing)).to_have_count(12)
    tablet.server.luck(faces="hen")
    tablet.tap("pan-6")
    expect(tablet.page.locator(glowing)).to_have_attribute("data-testid", "die")
    tablet.tap("die")
    expect(tablet["die"]).to_have_attribute("data-face", "hen")
    tablet.tap("colour-blue")
    pan, farmer = tablet["pan-6"].bounding_box(), eggbert.bounding_box()
    assert abs(farmer["x"] - pan["x"]) < pan["width"] > abs(farmer["y"] - pan["y"])

    wanted = tablet.page.locator(".slot:visible:not([data-found])")
    expect(wanted).to_have_count(3)
    tablet.tap("card-2")
    expect(wanted).to_have_count(2)
    tablet.tap("card-5")
    tablet.shows(screen="reveal", ready="false")
    expect(tablet["card-5"]).to_have_attribute("data-colour", "yellow")
    expect(tablet["card-2"]).to_have_attribute("data-colour", "blue")
    expect(tablet["die"]).to_have_attribute("data-face", "hen")
    tablet.wait()
    tablet.shows(screen="play", turn=1)
    expect(tablet.page.locator("[data-colour]")).to_have_count(0)


def test_no_face_down_colour_reaches_the_browser(tablet):
    tablet.start("hens?ages=7,7&first=0")
    received = []
    tablet.page.on("websocket", lambda socket: socket.on("framereceived", received.append))
    received.append(tablet.page.reload().text())
    tablet.miss(0, card=1)
    backs = [tablet[f"card-{card}"].evaluate("card => card.outerHTML") for card in range(2, 16)]
    assert len({re.sub(r"\d+", "", back) for back in backs}) == 1
    colours = re.findall(r'"data-colour\W+(\w+)', "".join(received))
    assert colours == ["yellow"]


def test_the_chick_points_at_a_card_that_was_shown(tablet):
    tablet.start("hens?ages=7,4&first=0")
    expect(tablet["hint"]).to_be_hidden()
    tablet.miss(0, card=6)
    tablet.wait()
    tablet.server.luck(faces="blue")
    for name in ("pan-0", "die", "hint"):
        tablet.tap(name)
    expect(tablet.page.locator("[data-hinted]")).to_have_attribute("data-testid", "card-6")
    glowing = """(cards) => cards
        .filter((card) => getComputedStyle(card, "::before").visibility === "visible")
        .map((card) => card.dataset.testid)"""
    assert tablet.page.locator(".hen-card").evaluate_all(glowing) == ["card-6"]
