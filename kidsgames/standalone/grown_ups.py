"""Behind the door: a question that needs reading, and then Tonight, a backup and forgetting."""

import base64
import secrets
from collections.abc import Iterator
from functools import partial

from kidsgames.app import StoreError
from kidsgames.i18n import Line, line
from kidsgames.play.table import Press
from kidsgames.views.errors import why_not_saved
from kidsgames.views.parts import Part, badge_disc, button, heading, part, root
from kidsgames.views.screen import Host, Screen
from kidsgames.views.static_files import Assets
from kidsgames.views.tonight import Action, Card, Section, Tonight, tonight
from kidsgames.views.tools import home_button

_FACTORS = (6, 7, 8, 9)
_DIGITS = {f"digit-{digit}": digit for digit in "1234567890"}


class GrownUpsScreen(Screen):
    title = line("standalone-grown-ups")
    assets = Assets(styles=("standalone/grown-ups",))

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._factors = secrets.choice(_FACTORS), secrets.choice(_FACTORS)
        self._typed = ""
        self._tonight: Tonight | None = None
        """None until the question has been answered."""
        self._confirming: Action | None = None
        self._failure: Line | None = None
        self._backup = Action("save-backup", line("standalone-backup"), self._save_a_backup)
        self._forget = Action(
            "forget-everything",
            line("standalone-forget"),
            self._forget_everything,
            line("standalone-forget-ask"),
        )

    async def press(self, press: Press) -> None:
        self._failure = None
        try:
            if self._tonight:
                await self._act(press.name, self._tonight)
            elif press.name in _DIGITS:
                await self._type(_DIGITS[press.name])
        except StoreError as error:
            self._failure = why_not_saved(error)
        self.refresh()

    async def _type(self, digit: str) -> None:
        self._typed += digit
        first, second = self._factors
        if self._typed == str(first * second):
            self._tonight = await tonight(self.app)
        elif len(self._typed) >= 2:  # Each guess costs another hold on the door.
            self.go_to("/", replacing=True)

    async def _act(self, name: str, now: Tonight) -> None:
        asked, self._confirming = self._confirming, None
        forgets = [card.forget for card in now.cards if card.forget]
        offered = (*now.actions, *_limits(now), *forgets, self._backup, self._forget)
        action = asked if name == "confirm" else {each.name: each for each in offered}.get(name)
        if action and action.confirm and name != "confirm":
            self._confirming = action
        elif action:
            await action.run()
            self._tonight = await tonight(self.app)

    async def _save_a_backup(self) -> None:
        content = base64.b64encode(await self.app.backups.in_memory()).decode()
        name = f"kidsgames-{self.app.now().date()}.sqlite3"
        self.host.send("download", {"name": name, "base64": content})

    async def _forget_everything(self) -> None:
        self.host.send("forget", None)

    def view(self) -> Part:
        now, asked = self._tonight, self._confirming
        title = heading((now.title if now else self.title).text(self.language), "title")
        failure = self._failure and self._text(self._failure, "failure", role="alert")
        sheet = part("sheet", *(self._sheet(now) if now else self._question()), hidden=bool(asked))
        return root(
            "grown-ups",
            part("top", home_button(self.language), title),
            failure,
            # The buttons wait for the finger to lift, since a touch may be the start of a scroll.
            sheet.plus({"data-acts-on": "release", "data-scrolls": True, "tabindex": 0}),
            asked and self._confirmation(asked),
            scene=f"{now is None} {asked is None}",
            say=[],
        )

    def _question(self) -> Iterator[Part]:
        first, second = (line("standalone-factor", number=each) for each in self._factors)
        words = {"first": first.text(self.language), "second": second.text(self.language)}
        yield part(
            "panel question",
            self._text(line("standalone-question", **words), testid="question"),
            part("typed", self._typed, role="status"),
            part("keys", *(button(name, "pill", digit) for name, digit in _DIGITS.items())),
        )

    def _sheet(self, now: Tonight) -> Iterator[Part]:
        limits = (self._button(each, on=each.name == f"limit-{now.limit}") for each in _limits(now))
        yield part(
            "panel",
            *map(self._text, now.status),
            part("choices", *map(self._button, now.actions)),
            self._heading(now.limit_label),
            part("choices", *limits),
            self._text(line("standalone-limit-about"), "quiet"),
        )
        yield part("players", *map(self._card, now.cards))
        yield self._text(now.note, "quiet")
        yield part(
            "panel",
            self._heading(line("standalone-data")),
            self._text(line("standalone-data-about")),
            part("choices", self._button(self._backup), self._button(self._forget)),
        )

    def _card(self, card: Card) -> Part:
        name = part("", self._heading(card.name), self._text(card.about, "quiet"))
        sections = map(self._section, card.sections)
        forget = card.forget and part("choices", self._button(card.forget))
        return part(
            "panel", part("who", badge_disc(card.badge), name), *sections, forget, testid="player"
        )

    def _section(self, section: Section) -> Part:
        lines = list(map(self._text, section.lines))
        if section.is_list:
            lines = [part("", *(each._replace(tag="li") for each in lines), tag="ul")]
        return part("", self._heading(section.heading, "h3"), *lines)

    def _confirmation(self, action: Action) -> Part:
        back = button("cancel", "pill", line("standalone-cancel").text(self.language))
        go_on = button("confirm", "pill danger", action.label.text(self.language))
        question = action.confirm and self._text(action.confirm, role="alert")
        return part("panel question", question, part("choices", back, go_on))

    def _button(self, action: Action, on: bool | None = None) -> Part:
        return button(action.name, "pill option", action.label.text(self.language), on=on)

    def _heading(self, text: Line | str, tag: str = "h2") -> Part:
        return part("", text if isinstance(text, str) else text.text(self.language), tag=tag)

    def _text(
        self, text: Line, classes: str = "", *, role: str | None = None, testid: str | None = None
    ) -> Part:
        return part(classes, text.text(self.language), tag="p", role=role, testid=testid)


def _limits(now: Tonight) -> list[Action]:
    return [
        Action(f"limit-{key}", label, partial(now.choose_limit, key))
        for key, label in now.limits.items()
    ]
