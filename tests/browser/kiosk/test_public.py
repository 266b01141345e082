"""A kiosk that nobody minds."""

import pytest
from playwright.sync_api import expect

from tests.browser.kiosk.school import assert_usable
from tests.browser.saved import database

pytestmark = pytest.mark.speaking


def games(server):
    with database(server) as db:
        return db.execute("SELECT count(*) FROM games").fetchone()[0]


def test_a_public_kiosk_starts_afresh_and_keeps_nothing(teacher, tablet, server):
    page = tablet.page
    page.clock.install()
    tablet.open("/play/hens")
    assert "Acorn" in page.content()
    teacher.open("kiosk")
    teacher.choose("Used as", "Public kiosk")
    assert_usable(teacher.page)
    teacher.press("Save")

    # The idle screen is silent, and has no way out. Nor does Back lead anywhere.
    tablet.shows(inviting="fresh", volume="0.5", say="")
    expect(tablet["farm"]).to_have_attribute("data-grown", "300")
    assert [link.get_attribute("href") for link in page.locator("a").all()] == [
        *("/?lang=ja", "/play/hens", "/play/cats", "/play/questions")
    ]
    tablet.follow("language", "**/?lang=ja")
    tablet.follow("play-hens", "**/play/hens")
    assert "Acorn" not in page.content()
    tablet.follow("start", "**/table/*")
    game = page.url
    for _ in range(3):
        page.evaluate("new Promise((done) => ((onpopstate = () => done()), history.back()))")
    assert page.url == game
    tablet.touch("mute")
    expect(tablet["mute"]).to_have_attribute("aria-pressed", "true")

    # A touch answers the question. With none, the next visitor finds everything as new.
    page.clock.fast_forward(60_000)
    assert not tablet["still-playing"].is_visible()
    page.clock.fast_forward(30_000)
    expect(tablet["still-playing"].get_by_text("まだ あそぶ？")).to_be_visible()
    assert_usable(page)
    tablet.touch("keep-playing")
    expect(tablet["still-playing"]).to_be_hidden()
    assert (page.url, games(server)) == (game, 1)
    page.clock.fast_forward(90_000)
    expect(tablet["still-playing"]).to_be_visible()
    visits = []
    page.on("request", lambda asked: asked.is_navigation_request() and visits.append(asked.url))
    page.clock.fast_forward(20_000)
    page.wait_for_url(f"{server.url}/")
    tablet.shows(inviting="fresh", lang="en")
    assert visits == [f"{server.url}/fresh", f"{server.url}/"]
    assert (page.evaluate("document.cookie"), games(server)) == ("", 0)

    tablet.open(game.removeprefix(server.url))
    tablet.shows(inviting="fresh")
    tablet.follow("language", "**/?lang=ja")
    page.clock.fast_forward(90_000)
    page.wait_for_url(f"{server.url}/")
    tablet.shows(lang="en")
