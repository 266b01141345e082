"""The help that each age gets by default. The table is in docs/rules.md."""

from dataclasses import asdict, replace

from kidsgames.model import Help, HelpChoices

_PRINTED_MISS_SECONDS = 1.5


def help_for(age: int, oldest: int) -> Help:
    """The help for a child of this age, at a table whose oldest player is `oldest`."""
    column = min(max(age, 4), 7) - 4  # The table's columns are 3-4, 5, 6, and 7 and up.
    return Help(
        counts=True,
        miss_seconds=(3, 2.5, 2, _PRINTED_MISS_SECONDS)[column],
        hints=min(max(oldest - age, 0), 3),
        peek=age <= 4,
        masters_board=age >= 7,
        calls_early=age >= 6,
        by_hand=age <= 4,
        face_up=age <= 3,
    )


def as_chosen(help: Help, choices: HelpChoices) -> Help:
    chosen = {name: getattr(choices, name) for name in asdict(help)}
    return replace(help, **{name: value for name, value in chosen.items() if value is not None})


def as_printed(help: Help) -> Help:
    """The rulebook's game has no help but the count of what was won."""
    return replace(
        help,
        miss_seconds=_PRINTED_MISS_SECONDS,
        hints=0,
        peek=False,
        masters_board=False,
        calls_early=True,
        by_hand=False,
        face_up=False,
    )
