"""Who is asking for a page: which tablet it is, its language, and what it may see."""

import re
import secrets
from dataclasses import dataclass, field, replace
from sqlite3 import Connection

from fastapi import Request, Response

from kidsgames.i18n import Language, preferred_language
from kidsgames.model import Settings
from kidsgames.store import kiosk, settings, tablets
from kidsgames.store.database import Database
from kidsgames.store.kiosk import KioskSettings
from kidsgames.store.tablets import Tablet
from kidsgames.web.shell.peers import is_own_machine

_KEEP_SECONDS = 400 * 24 * 3600  # the longest that browsers allow


@dataclass(frozen=True)
class Visitor:
    tablet: str
    chosen_language: Language | None
    browsers_language: Language
    sees_names: bool = False
    settings: Settings = field(default_factory=Settings)
    paired: Tablet | None = None
    public: bool = False
    """Whether this is a public kiosk, where everyone is a guest."""

    @classmethod
    def of(cls, request: Request) -> "Visitor":
        tablet, chosen = request.cookies.get("tablet", ""), request.cookies.get("language", "")
        return cls(
            tablet if re.fullmatch(r"[\w-]{22}", tablet, re.ASCII) else secrets.token_urlsafe(16),
            Language(chosen) if chosen in tuple(Language) else None,
            preferred_language(request.headers.get("accept-language", "")),
        )

    @classmethod
    async def admit(cls, request: Request, database: Database) -> "Visitor":
        """As `of`, and with what a grown-up has allowed and chosen."""
        visitor = cls.of(request)
        wishes, mode, paired = await database.run(_look_up, visitor.tablet)
        if mode.public:
            capped = replace(wishes, volume=min(wishes.volume, mode.loudest))
            return replace(visitor, settings=capped, paired=paired, public=True)
        sees_names = is_own_machine(request) or paired is not None
        return replace(visitor, settings=wishes, paired=paired, sees_names=sees_names)

    @property
    def language(self) -> Language:
        return self.chosen_language or self.browsers_language

    def remember(self, response: Response) -> None:
        response.set_cookie("tablet", self.tablet, _KEEP_SECONDS, httponly=True)
        if self.chosen_language:
            response.set_cookie("language", self.chosen_language, _KEEP_SECONDS, httponly=True)


def _look_up(db: Connection, tablet: str) -> tuple[Settings, KioskSettings, Tablet | None]:
    return settings.load(db), kiosk.load(db), tablets.find(db, tablet)
