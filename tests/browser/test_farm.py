import pytest
from playwright.sync_api import expect

from tests.browser.saved import database

pytestmark = pytest.mark.moving

MOVING = "document.getAnimations().filter((each) => each.playState === 'running').length"


def test_a_finished_game_hatches_the_egg_and_the_farm_answers_a_poke_and_dozes_off(
    new_tablet, own_server
):
    tablet = new_tablet(on=own_server)
    page, news = tablet.page, tablet.page.locator("[data-new] .figure > svg")
    page.clock.install()
    tablet.start("hens?ages=7,7&first=0")
    tablet.tap("pan-0")
    tablet.end_early()
    tablet.carry_on()
    tablet.open("/")
    expect(news).to_have_attribute("data-art", "farm/hatchling")
    expect(page.locator("[data-outgrown] > svg")).to_have_attribute("data-art", "farm/egg")
    assert "farm-news" in tablet.data("say")

    tablet.open("/")
    expect(news).to_have_count(0)
    assert "farm-news" not in tablet.data("say")
    gerda = page.locator("[data-poke=cluck]")
    gerda.tap()
    expect(gerda).to_have_attribute("data-poked", "")
    assert page.evaluate(MOVING) > 0
    tablet.live_through(seconds=24)
    tablet.until(f"{MOVING} <= 1")  # the pointing hand may be on its way

    with database(own_server) as db:
        db.executemany("INSERT INTO growth VALUES ('', ?)", [(game,) for game in range(999)])
    page.emulate_media(reduced_motion="reduce")
    tablet.open("/")
    expect(tablet["farm"]).to_have_attribute("data-grown", "300")
    expect(page.locator("[data-new]")).to_have_count(5)
    assert page.evaluate(MOVING) == 0
