"""One straight path of numbered stones, on which further is more."""

from kidsgames.i18n import line
from kidsgames.play.snapshot import Snapshot
from kidsgames.views.parts import Part, part, picture, words
from kidsgames.views.table.signs import seat_badge

_SHORTEST = 10
_HOP_SECONDS = 0.3
_MOST_SECONDS = 2.5
_WALKERS_ACROSS = 7
"""How many walkers stand side by side along the path, on a phone."""


def hopping_seconds(snapshot: Snapshot) -> float:
    return min(_MOST_SECONDS, _HOP_SECONDS * max(_scores(snapshot)))


def path(snapshot: Snapshot) -> Part:
    """Each walker is put where it ends. static/js/hopping.js brings it there."""
    scores = _scores(snapshot)
    last = max(_SHORTEST, *scores)
    levels = _levels(scores, last)

    def stone(number: int) -> Part:
        walkers = (
            part("walker", _badge(snapshot, seat), variables={"level": levels[seat]}, to=number)
            for seat, score in enumerate(scores)
            if score == number
        )
        return part(
            "stepping-stone",
            words(str(number), "numeral"),
            *walkers,
            reached=number in scores,
            five=not number % 5 and all(not 0 < abs(number - each) <= 1 for each in scores),
        )

    return part(
        "footpath",
        *map(stone, range(last + 1)),
        variables={"stones": last + 1, "levels": max(levels.values()) + 1},
        testid="track",
        long=last > 14,
        cue=line("hop-along").clip(snapshot.language),
    )


def _levels(scores: tuple[int, ...], last: int) -> dict[int, int]:
    """Walkers who would cover each other stand one above another."""
    levels: dict[int, int] = {}
    for seat, score in enumerate(scores):
        near = {at for s, at in levels.items() if abs(scores[s] - score) < last / _WALKERS_ACROSS}
        levels[seat] = min({*range(len(scores))} - near)
    return levels


def _scores(snapshot: Snapshot) -> tuple[int, ...]:
    return (sum(snapshot.game.scores),) if snapshot.settings.together else snapshot.game.scores


def _badge(snapshot: Snapshot, seat: int) -> Part:
    return (
        picture("ui/basket", "badge") if snapshot.settings.together else seat_badge(snapshot, seat)
    )
