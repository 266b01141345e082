"""A ring of pans round the henhouse's doors, with Eggbert and the chick."""

from functools import lru_cache

from kidsgames.i18n import Language, line
from kidsgames.play.hens.play import Chick, Henhouse
from kidsgames.play.snapshot import Snapshot
from kidsgames.rules.hens import DECK, LITTLE_DECK, Colour, Won
from kidsgames.views.hens.controls import mood
from kidsgames.views.hens.prompts import WINDOW, door, missed_hen
from kidsgames.views.parts import Child, Part, button, lit, part, picture
from kidsgames.views.table.figures import figure
from kidsgames.views.table.seats import where_winnings_go
from kidsgames.views.tools import round_button

_NEAR, _FAR = 8.3, 91.7
_RING = (
    *((x, _NEAR) for x in (25, 50, 75)),
    *((_FAR, y) for y in (25, 50, 75)),
    *((x, _FAR) for x in (75, 50, 25)),
    *((_NEAR, y) for y in (75, 50, 25)),
)
"""Where pans lie, clockwise, in hundredths of the board."""
_PANS = [f"pan-{pan}" for pan in range(len(_RING))]
_DOORS = [f"card-{card}" for card in range(len(DECK))]
_EGGBERTS_CORNER = (_FAR, _NEAR)
_OUT_OF_SIGHT = (0.0, 0)
_BESIDE, _ASIDE = 10.5, 14


def _place(pan: int, pans: int) -> tuple[float, float]:
    return _RING[pan * len(_RING) // pans]


def _beside(x: float, y: float) -> tuple[float, float]:
    """Eggbert stands next to his pan, so that its eggs can still be counted."""
    if y in (_NEAR, _FAR):
        return x + _BESIDE, y
    return x, y + (_BESIDE + 2) * (1 if y < 50 else -1)


def _in_rows(pan: int, pans: int) -> tuple[float, int]:
    """On a phone: how far along its row a pan lies, and whether that is the lower row."""
    in_a_row = (pans + 1) // 2
    below, place = divmod(pan, in_a_row)
    return 100 * (place + 0.5) / in_a_row, below


def board(snapshot: Snapshot[Henhouse]) -> tuple[Child, ...]:
    view = snapshot.board.view
    return (
        _doors(snapshot),
        _ring(snapshot),
        _eggbert(view.eggbert, len(view.pans), mood(snapshot)),
        _chick(snapshot),
    )


def _doors(snapshot: Snapshot[Henhouse]) -> Part:
    house, missed = snapshot.board, missed_hen(snapshot)
    tips = None if house.chick is None else house.tips
    straw = _straw(house.view.cards, missed and missed.card, house.chick, tips, snapshot.language)
    return lit(straw, [name for name in _DOORS if name in snapshot.choices])


@lru_cache(maxsize=1024)
def _straw(
    cards: tuple[Colour | None, ...],
    missed: int | None,
    chick: Chick,
    tips: frozenset[str] | None,
    language: Language,
) -> Part:
    doors = [
        _door(
            card,
            len(cards),
            colour,
            language,
            missed=card == missed,
            hinted=card == chick,
            passed_over=tips is not None and _DOORS[card] not in tips,
        )
        for card, colour in enumerate(cards)
    ]
    if little := len(cards) == len(LITTLE_DECK):
        doors.insert(WINDOW, picture("hens/window", "window"))
    return part("straw", *doors, part("feather"), pointing=chick is not None, little=little)


@lru_cache(maxsize=1024)
def _door(
    card: int,
    doors: int,
    colour: Colour | None,
    language: Language,
    *,
    missed: bool,
    hinted: bool,
    passed_over: bool,
) -> Part:
    shift = 0 if doors == len(LITTLE_DECK) else card // 4 * 2
    return button(
        _DOORS[card],
        "hen-card glows quiet" if passed_over else "hen-card glows",
        part("sides", part("peep")),
        label=(line("hen", colour=colour) if colour else door(card, doors)).text(language),
        colour=colour,
        missed=missed,
        hinted=hinted,
        door=(card + shift) % 4,  # A door's look follows from its place alone.
    )


def _ring(snapshot: Snapshot[Henhouse]) -> Part:
    view = snapshot.board.view
    won = next((event for event in snapshot.events if isinstance(event, Won)), None)
    flies_to = where_winnings_go(snapshot, won.seat) if won else None
    offered = snapshot.has_move and view.eggbert is None
    eggs = tuple([pan.eggs if pan.owner is None else 0 for pan in view.pans])
    tips = snapshot.board.tips if offered else frozenset()
    return lit(
        _hobs(eggs, view.eggbert, flies_to, tips, snapshot.language), _PANS if offered else ()
    )


@lru_cache(maxsize=1024)
def _hobs(
    pans: tuple[int, ...],
    chosen: int | None,
    flies_to: str | None,
    tips: frozenset[str],
    language: Language,
) -> Part:
    hobs = []
    for index, eggs in enumerate(pans):
        own, hinted = index == chosen, _PANS[index] in tips if tips else None
        hobs.append(_hob(index, len(pans), eggs, own, own and flies_to, hinted, language))
    return part("ring", *hobs, decided=chosen is not None)


@lru_cache(maxsize=1024)
def _hob(
    index: int,
    pans: int,
    eggs: int,
    chosen: bool,
    flies_to: str | bool | None,
    hinted: bool | None,
    language: Language,
) -> Part:
    """`hinted` is None unless the chick is at one of the pans."""
    x, y = _place(index, pans)
    pan = eggs > 0 and button(
        _PANS[index],
        "pan glows quiet" if hinted is False else "pan glows",
        picture(f"hens/pan-{eggs}"),
        label=line("pan", number=eggs).text(language),
        testid=not flies_to and _PANS[index],
        eggs=eggs,
        chosen=chosen,
        hinted=hinted,
        flies_to=flies_to,
    )
    along, below = _in_rows(index, pans)
    return part("hob", pan, variables={"x": x, "y": y, "along": along, "below": below})


@lru_cache(maxsize=128)
def _eggbert(pan: int | None, pans: int, feeling: str | None) -> Part:
    x, y = _EGGBERTS_CORNER if pan is None else _beside(*_place(pan, pans))
    along, below = _OUT_OF_SIGHT if pan is None else _in_rows(pan, pans)
    along += _ASIDE if 0 < along < 50 else -_ASIDE
    farmer = figure("hens/eggbert", "farmer", feeling, poke="boing")
    place = {"x": x, "y": y, "along": along, "below": below}
    return part("eggbert", farmer, variables=place, at=pan)


def _chick(snapshot: Snapshot[Henhouse]) -> Part | None:
    """A guide stays for the whole turn, and the hand points at it as well as at the doors."""
    house, live = snapshot.board, "hint" in snapshot.choices
    shrugs = house.chick == "shrugs"
    if not (live or shrugs or (house.guided and not house.tips)):
        return None
    art = "hens/chick-shrug" if shrugs else "hens/chick"
    classes = "chick glows" if house.guided else "chick glows quiet"
    asked = round_button("hint", classes, art, line("ask-chick"), snapshot.language, live=live)
    return asked.plus({"data-guiding": house.guided or None})
