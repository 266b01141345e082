"""The lock on the grown-ups' door: the PIN, the code for setting the first one, and the waits."""

import asyncio
import re
import secrets
import unicodedata
from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING

from kidsgames import commands
from kidsgames.i18n import Line, line
from kidsgames.store import pins
from kidsgames.store.database import Database, StoreError, default_folder
from kidsgames.times import Now

if TYPE_CHECKING:
    from argon2 import PasswordHasher

_MOST_TYPED = 64


class Refused(Exception):
    def __init__(self, cause: Line, status: int = 403) -> None:
        self.cause, self.status = cause, status


class Lock:
    """Checks and sets the PIN. Each way in returns the PIN's hash, or raises Refused."""

    def __init__(self, database: Database, now: Now) -> None:
        self._database = database
        self._now = now
        self._code: str | None = None
        self._unsaved_tries: dict[bool, pins.Tries] = {}
        self._one_at_a_time = asyncio.Lock()  # Parallel guesses would outrun the waits.

    async def hash(self) -> str | None:
        return await self._database.run(pins.load)

    def way_to_reset(self) -> str | None:
        """The command that resets the PIN, or None if the Windows folder has a shortcut for it."""
        folder = self._database.folder
        if commands.has_windows_folder() and folder == default_folder():
            return None
        return commands.command("reset-pin", folder=folder)

    async def announce_code(self) -> None:
        """While there is no PIN, print the code with which another device may set one."""
        if await self.hash() is None and self._code is None:
            self._code = f"{secrets.randbelow(10**8):08}"
            print(f"To set the first PIN from another device, use code {self._code}", flush=True)

    async def open(self, pin: str, *, own_machine: bool) -> str:
        async with self._one_at_a_time:
            hash = await self.hash() or ""
            await self._try(lambda: _verify(hash, _digits(pin)), line("pin-wrong"), own_machine)
            return hash

    async def set_first(self, pin: str, again: str, code: str, *, own_machine: bool) -> str:
        pin = _new_pin(pin, again)
        async with self._one_at_a_time:
            if await self.hash():
                raise Refused(line("pin-exists"))
            if not own_machine:
                await self._try(lambda: self._is_code(code), line("pin-code-wrong"), own_machine)
            return await self._save(pin)

    async def change(self, old: str, pin: str, again: str, *, own_machine: bool) -> str:
        pin = _new_pin(pin, again)
        await self.open(old, own_machine=own_machine)
        return await self._save(pin)

    async def _try(self, is_right: Callable[[], bool], wrong: Line, own_machine: bool) -> None:
        run, now = self._database.run, self._now()
        tries = self._unsaved_tries.get(own_machine) or await run(pins.wrong_tries, own_machine)
        if seconds := tries and tries.seconds_to_wait(now):
            raise Refused(_wait(seconds), 429)
        # A try is counted before it is checked. If the disk is full, the count is kept in memory.
        tries = self._unsaved_tries[own_machine] = pins.Tries(tries.count + 1 if tries else 1, now)
        with suppress(StoreError):
            await run(pins.note, own_machine, tries)
            del self._unsaved_tries[own_machine]
        if not await asyncio.to_thread(is_right):
            raise Refused(wrong)
        self._unsaved_tries[own_machine] = pins.Tries(0, now)
        with suppress(StoreError):
            await run(pins.forgive, own_machine)
            del self._unsaved_tries[own_machine]

    async def _save(self, pin: str) -> str:
        hash = await asyncio.to_thread(_hasher().hash, pin)
        await self._database.run(pins.save, hash)
        self._code = None
        return hash

    def _is_code(self, typed: str) -> bool:
        code = self._code
        return code is not None and secrets.compare_digest(code.encode(), _digits(typed).encode())


def _digits(typed: str) -> str:
    """Normalise full-width digits. Long text is refused first, since it could take minutes."""
    if len(typed) > _MOST_TYPED:
        raise Refused(line("pin-shape"), 400)
    return "".join(unicodedata.normalize("NFKC", typed).split())


def _new_pin(pin: str, again: str) -> str:
    if not re.fullmatch("[0-9]{4,8}", _digits(pin)):
        raise Refused(line("pin-shape"), 400)
    if _digits(pin) != _digits(again):
        raise Refused(line("pin-differs"), 400)
    return _digits(pin)


def _hasher() -> "PasswordHasher":
    """The static site has no PIN and goes without argon2, so it is imported only when used."""
    from argon2 import PasswordHasher

    return PasswordHasher()


def _verify(hash: str, pin: str) -> bool:
    from argon2.exceptions import InvalidHashError, VerificationError

    try:
        return _hasher().verify(hash, pin)
    except (VerificationError, InvalidHashError):
        return False


def _wait(seconds: int) -> Line:
    if seconds < 120:
        return line("pin-wait-seconds", seconds=seconds)
    return line("pin-wait-minutes", minutes=-(-seconds // 60))
