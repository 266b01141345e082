from playwright.sync_api import expect

from kidsgames.school.tablets import KioskSettings
from kidsgames.store import kiosk
from tests.browser.axe import serious_findings
from tests.browser.corners import put_up
from tests.browser.kiosk.school import Teacher, enrol_class, pair
from tests.browser.saved import database
from tests.browser.screens.class_game import winding


def corners(tablet):
    return tablet.page.locator(".corner")


def test_three_children_on_a_tablet_each(new_tablet, own_server):
    def new(*size, **options):
        return new_tablet(*size, on=own_server, **options)

    enrol_class(own_server)
    host, paired = pair(Teacher(new()).sign_in(), new, 2)
    stranger = new((390, 844), peer="192.0.2.99")
    stranger.open("/")
    host.follow("play-hens", "**/play/hens*")
    for name in ("child-1", "child-2", "child-3", "next", "apart"):
        host.tap(name)
    host.follow("start", "**/table/*")
    table, names = host.table, host.page.locator(".taker .name").all_inner_texts()

    # One joins by picture. One that is not paired is shown none, scans, and sees no name.
    expect(paired["join-1"]).to_have_text(names[1])
    expect(stranger["join-1"]).to_have_count(0)
    assert serious_findings(host.page) == []
    paired.follow("join-1", "**/seats/1")
    stranger.open("/table/" + host["join-code"].get_attribute("data-url").partition("/table/")[2])
    expect(stranger["join-1"]).to_be_disabled()
    stranger.follow("join-2", "**/seats/2")
    expect(host.page.locator("[data-taken]")).to_have_count(2)
    assert not any(name in stranger.page.content() for name in names)

    host.tap("next")
    put_up(host, "count", 1, 1, 1)
    for seat, tablet in enumerate((host, paired, stranger)):
        expect(corners(tablet)).to_have_count(1)
        expect(corners(tablet)).to_have_attribute("data-seat", str(seat))

    # One leaves. Its corner falls to the table's own tablet, until its badge is touched again.
    paired.hold("home")
    paired.page.wait_for_url(own_server.url + "/")
    winding(host, until=lambda: corners(host).count() == 2)
    paired["join-1"].wait_for()
    paired.follow("join-1", "**/seats/1")
    expect(corners(host)).to_have_count(1)

    # Whoever presses Play again, all go along, and the children are still themselves.
    host.end_early()
    host.carry_on()
    stranger.follow("again", lambda url: table not in url)
    again = stranger.table.partition("/")[0]
    host.page.wait_for_url(f"**/table/{again}")
    paired.page.wait_for_url(f"**/table/{again}/seats/1")
    with database(own_server) as db:
        players = db.execute("SELECT child_id FROM players WHERE game_id = ?", (again,))
        assert sorted(child for (child,) in players) == [1, 2, 3]
        kiosk.save(db, KioskSettings(public=True))

    # A public kiosk's visitors reach it by none of its addresses.
    for way in ("watch", "join", "seats/2"):
        answer = stranger.page.request.get(f"{own_server.url}/table/{again}/{way}", max_redirects=0)
        assert (answer.status, answer.headers["location"]) == (303, "/")
