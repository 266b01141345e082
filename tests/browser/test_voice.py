"""Languages, and what the loudspeaker does."""

import pytest
from playwright.sync_api import expect

from tests.browser.corners import at_once, put_up

pytestmark = pytest.mark.speaking

LISTEN = """
    window.clips = []; window.mostAtOnce = 0; window.effects = 0;
    const sounding = new Set(), { stop } = AudioScheduledSourceNode.prototype;
    const startBuffer = AudioBufferSourceNode.prototype.start;
    AudioBufferSourceNode.prototype.start = function (...when) {
        if (when.length) effects += 1;
        else mostAtOnce = Math.max(mostAtOnce, sounding.add(this).size);
        this.addEventListener("ended", () => sounding.delete(this));
        startBuffer.apply(this, when);
    };
    AudioScheduledSourceNode.prototype.stop = function (...when) {
        sounding.delete(this);
        stop.apply(this, when);
    };
    addEventListener("clip", (event) => clips.push(event.detail));
"""


@pytest.fixture
def tablet(tablet):
    tablet.page.add_init_script(LISTEN)
    return tablet


def hear(tablet, *expected):
    """Exactly these clips since the last time, in this order."""
    tablet.page.wait_for_function("last => clips.includes(last)", arg=expected[-1])
    assert tablet.page.evaluate("clips.splice(0)") == list(expected)


def test_each_child_hears_and_sees_their_own_language(tablet):
    fetched = []
    tablet.start("hens?ages=5,5&lang=ja,en", skip_intro=False)
    tablet.until("clips.splice(0).includes('ja/hens-story-1')")
    tablet.page.on("request", lambda r: r.url.endswith(".mp3") and fetched.append(r.url))
    tablet.tap("next")
    tablet.until("clips.splice(0).includes('ja/hens-who-starts')")
    tablet.tap("next")
    hear(tablet, "ja/turn-rabbit", "ja/hens-rule", "ja/pick-pan")
    expect(tablet.page.locator("html")).to_have_attribute("lang", "ja")
    expect(tablet.page.locator(".words")).to_have_text("フライパンを えらんでね")
    tablet.server.luck(faces="egg")
    tablet.tap("pan-1")
    hear(tablet, "ja/hens-rule-remember", "ja/roll-die")
    tablet.tap("die")
    hear(tablet, "ja/lucky-egg")
    tablet.wait()
    hear(tablet, "en/turn-bear", "en/pick-pan")
    right = put_up(tablet, "count", 1, 1)
    hear(tablet, "ja/how-many-hens", "en/how-many-hens")
    at_once(tablet, {1: f"answer-{right[1]}"})
    tablet.wait()
    hear(tablet, "en/animal-bear", f"en/amount-{right[1]}-hens")
    tablet.skip_questions()
    expect(tablet.page.locator("html")).to_have_attribute("lang", "en")
    expect(tablet.page.locator(".words")).to_have_text("Pick a pan!")

    assert len(fetched) == len(set(fetched))
    assert tablet.page.evaluate("mostAtOnce") == 1
    assert tablet.page.evaluate("effects") > 0


def test_say_it_again_and_mute(tablet):
    tablet.start("hens?ages=7,7&first=0")
    tablet.tap("pan-0")
    tablet.page.wait_for_function("clips.splice(0).includes('en/roll-die')")
    tablet.settled()
    tablet.touch("say-again")
    hear(tablet, "en/hens-rule-remember", "en/roll-die")
    tablet.touch("mute")
    tablet.page.reload()
    expect(tablet["mute"]).to_have_attribute("aria-pressed", "true")
    tablet.server.luck(faces="blue")
    tablet.tap("die")
    tablet.settled()
    assert tablet.page.evaluate("[clips, effects]") == [[], 0]
    tablet.touch("mute")
    hear(tablet, "en/find-hens-blue-1")


def test_a_page_out_of_sight_rests_its_loudspeaker_and_speaks_on_coming_back(tablet):
    hide = """(value) => {
        Object.defineProperty(document, "hidden", { value, configurable: true });
        document.dispatchEvent(new Event("visibilitychange"));
    }"""
    tablet.page.add_init_script(
        "AudioContext = class extends AudioContext { constructor() { window.speaker = super(); } }"
    )
    tablet.start("hens?ages=7,7&first=0")
    tablet.until("clips.includes('en/pick-pan')")  # so that no clip is still on its way
    tablet.page.evaluate(hide, True)
    tablet.until("speaker.state === 'suspended' && clips.splice(0)")
    tablet.tap("pan-0")
    assert tablet.page.evaluate("[speaker.state, clips]") == ["suspended", []]
    tablet.page.evaluate(hide, False)
    hear(tablet, "en/hens-rule-remember", "en/roll-die")


@pytest.mark.parametrize("fault", ["no clips", "no audio"])
def test_play_goes_on_when_sound_fails(tablet, fault):
    if fault == "no clips":
        tablet.page.route("**/*.mp3", lambda route: route.fulfill(status=404, body="gone"))
    else:
        tablet.page.add_init_script("window.AudioContext = undefined")
    tablet.start("hens?ages=7,7&first=0")
    tablet.win_pan(0)
    assert (tablet.scores(), tablet.page.evaluate("clips")) == ([1, 0], [])


def test_the_language_starts_from_the_browsers_and_is_remembered(new_tablet):
    tablet = new_tablet(locale="ja-JP")
    tablet.open("/")
    expect(tablet["play-hens"]).to_have_text("にわとり さがし")
    tablet.follow("language", "**/?lang=en")
    tablet.open("/play/cats")
    expect(tablet.page.locator("html")).to_have_attribute("lang", "en")
    expect(tablet.page.locator(".title")).to_have_text("Who is playing?")
