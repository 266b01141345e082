"""Screens follow one another in one document, and the address and Back keep in step."""

from playwright.sync_api import expect

from tests.browser.kiosk.school import Teacher, enrol_class


def test_from_the_first_page_through_both_games_and_back_nothing_is_loaded_again(tablet, server):
    page, loads = tablet.page, []
    page.on("load", lambda _: loads.append(page.url))
    tablet.open("/")
    tablet.follow("language", "**/?lang=ja")
    tablet.follow("play-cats", "**/play/cats")
    expect(page).to_have_title("ねこの おやつ")
    tablet.follow("start", "**/table/*")
    first = page.url
    tablet.skip_intro()
    tablet.end_early()
    tablet.carry_on()
    tablet.follow("again", lambda url: url != first)
    tablet.skip_intro()
    tablet.draw("pink black blue")
    tablet.feed(0, "pink")  # The second game's board is steered as the first's was.
    second = page.url

    page.go_back()
    tablet.shows(screen="end")
    assert page.url == first
    page.go_forward()
    tablet.shows(phase="feed")
    assert page.url == second

    tablet.hold("leave")
    tablet.follow("home", server.url + "/")
    assert page.evaluate("document.querySelectorAll('link[media=all]').length") == 1
    # The cats' scripts have stopped, so they no longer take the arrow keys.
    arrow = "new KeyboardEvent('keydown', { key: 'ArrowUp', cancelable: true })"
    assert page.evaluate(f"dispatchEvent({arrow})")
    tablet.follow("play-hens", "**/play/hens")
    tablet.follow("start", "**/table/*")
    tablet.skip_intro()
    assert len(loads) == 1

    page.reload()
    tablet.shows(game="hens", screen="play", lang="ja")
    tablet.open("/")
    tablet.shows(lang="ja")


def test_an_address_with_no_screen_is_loaded_and_gets_its_status_code(tablet):
    tablet.open("/")
    tablet["play-hens"].evaluate("link => (link.href = '/table/unknown')")
    with tablet.page.expect_response("**/table/unknown") as answer:
        tablet.touch("play-hens")
    assert answer.value.status == 404


def test_going_on_from_a_projectors_screen_signs_the_teacher_out(new_tablet, own_server):
    enrol_class(own_server)
    players, laptop = new_tablet(on=own_server), new_tablet(on=own_server)
    players.start("hens?ages=7,7", skip_intro=False)
    Teacher(laptop).sign_in()

    def status():
        return laptop.page.request.get(f"{own_server.url}/parent/signed-in", max_redirects=0).status

    laptop.open(f"/table/{players.table}/watch")
    assert status() == 204
    with laptop.page.expect_response("**/remember*"):
        laptop.hold("home")
    assert status() == 303
