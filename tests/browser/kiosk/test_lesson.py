"""A teacher, 28 children and six tablets."""

from datetime import datetime, timedelta

import pytest
from playwright.sync_api import expect

from tests.browser.kiosk.school import assert_usable, called, pair, saved_lesson
from tests.browser.saved import saved_game

PICTURES = ["Sun", "Moon", "Star", "Flower", "Apple", "Cloud"]


def sit_down(*tablets):
    for tablet in tablets:
        tablet.settled()
        tablet.touch("start")
    for tablet in tablets:
        tablet.page.wait_for_url("**/table/*")
    for tablet in tablets:
        tablet.settled()
        tablet.skip_intro()


def moves(tablet):
    return [move.type for move in saved_game(tablet).record.moves]


def test_a_lesson_from_pairing_to_finishing_on_time(teacher, new_tablet, server):
    sun, moon, star, flower, apple, cloud = tablets = pair(teacher, new_tablet, 6)
    assert [tablet["picture"].get_attribute("aria-label") for tablet in tablets] == PICTURES

    # Deal. One child is away, and two change places. That holds when a second is away.
    teacher.open("lesson")
    teacher.page.get_by_text("Who is away?").click()
    teacher.page.get_by_role("checkbox", name="Acorn").click()
    expect(teacher.child("Acorn")).to_have_count(0)
    both = [teacher.child(name).element_handle() for name in ("Daisy", "Berry")]
    teacher.page.evaluate("both => both.forEach((name) => name.click())", both)  # no time to redraw
    expect(teacher.card("Sun")).to_contain_text("Berry")
    teacher.page.get_by_role("checkbox", name="Dill").click()
    expect(teacher.child("Dill")).to_have_count(0)
    star.page.goto("about:blank")
    expect(teacher.card("Star")).to_contain_text("Offline")
    star.open("/")
    expect(teacher.card("Star")).not_to_contain_text("Offline")
    teacher.press("Start the lesson")
    assert called(sun) == ["Berry", "Ginger", "Juniper", "Maple"]
    assert [len(called(tablet)) for tablet in tablets] == [4] * 6
    assert len(saved_lesson(server).line) == 2

    # Play, mute and pause.
    sit_down(*tablets)
    moon.win_pan(0)
    expect(teacher.card("Moon").locator(".pupil .quiet")).to_have_text(["1", "0", "0", "0"])
    teacher.press("Mute all")
    teacher.press("Pause all")
    for tablet in tablets:
        tablet.shows(paused="true", hushed="true", ready="false")
    expect(sun["paused"]).to_be_visible()
    server.advance(100)
    assert (moon.data("screen"), sun.data("screen")) == ("reveal", "play")

    # Cloud's battery dies. Its game waits for the next tablet that is free.
    lost_game, beat = cloud.page.url, sun.data("beat")
    cloud.page.goto("about:blank")
    expect(teacher.card("Cloud")).to_contain_text("Offline")
    teacher.press("Move", teacher.card("Cloud"))
    teacher.confirm("The next that is free")
    teacher.sees("Waiting for a free tablet")
    assert sun.data("beat") == beat  # the other tablets have had nothing to redraw

    # The server restarts, and all is as it was.
    tablets.remove(cloud)
    for tablet in tablets:
        tablet.page.evaluate("window.before = true")
    teacher.page.goto("about:blank")
    server.kill()
    server.start()
    for tablet in tablets:
        tablet.until("!window.before && document.querySelector('[data-paused]') !== null")
        tablet.settled()
    assert moon.scores() == [1, 0, 0, 0]
    teacher.sign_in().open("")
    teacher.press("Carry on")
    sun.shows(ready="true")

    # Two tables are ended. One takes the lost game, and one the children who have not played.
    waiting = saved_lesson(server).line
    for tablet, name in ((apple, "Apple"), (flower, "Flower")):
        teacher.press("End game", teacher.card(name))
        teacher.confirm("End game")
        tablet.shows(phase="over")
        tablet.carry_on()
        tablet.follow("again", lost_game if tablet is apple else f"{server.url}/")
    assert len(called(flower)) == 4
    assert saved_lesson(server).party_at(3).children[:2] == waiting

    # Finish by: the stop, the counting, and all on time.
    finish = (datetime.now() + timedelta(minutes=7)).strftime("%H:%M")
    teacher.fill({"Finish by": finish[:-1]})
    teacher.press("Set")
    teacher.sees("Give the time as hours and minutes")
    teacher.fill({"Finish by": finish})
    teacher.press("Set")
    teacher.sees(f"over by {finish}")
    teacher.fill({"Finish by": (datetime.now() + timedelta(minutes=2)).strftime("%H:%M")})
    teacher.press("Set")
    teacher.confirm("Cancel")
    expect(teacher.field("Finish by")).to_have_value(finish)
    left = saved_lesson(server).finish.seconds
    server.advance(left - 45)
    moon.shows(phase="over", screen="count")
    assert moves(moon)[-1] == "stop"
    server.advance(45)
    moon.shows(screen="end")
    assert saved_game(moon).over
    server.advance(31)
    for tablet in tablets:
        expect(tablet.page.get_by_text("This tablet is having a rest.")).to_be_visible()
    teacher.sees("Time is up")
    teacher.press("End the lesson")
    teacher.confirm("End the lesson")
    teacher.sees("How the lesson went")
    expect(sun["play-hens"]).to_be_visible()


@pytest.mark.speaking
def test_one_tablet_with_the_teacher_on_a_phone(teacher, new_tablet, server):
    (sun,) = pair(teacher, new_tablet, 1)
    for page in (teacher.page, sun.page):
        page.set_viewport_size({"width": 390, "height": 844})
    assert_usable(teacher.page)
    teacher.open("lesson")
    teacher.page.get_by_text("Who is away?").click()
    teacher.page.get_by_role("checkbox", name="Dill").click()
    expect(teacher.child("Dill")).to_have_count(0)
    teacher.child("Acorn").click()
    teacher.press("Move here")
    expect(teacher.card("Sun").locator(".pupil")).to_have_count(3)
    teacher.fill({"Finish by": (datetime.now() - timedelta(minutes=5)).strftime("%H:%M")})
    teacher.press("Start the lesson")
    teacher.sees("has already passed")
    assert_usable(teacher.page)
    teacher.fill({"Finish by": ""})
    teacher.press("Start the lesson")
    assert called(sun) == ["Daisy", "Ginger", "Juniper"]
    assert_usable(sun.page)

    # Dill comes late and takes the free seat. Juniper is fetched, and the next in line has hers.
    teacher.sees("Pause all")
    teacher.page.get_by_text("Who is away?").click()
    expect(teacher.page.get_by_role("checkbox", checked=True)).to_have_text(["Dill"])
    for name in ("Dill", "Juniper"):
        teacher.page.get_by_role("checkbox", name=name).click()
    expect(sun.page.locator(".called .name")).to_have_text(["Daisy", "Ginger", "Dill", "Maple"])
    expect(teacher.page.get_by_role("checkbox", checked=True)).to_have_text(["Juniper"])
    sit_down(sun)

    server._rig("later", seconds=200)
    server.advance(40)
    teacher.sees("Resting")  # so the page has been updated since the clock moved
    assert_usable(teacher.page)
    server._rig("later", seconds=100)
    teacher.sees("Enter your PIN")
    sun.tap("next")
    sun.shows(ready="true")

    # Muted, it says nothing. Paused, it says so.
    teacher.sign_in().open("")
    teacher.press("Mute all")
    sun.shows(hushed="true")
    sun.page.evaluate("window.clips = []; addEventListener('clip', (e) => clips.push(e.detail))")
    sun.tap("pan-0")
    teacher.press("Sound on")
    teacher.press("Pause all")
    sun.until("clips.includes('en/look-up')")
    assert sun.page.evaluate("clips") == ["en/look-up"]
    assert_usable(sun.page)

    game = sun.page.url
    sun.open("/play/cats")
    assert sun.page.url == game
    teacher.open("devices")
    teacher.press("Unpair")
    expect(sun["play-hens"]).to_be_visible()
    assert "Daisy" not in sun.page.request.get(game).text()
    assert saved_lesson(server).parties[0].tablet is None
