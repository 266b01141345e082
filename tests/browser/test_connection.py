"""Reloads, lost Wi-Fi, crashes, and a second view."""

import sys

import pytest
from playwright.sync_api import expect

from tests.browser.proxy import Proxy


def test_two_views_of_one_table_show_and_take_the_same_moves(tablet, new_tablet):
    tablet.start("cats?ages=7,7&first=0")
    other = new_tablet()
    other.page.goto(tablet.page.url)
    other.settled()
    tablet.draw("pink black blue")
    tablet.feed(0, "pink")
    expect(other["titbit-0"]).to_be_hidden()
    other.feed(1, "white")  # touching the pad takes over
    expect(tablet["titbit-1"]).to_be_hidden()
    other.tap("call-1")
    tablet.shows(screen="reveal", version=other.data("version"))
    assert tablet.scores() == [0, 2]


def test_after_kill_9_and_an_upgrade_the_page_comes_back_by_itself_with_every_move(
    new_tablet, own_server
):
    tablet = new_tablet(on=own_server)
    tablet.page.clock.install()
    tablet.start("hens?ages=7,7&first=0")
    tablet.win_pan(0, "egg")
    tablet.carry_on()
    own_server.luck(faces="red")
    for name in ("pan-2", "die", "card-4"):
        tablet.tap(name)
    styles = tablet.page.locator("link[rel=stylesheet]").first
    old_styles = styles.get_attribute("href")
    table, version = tablet.page.url, int(tablet.data("version"))

    own_server.kill()
    expect(tablet["sleeping"]).to_be_visible()
    tablet.shows(ready="false")
    tablet.touch("card-1")
    tablet.live_through(seconds=5)
    assert tablet.page.url == table

    own_server.start(upgraded=True)
    expect(tablet.root).to_have_attribute("data-ready", "true", timeout=10_000)
    expect(tablet["sleeping"]).to_be_hidden()
    tablet.shows(phase="flip", turn=1, version=version + 1)
    expect(tablet["card-4"]).to_have_attribute("data-colour", "red")
    assert tablet.scores() == [1, 0]
    assert styles.get_attribute("href") != old_styles
    tablet.tap("card-0")


def test_a_silent_minute_loses_no_fall_and_replays_no_tap(new_tablet, server):
    tablet = new_tablet()
    tablet.page.clock.install()
    tablet.start("cats?ages=7,7&first=0")
    with Proxy(server.port) as wifi:
        tablet.page.goto(tablet.page.url.replace(server.url, wifi.url))
        tablet.draw("pink black blue")
        wifi.silent = True
        tablet.feed(0, "pink")
        tablet.live_through(seconds=9)
        expect(tablet["sleeping"]).to_be_visible()
        tablet.touch("call-1")
        assert server.give_up_on_pages() > 60
        tablet.live_through(seconds=52)
        assert tablet.page.url.startswith(wifi.url)
        wifi.silent = False
        expect(tablet.root).to_have_attribute("data-ready", "true", timeout=10_000)
        expect(tablet["titbit-0"]).to_have_attribute("data-fallen", "pink")
        tablet.shows(screen="play", phase="feed")


@pytest.mark.parametrize("fault", ["hangs_websockets", "cuts_websockets"])
def test_a_websocket_that_hangs_or_is_cut_falls_back_to_polling(new_tablet, server, fault):
    tablet = new_tablet()
    tablet.start("hens?ages=7,7&first=0")
    with Proxy(server.port) as wifi:
        setattr(wifi, fault, True)
        with tablet.page.expect_request(lambda request: "polling" in request.url):
            tablet.page.goto(tablet.page.url.replace(server.url, wifi.url))
        tablet.tap("pan-0")
        tablet.shows(phase="roll")
        server.luck(faces="red")
        tablet.tap("die")
        tablet.shows(phase="flip")


def test_the_door_waits_for_the_server_and_never_opens_the_error_page(new_tablet, server):
    tablet = new_tablet()
    tablet.open("/")
    tablet.page.route("**/healthz", lambda route: route.abort())
    tablet.hold("door")
    expect(tablet["sleeping"]).to_be_visible()
    assert tablet.page.url == server.url + "/"
    tablet.page.unroute("**/healthz")
    tablet.page.wait_for_url("**/parent")


def test_a_tablet_that_slept_catches_up_and_is_not_reloaded(new_tablet, tablet, server):
    tablet.page.clock.install()
    tablet.start("hens?ages=7,7&first=0")
    other = new_tablet()
    other.page.goto(tablet.page.url)
    other.tap("pan-1")
    tablet.shows(phase="roll")
    tablet.page.evaluate("window.sameDocument = true")
    tablet.page.clock.pause_at(tablet.page.evaluate("Date.now() / 1000") + 2)
    server.give_up_on_pages()
    tablet.until("'offline' in document.documentElement.dataset")
    other.page.reload()
    server.luck(faces="red")
    other.tap("die")
    tablet.shows(phase="roll", ready="false")
    tablet.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    tablet.shows(phase="flip")
    tablet.page.clock.resume()
    tablet.shows(ready="true")
    tablet.tap("card-0")
    assert tablet.page.evaluate("window.sameDocument")

    # Only if the server no longer has what it missed does it load the game again.
    other.page.close()
    with tablet.page.expect_event("load"):
        server._rig("lose-a-message")
    expect(tablet["card-0"]).to_have_attribute("data-colour", "red")


@pytest.mark.skipif(sys.platform != "linux", reason="needs prlimit")
def test_on_a_full_disk_the_hen_sleeps_until_there_is_room(new_tablet, own_server):
    import resource

    def limit_files_to(size):
        resource.prlimit(own_server.process.pid, resource.RLIMIT_FSIZE, (size, -1))

    tablet = new_tablet(on=own_server)
    tablet.start("hens?ages=7,7&first=0")
    limit_files_to(4000)
    tablet.tap("pan-0")
    expect(tablet["sleeping"]).to_contain_text("is full, or can't be written to")
    expect(tablet["sleeping"]).to_be_visible()
    tablet.shows(phase="place", ready="false")
    assert "A move was not saved" in own_server.log
    limit_files_to(-1)
    tablet.wait()
    tablet.tap("pan-1")
    tablet.shows(phase="roll")
