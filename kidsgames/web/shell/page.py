"""A children's page: it takes presses, and keeps the browser showing its `view`."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Sequence

from fastapi import Response
from fastapi.responses import HTMLResponse
from nicegui import background_tasks
from pydantic import TypeAdapter, ValidationError

from kidsgames.app import StoreError
from kidsgames.i18n import Language, Line, line
from kidsgames.play.table import Press, Table
from kidsgames.play.tables import MOST_TABLES, TooManyTables
from kidsgames.views.errors import why_not_saved
from kidsgames.views.parts import Child, Part, Value, changes, data_attributes, sheets_in
from kidsgames.web.shell.limits import PressLimit, make_room_for
from kidsgames.web.shell.templating import render
from kidsgames.web.shell.visitor import Visitor
from kidsgames.web.shell.wire import Wire

_ERROR_SECONDS = 5
_SCRIPTS = (
    *("connection", "drawing", "finger", "hand", "invitation", "keyboard", "look", "page"),
    *("picture", "presses", "ready", "silent_mode", "sound", "voice"),
)
"""All that mount.js imports, so that the browser fetches them at once."""
_PRESS = TypeAdapter(Press)

log = logging.getLogger(__name__)


class ChildrensPage:
    styles: Sequence[str] = ()
    scripts: Sequence[str] = ()
    deferred_scripts: Sequence[str] = ()
    """Scripts that play can begin without. They are fetched once it has."""
    keep_seconds: float = 10
    """A page that is out of touch for longer has to be loaded again."""

    def __init__(self, visitor: Visitor, language: Language) -> None:
        self.wire = Wire(visitor.request.cookies.get("tablet"), self.keep_seconds)
        self.visitor = visitor
        self.language = language
        self.overlays: list[Callable[[], Child]] = []
        """What a lesson or a kiosk hangs in front of the page."""
        self.unheard = False
        """The browser can make no sound yet. Only a view that `explains` is told so."""
        self._told: dict[str, Value] = {}
        self._shown: Part | None = None
        self._beat = 0
        self._is_sent_home = False
        self._limit = PressLimit()
        self._creating = asyncio.Lock()
        self._next_table: Table | None = None  # held, so that it is still loaded when it opens
        self.wire.take = self._take
        make_room_for(self.wire)

    @property
    def is_deleted(self) -> bool:
        return self.wire.is_deleted

    def view(self) -> Part:
        """The whole page as it should be now, made with `root`."""
        raise NotImplementedError

    async def press(self, press: Press) -> None:
        """Act on a press of the button with this name."""

    async def set_unheard(self, unheard: bool) -> None:
        self.unheard = unheard
        self.refresh()

    def go_to(self, path: str) -> None:
        self.wire.post("open", path)

    def send_home(self) -> None:
        """It has no business here any more, so no press counts, even if the browser stays."""
        self._is_sent_home = True
        self.go_to("/")

    async def go_to_new_table(self, create: Callable[[], Awaitable[Table]]) -> None:
        """However often it is pressed, a page makes one table."""

        async def go() -> None:
            self._next_table = self._next_table or await create()
            self.go_to(f"/table/{self._next_table.sitting.id}")

        async with self._creating:
            await self.showing_errors(go())

    async def showing_errors(self, starting: Awaitable[None]) -> None:
        """If a game can't be started, the hen has a nap and the small print says why."""
        try:
            await starting
        except StoreError as error:
            log.error("A game could not be started: %s", error)
            await self._show_error(why_not_saved(error))
        except TooManyTables:
            await self._show_error(line("too-many-tables", most=MOST_TABLES))

    def clips(self, *lines: Line) -> list[str]:
        return [each.clip(self.language) for each in lines]

    def refresh(self) -> None:
        """Send whatever has changed in the view."""
        if self._shown and not self.is_deleted:
            old, self._shown = self._shown, self._whole()
            self.wire.post("redraw", changes(old, self._shown))

    def tell(self, **values: Value) -> None:
        """Attributes of the root for the page's scripts, which outlast any view."""
        if not values.items() <= self._told.items():
            self._told |= values
            self.refresh()

    def respond(self, title: Line) -> Response:
        self._shown = self._whole()
        page = render(
            "light.html",
            id=self.wire.id,
            language=self.language,
            title=title.text(self.language),
            styles=self.styles,
            scripts=(*_SCRIPTS, *self.scripts),
            deferred_scripts=("awake", *self.deferred_scripts),
            sheets=sorted(sheets_in(self._shown)),
            tree=self._shown,
        )
        response = HTMLResponse(page, headers={"Cache-Control": "no-store"})
        self.visitor.remember(response)
        return response

    def _whole(self) -> Part:
        self._beat += 1
        own: dict[str, Value] = {"beat": self._beat, "lang": self.language}
        own["sleeping"] = line("sleeping").text(self.language)
        own["volume"] = self.visitor.settings.volume
        own["invited"] = self.unheard
        overlays = (curtain() for curtain in self.overlays)
        return self.view().plus(data_attributes(own | self._told), *overlays)

    async def _show_error(self, cause: Line) -> None:
        self.tell(trouble=cause.text(self.language))
        await asyncio.sleep(_ERROR_SECONDS)
        self.tell(trouble=None)

    def _take(self, sent: object) -> None:
        try:
            press = _PRESS.validate_python(sent)
        except ValidationError:
            return  # not from our page
        if self._limit.allows() and not self._is_sent_home:
            background_tasks.create(self._act_on(press))

    async def _act_on(self, press: Press) -> None:
        if press.name not in ("heard", "unheard"):
            await self.press(press)
        elif (unheard := press.name == "unheard") != self.unheard:
            await self.set_unheard(unheard)
