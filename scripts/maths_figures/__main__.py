"""Seeded games of made-up children, for the figures in docs/maths.md."""

import argparse
from collections.abc import Iterable
from itertools import product
from pathlib import Path
from statistics import mean
from tempfile import TemporaryDirectory

from kidsgames.rules.game import MAX_PLAYERS, GameName
from scripts.maths_figures import evidence, lengths
from scripts.maths_figures.clock import Timing
from scripts.maths_figures.table import AGES

_FOURS = ((4, 4, 4, 4), (5, 5, 5, 5), (6, 6, 6, 6), (4, 5, 5, 6), (4, 5, 6, 7), (7, 7, 7, 7))
_EVERY_SIZE = [(age,) * size for age, size in product(AGES, range(1, MAX_PLAYERS + 1))]


def _questions(options: argparse.Namespace) -> None:
    parties = [*_EVERY_SIZE, (3, 7), (3, 5, 7), (4, 5, 6, 7)] * max(1, options.tables // 5)
    for short in (False, True):
        fewest = lengths.fewest(parties, short=short)
        game = "a short game" if short else "a game"
        print(f"{game}: at least {fewest.questions} questions each, of {fewest.skills} skills")
    for ages in ((3,), (7,), (4, 7), (3, 3, 3, 3), (4, 5, 6, 7)):
        played = lengths.only_the_questions(ages, options.tables)
        seconds = [each.timing.seconds for each in played]
        print(
            f"only the questions, ages {ages}: {min(seconds):.0f} to {max(seconds):.0f} s,"
            f" {mean(len(notes) for each in played for notes in each.notes):.0f} questions each"
        )


def _lengths(options: argparse.Namespace) -> None:
    with TemporaryDirectory() as folder:
        lengths.unpack_release(Path(folder))
        for name, ages in product(GameName, _FOURS):
            old = lengths.released_games(Path(folder), name, ages, options.slowness, options.tables)
            first, later = lengths.games(name, ages, options.slowness, options.tables)
            new = [each.timing for each in later]
            notes = (note for each in later for notes in each.notes for note in notes)
            print(
                f"{name}, ages {ages}: {_minutes(old):.1f} to {_minutes(new):.1f} minutes,"
                f" x{_minutes(new) / _minutes(old):.2f};"
                f" a first game {_minutes(each.timing for each in first):.1f};"
                f" longest wait {_waits(old)} to {_waits(new)};"
                f" {mean(note.answer is None and not note.helped for note in notes):.1%} unanswered"
            )


def _minutes(timings: Iterable[Timing]) -> float:
    return mean(each.seconds for each in timings) / 60


def _waits(timings: Iterable[Timing]) -> str:
    waits = [each.longest_wait for each in timings]
    return f"{mean(waits):.0f} s (at worst {max(waits):.0f})"


def _learner(options: argparse.Namespace) -> None:
    print(*evidence.figures(10 * options.tables), sep="\n")


_PARTS = {"questions": _questions, "lengths": _lengths, "learner": _learner}


def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/maths", description=__doc__)
    parser.add_argument("part", nargs="?", choices=_PARTS, help="only this one")
    parser.add_argument("--tables", type=int, default=20, help="more gives steadier figures")
    parser.add_argument("--slowness", type=float, default=1, help="of presses, in lengths")
    options = parser.parse_args()
    if options.tables < 1 or not 0 < options.slowness <= 3:
        parser.error("--tables must be at least 1, and --slowness above 0 and at most 3")
    for part in [options.part] if options.part else _PARTS:
        _PARTS[part](options)


if __name__ == "__main__":
    main()
