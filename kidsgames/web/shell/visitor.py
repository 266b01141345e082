"""What a browser remembers between visits: which tablet it is, and its language."""

import re
import secrets
from dataclasses import dataclass

from fastapi import Request, Response

from kidsgames.i18n import Language, preferred_language

_KEEP_SECONDS = 400 * 24 * 3600  # the longest that browsers allow


@dataclass(frozen=True)
class Visitor:
    tablet: str
    chosen_language: Language | None
    browsers_language: Language

    @classmethod
    def of(cls, request: Request) -> "Visitor":
        tablet, chosen = request.cookies.get("tablet", ""), request.cookies.get("language", "")
        return cls(
            tablet if re.fullmatch(r"[\w-]{22}", tablet, re.ASCII) else secrets.token_urlsafe(16),
            Language(chosen) if chosen in tuple(Language) else None,
            preferred_language(request.headers.get("accept-language", "")),
        )

    @property
    def language(self) -> Language:
        return self.chosen_language or self.browsers_language

    def remember(self, response: Response) -> None:
        response.set_cookie("tablet", self.tablet, _KEEP_SECONDS, httponly=True)
        if self.chosen_language:
            response.set_cookie("language", self.chosen_language, _KEEP_SECONDS, httponly=True)
