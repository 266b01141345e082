"""A tablet in a child's hands: real touch events, and only what the page shows."""

import math
from contextlib import suppress

from playwright.sync_api import TimeoutError as PlaywrightTimeout
from playwright.sync_api import expect

from tests.luck import CARDS_OF

expect.set_options(timeout=20_000)

_PAGE = "document.querySelector('.page')"
_SETTLED = """Boolean(document.querySelector('.page[data-ready]'))
    && !document.querySelector('[data-settling]')"""
_CENTRE = """(element) => {
    const box = element.getBoundingClientRect();
    return [box.x + box.width / 2, box.y + box.height / 2];
}"""
_NEXT = "document.querySelector('[data-testid=next]:not([aria-disabled])')"
_INTRO = f"""{_PAGE}.dataset.screen === "play" ? ["play", null, null]
    : {_SETTLED} && {_NEXT}
    && [{_PAGE}.dataset.screen, {_PAGE}.dataset.beat, ({_CENTRE})({_NEXT})]"""


def _named(variable):
    return f"document.querySelector(`[data-testid=${{{variable}}}]`)"


class Tablet:
    def __init__(self, page, server):
        self.page, self.server = page, server
        self.root = page.locator(".page")
        self.devtools = page.context.new_cdp_session(page)
        self._fingers = {}

    def __getitem__(self, name):
        return self.page.get_by_test_id(name)

    def data(self, name):
        return self.page.evaluate(f"{_PAGE}.getAttribute('data-{name}')")

    def until(self, condition, arg=None):
        """Checks on every frame, where `expect` waits longer and longer between looks."""
        return self.page.wait_for_function(f"arg => {condition}", arg=arg, timeout=20_000)

    def shows(self, **attributes):
        for name, value in attributes.items():
            with suppress(PlaywrightTimeout):
                self.until(f"{_PAGE}?.getAttribute('data-{name}') === arg", str(value))
            assert self.data(name) == str(value), name

    def scores(self):
        buttons = self.page.locator("[data-score]").all()
        return [int(button.get_attribute("data-score")) for button in buttons]

    def centre(self, name):
        return self.page.evaluate(f"name => ({_CENTRE})({_named('name')})", name)

    def script(self, name):
        """A handle on what one of the page's own scripts exports."""
        beside = "document.querySelector('link[rel=stylesheet]').href"
        return self.page.evaluate_handle(f"import(new URL('../{name}.js', {beside}))")

    def settled(self):
        self.until(_SETTLED)

    def resize(self, width, height):
        """A table is laid out anew once the server has heard whether the screen is a phone's."""
        self.page.set_viewport_size({"width": width, "height": height})
        if self.root.count():
            self.until(f"'small' in {_PAGE}.dataset === arg", width <= 560 or height <= 480)

    # Fingers

    def finger_down(self, finger, x, y, radius=10):
        kind = "touchMove" if finger in self._fingers else "touchStart"
        self._fingers[finger] = {"id": finger, "x": x, "y": y, "radiusX": radius, "radiusY": radius}
        self._send(kind, list(self._fingers.values()))

    def finger_up(self, finger):
        if finger in self._fingers:
            self._send("touchEnd", [self._fingers.pop(finger)])

    def _send(self, kind, points):
        self.devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    def touch(self, name, times=1):
        """A tap, whether or not it will count."""
        x, y = self.centre(name)
        for _ in range(times):
            if self._fingers:
                self.finger_down(9, x, y)
                self.finger_up(9)
            else:  # both halves at once: a lift sent to a page that is leaving is never answered
                self.page.touchscreen.tap(x, y)

    def tap(self, name):
        """A tap that counts, with the server's answer awaited."""
        live = (
            f"""{_named("arg")}?.matches(":not([aria-disabled])") && {_named("arg")}.offsetParent"""
        )
        self.until(f"{_SETTLED} && Boolean({live})", name)
        self.changing(lambda: self.touch(name))

    def follow(self, name, url):
        self.settled()
        self.until(f"getComputedStyle({_named('arg')}).pointerEvents !== 'none'", name)
        self.touch(name)
        self.page.wait_for_url(url)
        self.settled()

    def hold(self, name):
        self.settled()
        self.finger_down(8, *self.centre(name))
        self.until("document.querySelector('[data-holding]') !== null")
        self.until("document.querySelector('[data-holding]') === null")
        self.finger_up(8)

    def wait(self):
        """Let the table do what it would do next by itself; returns the seconds that stands for."""
        return self.changing(self.server.ring_next)

    def wait_in_a_lesson(self):
        """The lesson looks around every second, so the next timer may not be the table's."""
        self.changing(lambda: self.server.ring_next_at(self.table))

    def live_through(self, seconds):
        """Wind the page's own timers, once `page.clock` is installed, letting it act on each."""
        for _ in range(seconds):
            self.page.clock.fast_forward(1000)

    def changing(self, action):
        beat = self.data("beat")
        result = action()
        self.until(f"{_PAGE}.dataset.beat !== arg", beat)
        return result

    # Either game

    def open(self, path):
        self.page.goto(self.server.url + path)
        self.settled()

    def start(self, link, *, skip_intro=True):
        self.open(f"/play/{link}")
        self.follow("start", "**/table/*")
        if skip_intro:
            self.skip_intro()

    def skip_intro(self):
        """The screen is read once for each tap, since a story may also move on by itself."""
        while True:
            screen, beat, button = self.until(_INTRO).json_value()
            if screen == "play":
                return
            self.page.touchscreen.tap(*button)
            self.until(f"{_PAGE}.dataset.beat !== arg", beat)

    @property
    def table(self):
        return self.page.url.split("/table/")[1].split("/")[0]

    def skip_questions(self):
        if self.data("screen") == "count":
            self.changing(lambda: self.server.skip_questions(self.table))

    def end_early(self):
        self.hold("leave")
        self.tap("stop")

    def record(self):
        return self.page.request.get(f"{self.page.url}/record.json").json()

    def carry_on(self):
        """Sit through reveals and skip the questions, until there is a turn to play or the end."""
        while self.data("screen") not in ("play", "end"):
            self.skip_questions() if self.data("screen") == "count" else self.wait_in_a_lesson()

    # Hens

    def pick_pan(self, pan):
        self.tap(f"pan-{pan}")
        self.skip_questions()

    def win_pan(self, pan, colour="red"):
        self.server.luck(faces=colour)
        eggs = int(self[f"pan-{pan}"].get_attribute("data-eggs"))
        self.pick_pan(pan)
        self.tap("die")
        for card in CARDS_OF.get(colour, [])[:eggs]:
            self.tap(f"card-{card}")
        self.shows(screen="reveal")

    def miss(self, pan, card=1):
        self.server.luck(faces="red")
        self.pick_pan(pan)
        self.tap("die")
        self.tap(f"card-{card}")
        self.shows(screen="reveal")

    # Cats

    def draw(self, titbits="", button="draw"):
        """Draw, look and hide. Returns the colours that were seen."""
        self.server.luck(titbits=titbits)
        self.tap(button)
        seen = [t.get_attribute("data-colour") for t in self.page.locator(".titbit:visible").all()]
        self.tap("hide")
        return seen

    def lean(self, x, y):
        (middle_x, middle_y), box = self.centre("tilt-pad"), self["tilt-pad"].bounding_box()
        reach = box["width"] * 0.45
        self.finger_down(1, middle_x + x * reach, middle_y + y * reach)

    def feed(self, titbit, cat):
        """Steer with the pad until the titbit has fallen."""
        name = f"titbit-{titbit}"
        self.finger_up(1)
        self.until(f"{_named('arg')}.dataset.moving === 'true'", name)
        (x, y), (to_x, to_y) = self.centre(name), self.centre(f"mouth-{cat}")
        distance = math.hypot(to_x - x, to_y - y)
        self.lean((to_x - x) / distance, (to_y - y) / distance)
        self.until(f"'falling' in {_named('arg')}.dataset", name)
        self.finger_up(1)
        self.until(f"!{_named('arg')}.checkVisibility({{ visibilityProperty: true }})", name)

    def feed_all(self, cats):
        for titbit, cat in enumerate(cats):
            self.feed(titbit, cat)
        self.shows(phase="wait")
