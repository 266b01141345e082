"""A program written for the page hooks that docs/commands.md promises. Never edit it.

It stands for the programs that other people have written, which we can't edit either: if it
fails, mend the product. It knows the documented hooks and `aria-disabled`, and nothing else. It
assumes no number or order of questions, and doesn't mind whether a new screen is a new document.
"""

import math
import time
from collections import Counter
from contextlib import suppress

from playwright.sync_api import Error as PlaywrightError

MOST_STEPS = 1500
IGNORED_SECONDS = 0.4  # Presses are ignored for this long after a screen or a question changes.

_HELPERS = """
    const isShown = (each) => each.checkVisibility({ visibilityProperty: true });
    const all = [...document.querySelectorAll("[data-testid]")];
    const shown = all.filter(isShown);
    const label = (element) => {
        const question = element.closest("[data-question]")?.dataset;
        return question ? [question.seat, question.question, question.skill].join(" ") : "";
    };
"""
_READ = f"""() => {{ {_HELPERS}
    const root = [...document.querySelectorAll("[data-game][data-screen]")].find(isShown);
    if (!root) return null;
    const values = (id, name, among = shown) => Object.fromEntries(among
        .filter((each) => each.dataset.testid.startsWith(id) && name in each.dataset)
        .map((each) => [each.dataset.testid, each.dataset[name]]));
    const live = shown.filter((each) => each.getAttribute("aria-disabled") !== "true");
    const {{ game, phase, turn, version, screen, ready }} = root.dataset;
    return {{
        game, phase, turn, version, screen, ready,
        live: live.map((each) => each.dataset.testid),
        buttons: live.filter((each) => each.dataset.counted !== "true")
            .map((each) => [each.dataset.testid, label(each)]),
        questions: [...document.querySelectorAll("[data-question]")].map(label),
        scores: values("score-", "score", all),
        pans: values("pan-", "eggs"),
        cards: values("card-", "colour"),
        titbits: values("titbit-", "colour"),
        moving: values("titbit-", "moving"),
    }};
}}"""
_BOX = f"""([name, question]) => {{ {_HELPERS}
    const box = shown.find((each) => each.dataset.testid === name && label(each) === question)
        ?.getBoundingClientRect();
    return box && [box.x + box.width / 2, box.y + box.height / 2, box.width];
}}"""


def read(page):
    """What the hooks say now. `live` names the elements that can be seen and are not disabled."""
    return page.wait_for_function(_READ).json_value()


class Script:
    """Plays for every child at one tablet, and guesses its answers.

    It calls `pass_time` when it has nothing to do, so that a test can wind the server's clock.
    """

    def __init__(self, page, pass_time):
        self.page, self._pass_time = page, pass_time
        self.screens, self.pressed, self.questions = set(), set(), set()
        self._tries = Counter()

    def follow(self, name):
        """Presses a button that leads to another address."""
        here = self.page.url
        for _ in range(60):
            with suppress(PlaywrightError):  # The button may have gone with its document.
                self.page.get_by_test_id(name).first.tap(force=True, timeout=2000)
                self.page.wait_for_url(lambda url: url != here, timeout=1000, wait_until="commit")
            if self.page.url != here:
                return
        raise AssertionError(f"{name} led nowhere")

    def finish(self):
        """Plays until Play again is offered, and returns what the hooks say then."""
        fruitless = 0
        for _ in range(MOST_STEPS):
            now = read(self.page)
            self.screens.add(now["screen"])
            self.questions.update(now["questions"])
            if now["screen"] == "end" and "again" in now["live"]:
                return now
            acted = self._act(now, is_stuck=fruitless > 3)
            if self._changes(now, IGNORED_SECONDS if acted else 0.1):
                fruitless = 0
            else:
                fruitless += 1
                self._pass_time()
        raise AssertionError(f"the game never ended: {now}")

    def _act(self, now, is_stuck):
        """Presses whichever useful button it has tried least, so that no habit can trap it."""
        moving = [name for name, obeys in now["moving"].items() if obeys == "true"]
        if moving and now["ready"] == "true":
            self._steer(moving[0])
            return True
        moment = now["screen"], now["phase"], now["turn"]
        buttons = [(*button, moment) for button in _useful(now, is_stuck)]
        if not buttons:
            return False
        name, question, _ = button = min(buttons, key=self._tries.__getitem__)
        self._tries[button] += 1
        if box := self._box(name, question):
            self.page.touchscreen.tap(*box[:2])
            self.pressed.add(name.partition("-")[0])
        return True

    def _changes(self, before, seconds):
        until = time.monotonic() + seconds
        while read(self.page) == before:
            if time.monotonic() > until:
                return False
            self.page.wait_for_timeout(30)
        return True

    def _steer(self, titbit):
        """Tilts towards one cat, until the titbit has fallen into whichever mouth it meets."""
        for step in range(600):
            boxes = [self._box(name) for name in (titbit, "mouth-pink", "tilt-pad")]
            if not all(boxes) or read(self.page)["moving"].get(titbit) != "true":
                break
            (x, y, _), (to_x, to_y, _), (pad_x, pad_y, pad_width) = boxes
            reach = 0.45 * pad_width / max(1, math.hypot(to_x - x, to_y - y))
            self.page.mouse.move(pad_x + (to_x - x) * reach, pad_y + (to_y - y) * reach)
            if step == 0:
                self.page.mouse.down()
                self.pressed.add("tilt")
            self.page.wait_for_timeout(100)
        self.page.mouse.up()

    def _box(self, name, question=""):
        return self.page.evaluate(_BOX, [name, question])


def _useful(now, is_stuck):
    if now["screen"] == "count":
        kinds = ("answer-", "next", "count-")
    elif now["screen"] != "play":
        kinds = ("next",)
    elif now["ready"] == "true":
        kinds = ("hide", "draw", "colour-", "die", "card-", "pan-", "yum-")
    else:
        kinds = ("yum-",)
    for kind in kinds:
        for name, question in now["buttons"]:
            is_kind = name.startswith(kind) if kind.endswith("-") else name == kind
            may_skip_questions = name == "next" and now["screen"] == "count" and not question
            if is_kind and name not in now["cards"] and (is_stuck or not may_skip_questions):
                yield name, question
