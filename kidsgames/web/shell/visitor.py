"""Who is asking for a page: which tablet it is, its language, and what it may see."""

import re
import secrets
from dataclasses import dataclass, field, replace

from fastapi import Request, Response

from kidsgames.i18n import Language, preferred_language
from kidsgames.model import Settings
from kidsgames.store import settings, tablets
from kidsgames.store.database import Database
from kidsgames.web.shell.peers import is_own_machine

_KEEP_SECONDS = 400 * 24 * 3600  # the longest that browsers allow


@dataclass(frozen=True)
class Visitor:
    tablet: str
    chosen_language: Language | None
    browsers_language: Language
    sees_names: bool = False
    settings: Settings = field(default_factory=Settings)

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
        sees_names = is_own_machine(request) or await database.run(
            tablets.is_allowed, visitor.tablet
        )
        return replace(visitor, sees_names=sees_names, settings=await database.run(settings.load))

    @property
    def language(self) -> Language:
        return self.chosen_language or self.browsers_language

    def remember(self, response: Response) -> None:
        response.set_cookie("tablet", self.tablet, _KEEP_SECONDS, httponly=True)
        if self.chosen_language:
            response.set_cookie("language", self.chosen_language, _KEEP_SECONDS, httponly=True)
