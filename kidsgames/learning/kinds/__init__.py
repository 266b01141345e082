"""Each skill is one kind of question, met again at harder steps. docs/maths.md lists them."""

from kidsgames.learning.kinds.change import Change
from kidsgames.learning.kinds.compare import Compare
from kidsgames.learning.kinds.give import Give
from kidsgames.learning.kinds.hiding import Hiding
from kidsgames.learning.kinds.how_many import Count, Glance, Match, Numeral
from kidsgames.learning.kinds.kind import Kind
from kidsgames.learning.kinds.share import Share
from kidsgames.learning.kinds.track import Track
from kidsgames.model import Skill

_IN_ORDER = (Give, Match, Glance, Compare, Count, Numeral, Share, Change, Hiding, Track)

KINDS: dict[Skill, Kind] = {kind.skill: kind() for kind in _IN_ORDER}
"""The kinds, in the order in which their skills open."""

SKILLS: dict[Skill, int] = {skill: len(kind.steps) for skill, kind in KINDS.items()}
"""How many steps each skill has."""
