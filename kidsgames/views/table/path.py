"""The number track at the end: stepping stones, ten to a row, as in a hundred square."""

from kidsgames.i18n import line
from kidsgames.play.snapshot import Snapshot
from kidsgames.views.parts import Part, part, picture, words
from kidsgames.views.table.signs import seat_badge

_ROW, _PHONE_ROW = 10, 5
_HOP_SECONDS = 0.32
_MOST_SECONDS = 4


def measures(snapshot: Snapshot) -> dict[str, float]:
    """What the rest of the ending must leave it: seconds, and rows."""
    most = max(_scores(snapshot))
    rows, phone_rows = (_place(max(_ROW, most), each)[0] for each in (_ROW, _PHONE_ROW))
    seconds = min(_MOST_SECONDS, _HOP_SECONDS * most)
    return {"hopping": seconds, "rows": rows, "phone-rows": phone_rows}


def path(snapshot: Snapshot) -> Part:
    """Each walker is put where it ends. static/js/hopping.js brings it there."""
    scores = _scores(snapshot)
    last = max(_ROW, *scores)

    def stone(number: int) -> Part:
        (row, column), (phone_row, phone_column) = _place(number, _ROW), _place(number, _PHONE_ROW)
        walkers = [
            _walker(snapshot, seat, number) for seat, to in enumerate(scores) if to == number
        ]
        return part(
            "stepping-stone",
            picture("ask/stone"),
            words(str(number), "numeral"),
            part("walkers", *walkers),
            variables={
                "row": row,
                "column": column,
                "phone-row": phone_row,
                "phone-column": phone_column,
            },
        )

    return part(
        "footpath",
        *map(stone, range(last + 1)),
        testid="track",
        cue=line("hop-along").clip(snapshot.language),
    )


def _place(stone: int, in_a_row: int) -> tuple[int, int]:
    """Its row and column, from 1. The start has a column to itself."""
    row, along = divmod(max(0, stone - 1), in_a_row)
    return row + 1, along + 2 if stone else 1


def _scores(snapshot: Snapshot) -> tuple[int, ...]:
    return (sum(snapshot.game.scores),) if snapshot.settings.together else snapshot.game.scores


def _walker(snapshot: Snapshot, seat: int, score: int) -> Part:
    badge = (
        picture("ui/basket", "badge") if snapshot.settings.together else seat_badge(snapshot, seat)
    )
    return part("walker", badge, to=score)
