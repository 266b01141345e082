"""The game record: a game's set-up and its moves. The format is in docs/commands.md."""

import json
from collections.abc import Callable, Iterator
from dataclasses import asdict, dataclass
from functools import cache, cached_property
from pathlib import Path
from typing import Any, TypeVar, assert_never

from pydantic import TypeAdapter, ValidationError

from kidsgames.rules.cats import Cats
from kidsgames.rules.game import (
    HOUSE_MOVES,
    BadSetup,
    Game,
    GameName,
    IllegalMove,
    Move,
    Step,
    Turns,
)
from kidsgames.rules.hens import Colour, Hens, Pan

FORMAT = 1
LITTLE_FORMAT = 2
"""Only the little henhouse needs format 2.

Other records stay in format 1, which more programs can read.
"""
MAX_BYTES = 2 * 1024 * 1024

T = TypeVar("T")


class BadRecord(ValueError):
    def __init__(self, cause: str, move: int | None = None) -> None:
        super().__init__(cause)
        self.move = move
        """The earliest malformed or illegal move, counted from 1."""


@dataclass(frozen=True)
class Record:
    opening: Game
    moves: tuple[Move, ...] = ()

    def steps(self) -> Iterator[tuple[Game, Step[Game]]]:
        """Each move's step, with the game as it stood before."""
        game = self.opening
        for move in self.moves:
            step = game.play(move)
            yield game, step
            game = step.game

    def replay(self) -> Game:
        return self._reached

    @cached_property
    def _reached(self) -> Game:
        game = self.opening
        for _, step in self.steps():
            game = step.game
        return game

    def to_json(self) -> dict[str, Any]:
        game, setup = self.opening, {}
        if isinstance(game, Hens):
            setup = {"cards": list(game.cards), "pans": [pan.eggs for pan in game.pans]}
        return {
            "format": _format_of(game),
            "game": game.name,
            "players": game.turns.players,
            "first": game.turns.first,
            **({"together": True} if game.turns.together else {}),
            "setup": setup,
            "moves": [move_to_json(move) for move in self.moves],
        }


def _format_of(game: Game) -> int:
    return LITTLE_FORMAT if isinstance(game, Hens) and game.is_little else FORMAT


def move_to_json(move: Move) -> dict[str, Any]:
    return {"type": move.type, **asdict(move)}


def read_record(path: Path) -> Record:
    try:
        with path.open("rb") as file:
            content = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise BadRecord(f"cannot read the file: {error.strerror}") from error
    if len(content) > MAX_BYTES:
        raise BadRecord("the file is larger than 2 MB")
    if not content.strip():
        raise BadRecord("the file is empty")
    try:
        data = json.loads(content)  # given bytes, it detects UTF-16 and byte-order marks
    except UnicodeDecodeError as error:
        raise BadRecord("the file is not UTF-8 or UTF-16 text") from error
    except RecursionError as error:
        raise BadRecord("the JSON is nested too deeply") from error
    except ValueError as error:
        raise BadRecord(f"the file is not JSON: {error}") from error
    return parse_record(data)


def parse_record(data: object) -> Record:
    """Check a record's shape and replay it, so that every Record made here is a legal game."""
    try:
        opening, written_moves = _parse_opening(data)
    except (_Malformed, BadSetup) as error:
        raise BadRecord(str(error)) from error
    game, moves = opening, []
    # Parsed moves are cached, since even a long game has few different ones.
    known: dict[str, Move] = {}
    for number, written in enumerate(written_moves, start=1):
        try:
            moves.append(_parse_move(written, opening, known))
            game = game.play(moves[-1]).game
        except (_Malformed, IllegalMove) as error:
            raise BadRecord(str(error), number) from error
    record = Record(opening, tuple(moves))
    vars(record)["_reached"] = game  # Caching the final state saves a second replay.
    return record


class _Malformed(ValueError):
    pass


@dataclass(frozen=True)
class _Format:
    format: int


@dataclass(frozen=True)
class _Heading:
    game: GameName
    players: int
    first: int
    together: bool = False


@dataclass(frozen=True)
class _HensSetup:
    cards: tuple[Colour, ...]
    pans: tuple[int, ...]


def _parse_opening(data: object) -> tuple[Game, list[object]]:
    if not isinstance(data, dict):
        raise _Malformed("a record must be a JSON object")
    if (written_in := _checked(_Format, data).format) not in (FORMAT, LITTLE_FORMAT):
        raise _Malformed(f"this version reads formats 1 and 2, not format {written_in}")
    heading = _checked(_Heading, data)
    for key, shape, word in (("setup", dict, "an object"), ("moves", list, "an array")):
        if key not in data:
            raise _Malformed(f"{key} is missing")
        if not isinstance(data[key], shape):
            raise _Malformed(f"{key} must be {word}")
    turns = Turns(heading.players, heading.first, heading.together)
    match heading.game:
        case GameName.CATS:
            return Cats(turns, bowls=((),) * turns.players), data["moves"]
        case GameName.HENS:
            return _henhouse(turns, data["setup"], written_in), data["moves"]
    assert_never(heading.game)


def _henhouse(turns: Turns, written: dict[str, object], written_in: int) -> Hens:
    setup = _checked(_HensSetup, written)
    game = Hens(turns, setup.cards, tuple(map(Pan, setup.pans)))
    if _format_of(game) > written_in:
        raise _Malformed("the cards must be four of each colour; eight cards need format 2")
    return game.checked()


def _parse_move(written: object, game: Game, known: dict[str, Move]) -> Move:
    if not isinstance(written, dict):
        raise _Malformed("a move must be a JSON object")
    if "type" not in written:
        raise _Malformed("type is missing")
    kinds = game.moves + HOUSE_MOVES
    for kind in kinds:
        if kind.type == written["type"]:
            try:
                spelling = repr((kind.type, *map(written.get, kind.__annotations__)))
            except RecursionError as error:
                raise _Malformed("the JSON is nested too deeply") from error
            if spelling not in known:
                known[spelling] = _checked(kind, written)
            return known[spelling]
    raise _Malformed(f"type must be one of {', '.join(kind.type for kind in kinds)}")


_adapter: Callable[[type], TypeAdapter[Any]] = cache(TypeAdapter)


def _checked(shape: type[T], data: dict[str, object]) -> T:
    known = {key: data[key] for key in shape.__annotations__ if key in data}
    try:
        # Strict mode takes enums and tuples only from JSON text; it refuses true and "1" for 1.
        checked: T = _adapter(shape).validate_json(json.dumps(known), strict=True)
    except RecursionError as error:
        raise _Malformed("the JSON is nested too deeply") from error
    except ValidationError as error:
        fault = error.errors()[0]
        where = ".".join(map(str, fault["loc"])) or ", ".join(known)
        if fault["type"] == "missing":
            raise _Malformed(f"{where} is missing") from error
        raise _Malformed(f"{where}: {fault['msg'][0].lower()}{fault['msg'][1:]}") from error
    return checked
