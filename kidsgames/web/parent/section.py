"""What a section of parent mode is, and what it is given to work with."""

from collections.abc import Awaitable, Callable, Hashable, Mapping
from dataclasses import dataclass, field, replace
from datetime import date
from urllib.parse import urlencode

from fastapi import Request, Response

from kidsgames.app import App
from kidsgames.i18n import Language, Line, line
from kidsgames.web.kiosk.network import Network
from kidsgames.web.parent.sign_ins import SignIn, SignIns
from kidsgames.web.parent.widgets import leave_for
from kidsgames.web.shell.peers import is_private
from kidsgames.web.shell.visitor import Visitor


@dataclass(frozen=True)
class ParentMode:
    """Parent mode's state, which lasts as long as the server."""

    app: App
    network: Network
    sign_ins: SignIns
    drafts: dict[Hashable, tuple[str, str]] = field(default_factory=dict)
    """Unsaved writing, by device and field: the text that it began as, and what has been typed."""

    async def title(self) -> Line:
        """Japanese has no one word for both a teacher and a parent, so the place decides."""
        return line("parent-title", place=await self.app.family.place())


@dataclass(frozen=True)
class Visit:
    """One request by a grown-up who has given the PIN. Only guard.py makes these."""

    mode: ParentMode
    request: Request
    visitor: Visitor
    sign_in: SignIn

    @property
    def app(self) -> App:
        return self.mode.app

    @property
    def language(self) -> Language:
        return self.visitor.language

    @property
    def today(self) -> date:
        return self.app.now().date()

    @property
    def is_private(self) -> bool:
        """Whether the request is from this computer or over HTTPS, and so can't be overheard."""
        return is_private(self.request)

    def is_signed_in(self) -> bool:
        """Whether the sign-in still holds. Asking counts as use, and so keeps it alive."""
        return self.mode.sign_ins.use(self.sign_in.token) is not None

    def go(self, path: str, news: Line | None = None) -> None:
        """Open a page afresh, with a word on what has just been done."""
        self.sign_in.news = news
        leave_for(path)


@dataclass(frozen=True)
class Section:
    title: Line
    icon: str
    """The name of a Material icon."""
    pages: Mapping[str, Callable[[Visit], Awaitable[None]]]
    """Each page builds its elements inside the frame. The navigation leads to the first."""
    downloads: Mapping[str, Callable[[Visit], Awaitable[Response]]] = field(default_factory=dict)

    @property
    def path(self) -> str:
        return next(iter(self.pages))


def visitor_of(request: Request) -> Visitor:
    """Any parent page takes ?lang=, as the home page does."""
    visitor, wish = Visitor.of(request), request.query_params.get("lang", "")
    return replace(visitor, chosen_language=Language(wish)) if wish in tuple(Language) else visitor


def address(path: str, **query: str | int | None) -> str:
    given = {name: value for name, value in query.items() if value is not None}
    return f"{path}?{urlencode(given)}" if given else path
