"""Characters, whom static/js/life.js makes breathe, blink and watch."""

from functools import cache

from kidsgames.views.parts import Part, part, picture

EYES = part("eyes", part("pupils"), part("lids"))
"""Moving eyes, laid over the drawn ones. The character's own styles say where those are."""


@cache
def figure(art: str, classes: str, mood: str | None = None, *, poke: str | None = None) -> Part:
    """A mood is the end of another picture's name. `poke` is the effect that a touch plays."""
    drawn = picture(f"{art}-{mood}" if mood else art)
    return part(f"figure {classes}", drawn, not mood and EYES, mood=mood, poke=poke)
