"""The farm as one browser sees it. Whatever is new since it last looked arrives with a sparkle."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache

from kidsgames.app.farms import Farm
from kidsgames.i18n import Line, line
from kidsgames.views.farm.plan import LAST_GAME, Thing, patches
from kidsgames.views.parts import Part, part, picture, words
from kidsgames.views.screen import Host

_MOST_NEWS = 5
_EASILY_SEEN = 15
_IN_FRONT = 120
_SPARKLE = part("sparkle", *(picture("ui/star").plus({"--n": n}) for n in range(6)))


class FarmView:
    def __init__(self, farm: Farm, seen: int) -> None:
        """`seen` is how far the farm had grown when the device last showed it."""
        self.calm, self._sign = farm.calm, farm.sign
        self._grown = grown = min(farm.games, LAST_GAME)
        self._seen = min(max(seen, grown - _MOST_NEWS), grown)

    @property
    def news(self) -> tuple[Line, ...]:
        return (line("farm-news"),) if self._seen < self._grown else ()

    def view(self, *, signed: bool, asleep: bool = False) -> Part:
        sign = part("farm-sign", words(self._sign, "name")) if self._sign and signed else None
        return _farm(self._grown, self._seen).plus({"data-night": asleep or None}, sign)

    def mark_as_seen(self, host: Host) -> None:
        host.device = replace(host.device, farm_seen=self._grown)


FINISHED = FarmView(Farm(LAST_GAME), seen=LAST_GAME)


@lru_cache(maxsize=16)
def _farm(grown: int, seen: int) -> Part:
    before = patches(seen)
    drawn = (
        part(f"patch {name}", *_patch(things, before[name], seen))
        for name, things in patches(grown).items()
    )
    farm = part("farm", *drawn, key=grown, testid="farm", grown=grown)
    return farm.plus({"aria-hidden": "true"})


def _patch(things: list[Thing], before: list[Thing], seen: int) -> Iterator[Part]:
    """New things arrive in turn. Until then, what they grow out of stands in their place."""
    named = {thing.name: thing for thing in before if thing.name}
    for thing in things:
        if thing.game <= seen:
            yield _drawn(thing)
            continue
        arrival = {"--arrival": thing.game - seen}
        if old := named.get(thing.name):
            yield _drawn(replace(old, sound="", move="")).plus({"data-outgrown": True, **arrival})
        if thing.size < _EASILY_SEEN:
            thing = replace(thing, size=_EASILY_SEEN, depth=_IN_FRONT)
        yield _drawn(thing).plus({"data-new": True, "data-sound": "chime", **arrival}, _SPARKLE)


def _drawn(thing: Thing) -> Part:
    drawn = picture(thing.art)
    if thing.sound:
        drawn = part("figure", drawn, poke=thing.sound)
    if thing.move:
        drawn = part("", drawn, move=thing.move)
    place = {"x": thing.x, "y": thing.y, "wide": thing.size, "depth": thing.depth}
    return part("grown", drawn, variables=place)
