"""Short-lived codes that pair a tablet, or that bring one back as itself."""

import secrets
import unicodedata
from collections import Counter
from dataclasses import dataclass, replace
from datetime import datetime, timedelta

from kidsgames.times import Now

LIFETIME = timedelta(minutes=10)
# Letters that are easily mistaken for others are left out.
_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"
_LENGTH = 8


@dataclass(frozen=True)
class Invitation:
    code: str
    made_at: datetime
    tablet: str | None
    """The tablet that the first device to scan becomes. If None, every device pairs as itself."""
    used: bool = False


class Invitations:
    """Codes are kept in memory, and expire by the time of day, as sign-ins do."""

    def __init__(self, now: Now) -> None:
        self._now = now
        self._open: list[Invitation] = []
        self.returns: Counter[str] = Counter()
        """How often each tablet has been brought back."""

    def code_for(self, tablet: str | None = None) -> str:
        """Return a code that is valid for at least half of `LIFETIME`."""
        self._open = [each for each in self._open if self._age(each) < LIFETIME]
        for each in self._open:
            if each.tablet == tablet and not each.used and self._age(each) < LIFETIME / 2:
                return each.code
        code = "".join(secrets.choice(_LETTERS) for _ in range(_LENGTH))
        self._open.append(Invitation(code, self._now(), tablet))
        return code

    def find(self, typed: str) -> str | None:
        """The live code that was typed, in any case or width, and with any spaces."""
        code = "".join(unicodedata.normalize("NFKC", typed[: 8 * _LENGTH]).lower().split())
        is_live = any(each.code == code and self._age(each) < LIFETIME for each in self._open)
        return code if is_live else None

    def accept(self, code: str, device: str) -> str | None:
        """The tablet that this device becomes, or None if the code is wrong, old or used."""
        alive = (each for each in self._open if self._age(each) < LIFETIME)
        found = next((each for each in alive if each.code == code.lower()), None)
        if found is None:
            return None
        if found.tablet is None:
            return device
        # The tablet that used the code may reload the page, but no other may use it.
        if found.used:
            return device if device == found.tablet else None
        self._open = [replace(e, used=True) if e.tablet == found.tablet else e for e in self._open]
        self.returns[found.tablet] += 1
        return found.tablet

    def withdraw_all(self) -> None:
        """Cancel every code, or an unpaired tablet could pair again from its browser's history."""
        self._open = []

    def _age(self, invitation: Invitation) -> timedelta:
        return abs(self._now() - invitation.made_at)
