"""Which clips there should be: one for each spoken message, language and set of values."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import product
from pathlib import Path

from fluent.syntax import ast, parse
from fluent.syntax.visitor import Visitor

from kidsgames.i18n import Language, Line, line
from kidsgames.model import Animal, Tint
from kidsgames.play.questions.sentences import MOST_NAMED, RELATIONSHIPS
from kidsgames.rules.game import GameName
from kidsgames.rules.hens import MAX_EGGS, Colour

HIGHEST_NUMBER = 99

VALUES: dict[str, Sequence[str | int]] = {
    "amount": range(1, MOST_NAMED + 1),
    "asked": range(1, 51),
    "few": range(1, 21),
    "moved": range(1, 8),
    "animal": [animal.value for animal in Animal],
    "colour": [colour.value for colour in Colour],
    "hens": range(1, MAX_EGGS + 1),
    "game": [game.value for game in GameName],
    "ones": range(1, 10),
    "won": range(1, MAX_EGGS + 1),
    "more": range(1, MAX_EGGS),
    "number": range(HIGHEST_NUMBER + 1),
    "after": range(1, 5),
    "each": range(1, 6),
    "place": range(1, 4),
    "picture": range(1, 4),
    "tint": [tint.value for tint in Tint],
    "variant": range(1, 4),
}


@dataclass(frozen=True)
class Clip:
    line: Line
    language: Language

    @property
    def name(self) -> str:
        return self.line.clip(self.language)

    @property
    def text(self) -> str:
        return self.line.speech(self.language)

    @property
    def stem(self) -> str:
        return self.name.partition("/")[2]

    @property
    def file(self) -> Path:
        return self.language.folder / "voice" / f"{self.stem}.mp3"


def all_clips() -> list[Clip]:
    """A language with no voice in its settings is silent."""
    voiced = [language for language in Language if "voice" in language.settings]
    return [Clip(spoken, language) for language in voiced for spoken in _lines(language)]


def stray_files(clips: list[Clip]) -> list[Path]:
    """The recordings that belong to none of these clips."""
    folders = {clip.file.parent for clip in clips}
    files = {file for folder in folders for file in folder.glob("*.mp3")}
    return sorted(files - {clip.file for clip in clips})


def _lines(language: Language) -> Iterator[Line]:
    source = "\n".join(file.read_text("utf-8-sig") for file in language.folder.glob("spoken*.ftl"))
    messages = {}
    for entry in parse(source).body:
        if isinstance(entry, ast.Junk):
            raise ValueError(f"{language}/spoken*.ftl: this is not Fluent:\n{entry.content}")
        if isinstance(entry, ast.Message):
            messages[entry.id.name] = entry

    yield from sorted(RELATIONSHIPS)
    related = {spoken.message for spoken in RELATIONSHIPS}
    for name in (name for name in messages if name not in related):
        variables = sorted(_variables(name, messages))
        if unknown := set(variables) - set(VALUES):
            raise LookupError(f"{language}/{name}: add {unknown} to VALUES in {__file__}")
        for values in product(*(VALUES[variable] for variable in variables)):
            yield line(name, **dict(zip(variables, values, strict=True)))


def _variables(name: str, messages: dict[str, ast.Message]) -> set[str]:
    """The variables of a message, and of the messages that it refers to."""
    found = _References()
    found.visit(messages[name])
    others = (found.messages & set(messages)) - {name}
    return found.variables.union(*(_variables(other, messages) for other in others))


class _References(Visitor):
    def __init__(self) -> None:
        self.variables: set[str] = set()
        self.messages: set[str] = set()

    def visit_VariableReference(self, node: ast.VariableReference) -> None:
        self.variables.add(node.id.name)

    def visit_MessageReference(self, node: ast.MessageReference) -> None:
        self.messages.add(node.id.name)
