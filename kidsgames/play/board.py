"""What every game's board has in common."""

from dataclasses import dataclass

from kidsgames.rules.game import View


@dataclass(frozen=True)
class Board:
    """What lies on the table for all to see. Each game adds its own pieces."""

    view: View
    """During a reveal this is still the view of the turn that has just ended."""
    focus: int
    """The seat that the screen speaks to."""
    turn_begins: bool
    asks_everyone: bool
    """Whether the turn waits for the others, and not for the child whose turn it is."""

    @property
    def moves_by_hand(self) -> bool:
        """Whether pieces may be moving under a hand at this screen, for others to mirror."""
        return False
