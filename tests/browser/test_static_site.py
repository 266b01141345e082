"""The site that needs no computer. Python is slow to start in it, so the tests share one device.

The last test to use that device leaves it with nothing stored, and Python not yet started.
"""

import pytest
from playwright.sync_api import expect

from kidsgames.store import restoring
from tests.browser import static_site
from tests.browser.axe import serious_findings
from tests.browser.promises.script import Script, read
from tests.browser.static_site import PythonsClock, StaticHost, wait_until_awake
from tests.browser.tablet import Tablet

SCREEN = {"viewport": {"width": 1024, "height": 768}, "has_touch": True, "reduced_motion": "reduce"}
WATCH = """
    window.clips = [];
    window.progress = new Set();
    addEventListener("clip", (event) => clips.push(event.detail));
    new MutationObserver(([{ target }]) => target.checkVisibility() && progress.add(target.value))
        .observe(document, { subtree: true, attributeFilter: ["value"] });
"""
# Chromium asks for its quota again only once it has used the room that it last heard of.
USE_UP_THE_ROOM = """() => new Promise((done) => {
    const opening = indexedDB.open("filler");
    opening.onupgradeneeded = () => opening.result.createObjectStore("filler");
    opening.onsuccess = function fill() {
        const writing = opening.result.transaction("filler", "readwrite");
        writing.objectStore("filler").put(new Blob([new Uint8Array(1e6)]), 0);
        [writing.oncomplete, writing.onabort] = [fill, () => done()];
    };
})"""


class Device:
    """A browser's storage, and its newest tab."""

    def __init__(self, context, host):
        self.context, self.host, self.faults = context, host, []
        context.add_init_script(WATCH)
        context.on("weberror", lambda event: self.faults.append(event.error))
        context.on("console", lambda m: "Traceback" in m.text and self.faults.append(m.text))
        context.on("request", self._stays_at_home)

    def _stays_at_home(self, request):
        if request.url.startswith("http") and not request.url.startswith(self.host.url):
            self.faults.append(request.url)

    def new_tab(self, address=""):
        self.tablet = Tablet(self.context.new_page(), None)
        self.tablet.page.goto(self.host.url + address)
        return self.tablet

    def start(self, link):
        self.tablet.page.evaluate("link => (location.hash = `/play/${link}`)", link)
        expect(self.tablet["start"]).to_be_visible()
        self.tablet.follow("start", "**/#/table/*")
        return self.tablet


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    built = static_site.build(folder := tmp_path_factory.mktemp("site"))
    assert built.returncode == 0, built.stderr
    return folder


@pytest.fixture(scope="module")
def installed(browser, site):
    """It has visited once, and the host has been stopped."""
    with browser.new_context(**SCREEN) as context:
        with StaticHost(site) as host:
            device = Device(context, host)
            tablet = device.new_tab()
            tablet.page.wait_for_selector("html[data-installed=true]", state="attached")
            device.progress = tablet.page.evaluate("[...progress]")
        wait_until_awake(tablet)
        yield device


@pytest.fixture
def device(installed):
    yield installed
    assert not installed.faults


def test_the_first_visit_shows_its_progress_and_finds_every_file(device):
    assert any(0 < each < 100 for each in device.progress)
    assert not device.host.missing


def test_a_move_that_full_storage_refuses_is_not_shown(device):
    tablet = device.tablet
    quota = {"origin": tablet.page.evaluate("origin")}
    tablet.devtools.send("Storage.overrideQuotaForOrigin", quota | {"quotaSize": 45_000_000})
    device.start("hens?ages=7,7&first=0&lang=ja").skip_intro()
    tablet.devtools.send("Storage.overrideQuotaForOrigin", quota | {"quotaSize": 1})
    tablet.page.evaluate(USE_UP_THE_ROOM)
    tablet.tap("pan-2")
    expect(tablet["sleeping"]).to_contain_text("いっぱい")
    assert tablet.data("phase") == "place"
    tablet.devtools.send("Storage.overrideQuotaForOrigin", quota)
    expect(tablet["sleeping"]).to_be_hidden()
    tablet.tap("pan-2")
    tablet.shows(phase="roll")


def test_a_game_is_played_through_a_second_and_a_closed_tab_to_the_feast(device):
    """Nobody can rig this die, so nothing here may depend on what it shows."""
    tablet = device.start("hens?ages=5&first=0&pans=6&minutes=0.1&lang=en")
    tablet.until("clips.some((clip) => clip.startsWith('en/'))")
    tablet.skip_intro()
    tablet.tap("pan-2")
    before, address = read(tablet.page), tablet.page.url
    second = device.new_tab()
    expect(tablet["stopped"]).to_contain_text("another tab", use_inner_text=True)
    second.page.close()
    tablet.page.close()

    tablet = device.new_tab()
    wait_until_awake(tablet)
    clock = PythonsClock(tablet.page)
    tablet.follow("carry-on", address)
    after = read(tablet.page)
    assert all(after[hook] == before[hook] for hook in ("phase", "turn", "pans", "scores"))
    script = Script(tablet.page, lambda: clock.advance(5))
    assert script.finish()["phase"] == "over"
    assert {"die", "answer"} <= script.pressed


def test_an_upgrade_waits_for_the_first_page_and_fetches_only_what_changed(device, site):
    tablet = device.start("cats?ages=5,7&first=0&lang=en")
    address = tablet.page.url
    newer = (site / "service-worker.js").read_bytes().replace(b"<body>", b"<body data-newer>")
    with StaticHost(site, device.host.port) as host:
        host.replaced["service-worker.js"] = newer
        tablet.page.evaluate(
            "async () => (window.ours = await navigator.serviceWorker.ready).update()"
        )
        tablet.until("ours.waiting !== null")
    assert set(host.asked) == {"service-worker.js"}
    tablet.tap("next")
    assert tablet.page.evaluate("ours.waiting !== null")
    tablet.page.evaluate("location.hash = '/'")
    tablet.page.wait_for_selector("body[data-newer] .page")
    wait_until_awake(tablet)
    links = tablet["carry-on"].evaluate_all("links => links.map((link) => link.pathname)")
    assert address.partition("#")[2] in links


def test_a_bad_link_says_why_and_leads_home(device):
    tablet = device.tablet
    tablet.page.evaluate("location.hash = '/play/hens?ages=x'")
    expect(tablet["cause"]).to_contain_text('"ages" must be')
    tablet.follow("home", "**/#/")


def answer_at_the_door(tablet, off_by=0):
    tablet.page.evaluate("location.hash = '/'")
    expect(tablet["door"]).to_be_visible()
    tablet.hold("door")
    for digit in str(static_site.product_in(tablet["question"].inner_text()) + off_by):
        tablet.tap(f"digit-{digit}")


def test_a_grown_up_reads_the_card_saves_a_backup_and_forgets_everything(device, tmp_path):
    tablet = device.start("questions?ages=4")
    answer_at_the_door(tablet, off_by=1)
    expect(tablet["play-hens"]).to_be_visible()
    answer_at_the_door(tablet)
    expect(tablet["player"].first).to_contain_text("One thing to try")
    assert not serious_findings(tablet.page)

    tablet["save-backup"].scroll_into_view_if_needed()
    with tablet.page.expect_download() as download:
        tablet.tap("save-backup")
    assert restoring.check(download.value.path(), tmp_path).games

    tablet.tap("forget-everything")
    tablet.settled()
    with tablet.page.expect_event("load"):
        tablet.touch("confirm")
    expect(tablet["play-hens"]).to_be_visible()
    assert not tablet["carry-on"].count()
    storage = tablet.script("standalone/storage")
    name = f"kidsgames {static_site.PATH}"
    assert (
        storage.evaluate("async (it, name) => (await it.openDatabase(name)).stored.length", name)
        == 0
    )


@pytest.mark.parametrize(
    ("lack", "words"),
    [
        ("delete window.WebAssembly", "too old"),
        ("delete Navigator.prototype.serviceWorker", "https://"),
        ("", "could not be put on this device"),
    ],
)
def test_a_browser_that_cannot_play_is_told_why(browser, site, lack, words):
    with browser.new_context(**SCREEN) as context, StaticHost(site) as host:
        host.replaced["runtime/python.json"] = b"not what was built"
        context.add_init_script(lack)
        tablet = Device(context, host).new_tab()
        expect(tablet["stopped"]).to_contain_text(words, use_inner_text=True)
        expect(tablet["stopped"]).to_be_visible()


def test_the_site_is_small_and_has_its_licences(site):
    assert sum(file.stat().st_size for file in site.rglob("*.*")) < 40_000_000
    licences = (site / "licences.txt").read_text("utf-8")
    for words in ("Mozilla Public License Version 2.0", "SIL OPEN FONT LICENSE", "pydantic_core"):
        assert words in licences


def test_a_build_writes_over_nobodys_files(tmp_path):
    (tmp_path / "index.html").write_text("mine")
    assert "index.html is in the way" in static_site.build(tmp_path).stderr
    assert (tmp_path / "index.html").read_text() == "mine"
