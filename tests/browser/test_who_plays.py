import pytest
from playwright.sync_api import expect

from kidsgames.settings import Settings
from kidsgames.store import erasing, settings
from tests.browser.fitting import faults
from tests.browser.saved import database, enrol, saved_game
from tests.server import Server

ANOTHER_DEVICE = "192.0.2.7"  # only pretended, by the rigged server
CUT_OFF = """[...document.querySelectorAll(".name")]
    .filter((tag) => tag.scrollWidth > tag.clientWidth
        || tag.scrollHeight > tag.clientHeight * 1.3)
    .map((tag) => tag.textContent)"""


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server")) as running:
        yield running


@pytest.fixture(autouse=True)
def fresh(server):
    enrol(server)
    with database(server) as db:
        settings.save(db, Settings())


def names(tablet):
    return tablet.page.locator(".player:visible .name")


def test_guests_are_added_removed_and_changed_by_tapping_pictures(tablet):
    tablet.open("/play/hens")
    expect(tablet["together"]).to_have_count(0)
    tablet.hold("grown-ups")
    for name in ("add", "add-computer"):
        tablet.tap(name)
    expect(tablet["add"]).to_be_hidden()
    assert list(faults(tablet, 360, 640)) == []  # a small phone
    for name in ("remove-0", "badge-0", "language-1", "age-1", "cake-3"):
        tablet.tap(name)
    expect(names(tablet)).to_have_text(["Panda", "かえるさん", "Fox"])
    expect(tablet["together"]).to_have_attribute("aria-pressed", "true")
    tablet.tap("together")
    tablet.settled()
    tablet.touch("start", times=2)
    tablet.page.wait_for_url("**/table/*")
    tablet.shows(turn=1)  # the youngest
    game = saved_game(tablet)
    seats = [(seat.age, seat.language, seat.computer) for seat in game.seats]
    assert seats == [(5, "en", False), (3, "ja", False), (5, "en", True)]
    assert not game.settings.together
    with database(tablet.server) as db:
        tables = "SELECT count(*) FROM games WHERE tablet = (SELECT tablet FROM games WHERE id = ?)"
        assert db.execute(tables, (game.id,)).fetchone()[0] == 1


def test_a_familys_children_are_already_seated_and_names_stay_text(tablet, server):
    family = ["<b>Pim</b> ${1}`", "ぽむ"]
    ids = enrol(server, *family)
    tablet.open("/play/hens")
    expect(names(tablet)).to_have_text(family)
    tablet.follow("start", "**/table/*")
    expect(tablet.page.locator(".seat > .name")).to_have_text(family)
    assert [seat.child for seat in saved_game(tablet).seats] == ids


def test_another_device_sees_no_names(tablet, new_tablet, server):
    enrol(server, "Pim Example", "Pom Example")
    tablet.start("hens")
    other = new_tablet(peer=ANOTHER_DEVICE)
    for url in (f"{server.url}/play/hens", tablet.page.url):
        assert "Example" not in other.page.goto(url).text()
    other.tap("pan-0")
    assert "Example" not in other.page.content()


def test_a_reload_or_a_long_drop_of_the_wifi_loses_no_choice(tablet, server):
    tablet.open("/play/hens")
    for name in ("age-0", "cake-4", "age-1", "cake-7"):
        tablet.tap(name)
    tablet.tap("apart")
    tablet.page.reload()
    expect(tablet["apart"]).to_have_attribute("aria-pressed", "true")
    tablet.hold("grown-ups")
    tablet.tap("short")
    with tablet.page.expect_event("load"):
        server._rig("lose-a-message")
    tablet.follow("start", "**/table/*")
    game = saved_game(tablet)
    assert ([seat.age for seat in game.seats], game.settings.short) == ([4, 7], True)


def test_left_open_it_drops_an_erased_child_and_starts_with_todays_settings(tablet, server):
    long = ["ちゃちゃまるこ", "Maximiliana Examplesworth"]
    gone, *ids = enrol(server, "Pim Example", *long)
    tablet.open("/play/cats")
    tablet.hold("grown-ups")
    tablet.tap("together")
    with database(server) as db:
        erasing.erase(db, gone)
        settings.save(db, Settings(minutes=5))
    expect(names(tablet)).to_have_text(long)
    assert tablet.page.evaluate(CUT_OFF) == []
    tablet.follow("start", "**/table/*")
    game = saved_game(tablet)
    assert [seat.child for seat in game.seats] == ids
    assert (game.settings.minutes, game.settings.together) == (5, True)


COVERED = """(selector) => [...document.querySelectorAll(selector)].filter((thing) => {
    const a = thing.getBoundingClientRect();
    return [...document.querySelectorAll(".button, .wagon")]
        .map((each) => each.getBoundingClientRect())
        .some((b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom);
}).length"""
SMALLEST_TEXT = """Math.min(...[...document.querySelectorAll(".page div")]
    .filter((each) => each.firstChild?.nodeType === Node.TEXT_NODE && each.checkVisibility())
    .map((each) => parseFloat(getComputedStyle(each).fontSize)))"""


def test_nothing_covers_the_animals_or_the_henhouse_and_captions_can_be_read(tablet):
    def check(scenery):
        assert tablet.page.locator(scenery).count()
        for size in ((390, 844), (844, 390), (360, 640), (768, 1024), (1024, 768)):
            tablet.resize(*size)
            assert tablet.page.evaluate(COVERED, scenery) == 0, size
            assert tablet.page.evaluate(SMALLEST_TEXT) >= 12, size

    tablet.open("/play/cats?ages=3,4,6")
    tablet.hold("grown-ups")
    check(".onlooker")
    tablet.follow("start", "**/table/*")
    tablet.open("/")
    expect(tablet["carry-on"]).to_be_visible()
    check("[data-art*=coop]")
