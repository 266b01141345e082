"""A paired tablet's picture name, by which a child who can't read finds it."""

from kidsgames.i18n import Line, line

PICTURES = (
    *("ui/sun", "ui/moon", "ui/star", "ui/flower", "ui/apple", "ui/cloud"),
    *("ui/tree", "ui/hearts", "ui/crown", "ui/sweet", "ui/basket", "ui/egg"),
)


def picture_of(tablet: int) -> str:
    return PICTURES[tablet % len(PICTURES)]


def name_of(tablet: int) -> Line:
    """After a dozen the pictures come round again, as in "Sun 2"."""
    picture, lap = picture_of(tablet).partition("/")[2], tablet // len(PICTURES)
    if lap:
        return line("tablet-again", picture=picture, number=lap + 1)
    return line("tablet", picture=picture)
