"""The languages, their Fluent messages, and the spoken clip for each.

A language is a folder of locales/, and nothing else names it.
"""

import re
import sys
import tomllib
from contextlib import suppress
from enum import StrEnum
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from babel import Locale, UnknownLocaleError
from fluent.runtime import FluentBundle, resolver
from fluent.syntax import parse

from kidsgames.assets import LOCALES

# Fluent refuses a value of over 2,500 characters, which a list of names can be. The cap guards
# against hostile message files; ours are trusted, and a value is never read as a message.
resolver.MAX_PART_LENGTH = sys.maxsize


def _translations() -> dict[str, str]:
    """A folder's name goes into addresses and cookies, so "en copy" is not yet a language."""
    names = sorted({file.parent.name for file in LOCALES.glob("*/*.ftl")} - {"en"})
    codes = (name for name in names if re.fullmatch(r"[a-z][\w-]*", name, re.ASCII | re.I))
    return {code.upper().replace("-", "_"): code for code in codes}


class Language(StrEnum):
    EN = "en"
    vars().update(_translations())

    @classmethod
    def _missing_(cls, value: object) -> "Language | None":
        """What was stored in a language whose folder has gone opens in English."""
        return cls.EN if isinstance(value, str) else None

    @property
    def other(self) -> "Language":
        """The language that a switch goes to next."""
        languages = list(Language)
        return languages[(languages.index(self) + 1) % len(languages)]

    @property
    def folder(self) -> Path:
        return LOCALES / self

    @property
    def settings(self) -> dict[str, Any]:
        return _settings(self.folder / "language.toml")

    @property
    def done_mark(self) -> str:
        """The picture that says "done"."""
        return str(self.settings.get("done", "ui/tick"))

    @property
    def locale(self) -> Locale:
        """Babel's locale, for dates and plurals."""
        try:
            return Locale.parse(self.replace("-", "_"))
        except (UnknownLocaleError, ValueError):
            return Locale("en")


class Line(NamedTuple):
    """A message with its values filled in, in no language yet. Make one with `line`."""

    message: str
    values: tuple[tuple[str, str | int], ...] = ()

    def text(self, language: Language) -> str:
        return _format(self, language, spoken=False)

    def speech(self, language: Language) -> str:
        """What the voice reads: the message's `.say` attribute where it has one."""
        return _format(self, language, spoken=True)

    def clip(self, language: Language) -> str:
        """`ja/eggs-2` is recorded in locales/ja/voice/eggs-2.mp3, or else is silence."""
        return _clip(self, language)


@lru_cache(maxsize=4096, typed=True)
def line(message: str, /, **values: str | int) -> Line:
    return Line(message, tuple(sorted(values.items())))


def preferred_language(accept_language: str) -> Language:
    """The first of our languages in a browser's Accept-Language header, else English."""
    ours = {language.lower().replace("_", "-"): language for language in Language}
    for wish in accept_language.lower().split(","):
        tag = wish.split(";")[0].strip()
        if found := ours.get(tag) or ours.get(tag.split("-")[0]):
            return found
    return Language.EN


@lru_cache(maxsize=2048)
def _clip(line: Line, language: Language) -> str:
    return "-".join([f"{language}/{line.message}", *(str(value) for _, value in line.values)])


@cache
def _settings(file: Path) -> dict[str, Any]:
    return tomllib.loads(file.read_text(encoding="utf-8")) if file.exists() else {}


def _own_name(code: str) -> Any:
    """A language's name in itself, for a message whose translator didn't know of that language."""
    return line("parent-language").text(Language(code))


@cache
def _bundle(language: Language, *, for_children: bool) -> FluentBundle:
    """Most messages are parent mode's, which a tablet is slow to parse and seldom needs."""
    bundle = FluentBundle([str(language.locale)], {"OWN_NAME": _own_name}, use_isolating=False)
    for file in sorted(language.folder.glob("*.ftl")):
        if not (for_children and file.name.startswith("parent")):
            bundle.add_resource(parse(file.read_text(encoding="utf-8-sig"), with_spans=False))
    return bundle


@lru_cache(maxsize=2048)
def _format(line: Line, language: Language, *, spoken: bool) -> str:
    for for_children in (True, False):
        with suppress(LookupError):
            return _translate(line, _bundle(language, for_children=for_children), spoken=spoken)
    return _translate(line, _bundle(Language.EN, for_children=False), spoken=spoken)


def _translate(line: Line, bundle: FluentBundle, *, spoken: bool) -> str:
    message = bundle.get_message(line.message)
    pattern = message.attributes.get("say", message.value) if spoken else message.value
    if pattern is None:
        raise LookupError(f"{line.message} has no text")
    text, errors = bundle.format_pattern(pattern, dict(line.values))
    if errors:
        raise LookupError(f"{line.message}: {errors[0]}")
    return str(text)
