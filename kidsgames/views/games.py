"""The games that a page can show."""

from kidsgames.rules.game import GameName
from kidsgames.views.cats.look import CATS
from kidsgames.views.hens.look import HENS
from kidsgames.views.table.look import AnyLook

LOOKS: dict[GameName, AnyLook] = {GameName.HENS: HENS, GameName.CATS: CATS}
