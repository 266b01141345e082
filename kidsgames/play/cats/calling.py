"""The house rules for those who watch the feeder: who may call when, and "Yum!"."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from random import Random

from kidsgames.play.alarms import UNHURRIED_SECONDS
from kidsgames.play.cats.friend import Friend
from kidsgames.play.cats.tray import cats_view
from kidsgames.play.sitting import Alarm, Sitting, TableChoice
from kidsgames.rules.cats import Call, Cat, NoCall, Phase

CALL_SECONDS = 6.0
_MUNCHING_SECONDS = 1.8


@dataclass(frozen=True)
class Callers:
    sitting: Sitting
    shown: tuple[Cat, ...]
    yums: frozenset[int]
    """The seats that have said "Yum!", and so won't call."""
    with_yums: Callable[[frozenset[int]], Sitting]

    @property
    def seats(self) -> list[int]:
        """Those who are watching the feeder, and may still call."""
        sitting, turns = self.sitting, self.sitting.game.turns
        if turns.together or sitting.view.phase not in (Phase.FEED, Phase.WAIT):
            return []
        return [s for s in turns.seats if s not in (turns.seat, *self.yums, *sitting.skipped)]

    @property
    def are_timed(self) -> bool:
        """Whether the wait for a call is timed.

        It isn't while a child with no timers has yet to answer.
        """
        sitting = self.sitting
        if sitting.settings.teams or sitting.game.turns.together:
            return False
        children = (seat for seat in self.seats if not sitting.is_computer(seat))
        return not any(sitting.seats[seat].access.no_timers for seat in children)

    def choices(self) -> Iterator[TableChoice]:
        sitting, view = self.sitting, cats_view(self.sitting.view)
        all_fallen = view.phase is Phase.WAIT
        for seat in self.seats:
            early = view.fallen and sitting.seats[seat].help.calls_early
            if (all_fallen or early) and not sitting.is_computer(seat):
                yield TableChoice(
                    f"call-{seat}", partial(sitting.after, Call(seat)), seat, races=True
                )
                if all_fallen:
                    yield TableChoice(f"yum-{seat}", partial(self._yum, {seat}), seat, races=True)

    def alarm(self, rng: Random) -> Alarm:
        """Computer friends answer halfway through, so that the children get there first."""
        sitting, no_call = self.sitting, partial(self.sitting.after, NoCall())
        if sitting.game.turns.together:
            return Alarm("wait", _MUNCHING_SECONDS, no_call)
        if any(map(sitting.is_computer, self.seats)):
            return Alarm("friends", CALL_SECONDS / 2, partial(self._friends_answer, rng))
        if not self.are_timed:  # even so, a caller who has walked away can't freeze the table
            return Alarm("untimed", UNHURRIED_SECONDS, no_call)
        friends_took_half = any(map(sitting.is_computer, self.yums))
        return Alarm("wait", CALL_SECONDS / 2 if friends_took_half else CALL_SECONDS, no_call)

    def _yum(self, seats: set[int]) -> Sitting:
        if seats.issuperset(self.seats):
            return self.sitting.after(NoCall())
        return self.with_yums(self.yums | seats)

    def _friends_answer(self, rng: Random) -> Sitting:
        sitting = self.sitting
        friends = list(filter(sitting.is_computer, self.seats))
        for seat in friends:
            if Friend.aged(sitting.seats[seat].age, self.shown).calls(cats_view(sitting.view), rng):
                return sitting.after(Call(seat))
        return self._yum(set(friends))
