"""Seeded games of made-up children, for the figures in docs/simulations.md."""

import argparse

from scripts.maths_figures import evidence, pacing


def _pacing(options: argparse.Namespace) -> None:
    for figure in pacing.report(max(1, options.tables // 4), options.slowness):
        print(figure, flush=True)


def _learner(options: argparse.Namespace) -> None:
    print(*evidence.figures(10 * options.tables), sep="\n")


_PARTS = {"pacing": _pacing, "learner": _learner}


def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/maths", description=__doc__)
    parser.add_argument("part", nargs="?", choices=_PARTS, help="only this one")
    parser.add_argument("--tables", type=int, default=20, help="more gives steadier figures")
    parser.add_argument("--slowness", type=float, default=1, help="of presses, in pacing")
    options = parser.parse_args()
    if options.tables < 1 or not 0 < options.slowness <= 3:
        parser.error("--tables must be at least 1, and --slowness above 0 and at most 3")
    for part in [options.part] if options.part else _PARTS:
        _PARTS[part](options)


if __name__ == "__main__":
    main()
