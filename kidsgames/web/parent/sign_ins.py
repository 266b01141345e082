"""Who has given the PIN. Kept in memory, so a restart signs everyone out."""

import re
import secrets
from dataclasses import dataclass, field
from datetime import datetime, timedelta

from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Receive, Scope, Send

from kidsgames.i18n import Line
from kidsgames.times import Now
from kidsgames.views.addresses import SEATING
from kidsgames.web.shell.visitor import REMEMBER

COOKIE = "parent"
IDLE = timedelta(minutes=5)
_STAYING = re.compile(f"/parent.*|{SEATING}|/table/[^/]+/watch")


@dataclass
class SignIn:
    pin_hash: str
    used_at: datetime
    token: str = field(default_factory=secrets.token_urlsafe)
    news: Line | None = None
    """A message about the last action, for the next page to show."""


class SignIns:
    """Sign-ins expire by the time of day, since a monotonic clock stops while a laptop sleeps."""

    def __init__(self, now: Now) -> None:
        self._now = now
        self._open: dict[str, SignIn] = {}

    def begin(self, pin_hash: str) -> SignIn:
        sign_in = SignIn(pin_hash, self._now())
        self._open[sign_in.token] = sign_in
        return sign_in

    def find(self, token: str) -> SignIn | None:
        sign_in = self._open.get(token)
        if sign_in and abs(self._now() - sign_in.used_at) >= IDLE:
            self.end(token)
        return self._open.get(token)

    def use(self, token: str) -> SignIn | None:
        """Find a sign-in, and start its idle minutes afresh."""
        if sign_in := self.find(token):
            sign_in.used_at = self._now()
        return sign_in

    def end(self, token: str) -> None:
        self._open.pop(token, None)


class LeavingSignsOut:
    """Opening any page outside /parent ends the sign-in, be it by a link or the Back button.

    A page for the big screen does not: it opens beside the teacher's own, and leads nowhere.
    """

    def __init__(self, app: ASGIApp, sign_ins: SignIns) -> None:
        self._app = app
        self._sign_ins = sign_ins

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "http":
            request = HTTPConnection(scope)
            if (opened := _page_opened_by(request)) and not _STAYING.fullmatch(opened):
                self._sign_ins.end(request.cookies.get(COOKIE, ""))
        await self._app(scope, receive, send)


def _page_opened_by(request: HTTPConnection) -> str | None:
    path = request.scope["path"]
    # The children's page requests this path whenever it has swapped its screen.
    if path == REMEMBER:
        return request.query_params.get("path")
    return path if path == "/" or "text/html" in request.headers.get("accept", "") else None
