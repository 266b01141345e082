"""Chromium, given an iPad's ways."""

import pytest
from playwright.sync_api import expect

from tests.browser.axe import serious_findings
from tests.browser.kiosk.school import Teacher, called, enrol_class
from tests.browser.promises.script import read

pytestmark = pytest.mark.speaking

# WebKit's rule: no sound before a finger has lifted in this very document.
WEBKITS_RULE = """
    let allowed = false;
    addEventListener("pointerup", () => (allowed = true), true);
    window.AudioContext = class extends AudioContext {
        get state() { return this.started ? super.state : "suspended"; }
        resume() { return (this.started ||= allowed) ? super.resume() : new Promise(() => {}); }
    };
    window.clips = [];
    addEventListener("clip", (event) => clips.push(event.detail));
"""
_A_NEW_IPAD = """
    navigator.audioSession = { type: "auto" };
    window.locks = [];
    navigator.wakeLock.request = async () => {
        locks.push({ released: false, release() { this.released = true; } });
        return locks.at(-1);
    };
"""
_STALLING = """
    window.contexts = [];
    window.AudioContext = class extends AudioContext { constructor() { contexts.push(super()); } };
    window.clips = [];
    addEventListener("clip", (event) => clips.push(event.detail));
"""
_AN_OLD_IPAD = """
    navigator.standalone = false;
    window.Audio = class extends Audio { constructor(url) { window.media = super(url); } };
"""


def test_the_story_waits_for_one_touch_and_is_then_heard_from_its_start(tablet, server):
    tablet.start("hens?ages=4,7", skip_intro=False)
    tablet.page.add_init_script(WEBKITS_RULE)
    tablet.page.reload()
    expect(tablet["next"]).to_have_text("Tap to listen!")
    tablet.shows(screen="explain")
    assert min(tablet["next"].bounding_box()[side] for side in ("width", "height")) > 400
    assert serious_findings(tablet.page) == []
    before = read(tablet.page)
    server.advance(60)
    tablet.tap("next")
    tablet.until("clips.length")
    assert tablet.page.evaluate("clips") == ["en/hens-story-1"]
    assert int(tablet.data("version")) == int(before["version"]) + 1
    tablet.wait()
    tablet.until("clips.includes('en/hens-story-2')")

    tablet.settled()
    with tablet.page.expect_response("**/remember?muted=1*"):
        tablet.touch("mute")
    tablet.page.reload()
    tablet.tap("next")
    tablet.shows(screen="ask")  # a muted page asks for no touch first


def test_one_touch_on_the_first_page_lets_every_later_screen_speak(tablet):
    tablet.page.add_init_script(WEBKITS_RULE)
    tablet.open("/")
    tablet.follow("play-hens", "**/play/hens")
    tablet.until("clips.includes('en/who-plays')")
    tablet.follow("start", "**/table/*")
    tablet.until("clips.includes('en/hens-story-1')")
    assert tablet.data("invited") is None


def test_a_loudspeaker_whose_clock_stopped_in_its_sleep_is_replaced(tablet):
    tablet.page.add_init_script(_STALLING)
    tablet.open("/play/hens")
    tablet.until("clips.length === 1")
    tablet.page.evaluate("Object.defineProperty(contexts[0], 'currentTime', { value: 1 })")
    tablet.touch("say-again")
    tablet.until("contexts.length === 2 && contexts[0].state === 'closed' && clips.length === 3")


def test_voiceover_can_press_what_a_finger_must_hold(tablet):
    tablet.start("hens?ages=7,7&first=0")
    tablet.settled()
    no_size = {"pointerType": "touch", "width": 0.3, "height": 0.3, "button": 0}
    tablet["leave"].dispatch_event("pointerdown", no_size)
    tablet["leave"].dispatch_event("pointerup", no_size)
    tablet.shows(screen="ask")


def test_mute_is_kept_by_a_cookie_that_no_script_has_set(tablet):
    tablet.open("/")
    with tablet.page.expect_response("**/remember?muted=1*"):
        tablet.touch("mute")
    tablet.page.reload()
    expect(tablet["mute"]).to_have_attribute("aria-pressed", "true")
    assert tablet.page.evaluate("document.cookie") == ""


def test_a_lessons_tablet_asks_for_one_touch_and_calls_each_party_aloud(new_tablet, own_server):
    enrol_class(own_server)
    teacher, tablet = Teacher(new_tablet(on=own_server)).sign_in(), new_tablet(on=own_server)
    tablet.page.add_init_script(WEBKITS_RULE)
    teacher.switch_on("192.0.2.1")
    tablet.open(teacher.scanned)
    teacher.open("lesson")
    teacher.press("Start the lesson")
    assert len(called(tablet)) == 4
    expect(tablet["start"]).to_be_visible()
    tablet.tap("next")
    tablet.until("clips.includes('en/find-table')")
    expect(tablet["next"]).to_have_count(0)

    tablet.follow("start", "**/table/*")
    tablet.end_early()
    tablet.carry_on()
    tablet.follow("again", own_server.url + "/")
    tablet.until("clips.filter((clip) => clip === 'en/find-table').length === 2")
    expect(tablet["next"]).to_have_count(0)


def test_speech_counts_as_media_and_the_screen_stays_on_until_it_is_left(tablet):
    tablet.page.add_init_script(_A_NEW_IPAD)
    tablet.page.clock.install()
    tablet.start("hens?ages=7,7&first=0")
    tablet.tap("pan-0")
    tablet.until("navigator.audioSession.type === 'playback'")
    tablet.settled()
    tablet.touch("mute")
    tablet.until("navigator.audioSession.type === 'auto'")
    assert tablet.page.evaluate("locks.map((lock) => lock.released)") == [False]
    tablet.page.clock.fast_forward("05:01")
    tablet.until("locks[0].released")


def test_an_older_ipad_is_kept_out_of_silent_mode_by_a_playing_element(tablet):
    tablet.page.add_init_script(_AN_OLD_IPAD)
    tablet.start("hens?ages=7,7&first=0")
    tablet.until("window.media?.duration === 1 && media.loop && !media.paused")
    tablet.settled()
    tablet.touch("mute")
    tablet.until("media.paused")
