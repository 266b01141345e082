"""Fluent messages, and the spoken clip for each."""

from enum import StrEnum
from functools import cache, lru_cache
from typing import NamedTuple

from fluent.runtime import FluentBundle, FluentResource

from kidsgames.assets import LOCALES


class Language(StrEnum):
    EN = "en"
    JA = "ja"

    @property
    def other(self) -> "Language":
        """The language that a switch goes to next."""
        languages = list(Language)
        return languages[(languages.index(self) + 1) % len(languages)]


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
        """The name of this line's recording under static/voice/, without its ending."""
        return "-".join([f"{language}/{self.message}", *(str(value) for _, value in self.values)])


def line(message: str, /, **values: str | int) -> Line:
    return Line(message, tuple(sorted(values.items())))


def preferred_language(accept_language: str) -> Language:
    """The first of our languages in a browser's Accept-Language header, else English."""
    for wish in accept_language.lower().split(","):
        code = wish.split(";")[0].split("-")[0].strip()
        if code in tuple(Language):
            return Language(code)
    return Language.EN


@cache
def _bundle(language: Language) -> FluentBundle:
    bundle = FluentBundle([language.value], use_isolating=False)
    for file in sorted((LOCALES / language).glob("*.ftl")):
        bundle.add_resource(FluentResource(file.read_text(encoding="utf-8")))
    return bundle


@lru_cache(maxsize=2048)
def _format(line: Line, language: Language, *, spoken: bool) -> str:
    bundle = _bundle(language)
    message = bundle.get_message(line.message)
    pattern = message.attributes.get("say", message.value) if spoken else message.value
    assert pattern is not None
    text, errors = bundle.format_pattern(pattern, dict(line.values))
    if errors:
        raise LookupError(f"{language}/{line.message}: {errors[0]}")
    return str(text)
