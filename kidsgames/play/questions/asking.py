"""What a press or an alarm does to a round that is up."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from kidsgames.learning import Note
from kidsgames.play.questions import dealing
from kidsgames.play.questions.corner import Corner, Stage
from kidsgames.play.questions.round import Moment, Round
from kidsgames.play.questions.voice import Voice
from kidsgames.play.sitting import Sitting
from kidsgames.play.viewer import ScreenGroup


def for_each_screen_group(sitting: Sitting, round: Round) -> list["Asking"]:
    askings = (Asking(sitting, round, screen_group) for screen_group in sitting.screen_groups)
    return [asking for asking in askings if asking.corners]


@dataclass(frozen=True)
class Asking:
    """A round as it goes on at one screen."""

    sitting: Sitting
    round: Round
    screen_group: ScreenGroup

    @property
    def corners(self) -> list[Corner]:
        return [corner for corner in self.round.corners if self.screen_group.has(corner.seat)]

    @property
    def voice(self) -> Voice:
        return self.round.voices[self.corners[0].seat]

    @property
    def takes_turns(self) -> bool:
        seats = (self.sitting.seats[corner.seat] for corner in self.corners)
        return self.screen_group.small or any(seat.access.one_switch for seat in seats)

    @property
    def awaited(self) -> list[Corner]:
        return self._awaited(self.corners)

    @property
    def is_over(self) -> bool:
        """On every screen."""
        return all(corner.stage is Stage.DONE for corner in self._awaited(self.round.corners))

    @property
    def live(self) -> list[Corner]:
        """The corners in which anything can happen just now."""
        corners = self.awaited if self.takes_turns else self.corners
        unfinished = [corner for corner in corners if corner.stage is not Stage.DONE]
        return unfinished[:1] if self.takes_turns else unfinished

    @property
    def is_solo(self) -> bool:
        return len(self.corners) == 1 or self.takes_turns

    def showing(self, corner: Corner) -> Sitting:
        """With that corner changed, and the voice on it if there is anything to say."""
        round = self.round.having(corner)
        says_a_number = corner.is_counting or (corner.is_giving and corner.helped)
        is_a_result = corner.stage in (Stage.LEFT, Stage.PLEASED)
        if says_a_number or is_a_result or (self.is_solo and self._has_just_shut(corner)):
            round = self._voiced(round, self.voice.following(corner, alone=self.is_solo))
        return self.sitting.within(round)

    def telling(self, corner: Corner) -> Sitting:
        return self.sitting.within(self._voiced(self.round.having(corner), self.voice.told(corner)))

    def answered(self, corner: Corner, answer: int | None) -> Sitting:
        """None is silence, which is taught like a miss but is not one."""
        noted = replace(self, sitting=self._noted(self.sitting, corner, answer))
        corner = replace(corner, noted=True)
        right = answer == corner.question.right
        return noted.showing(corner.at(Stage.PLEASED) if right else corner.teaching())

    def moved_on(self, corner: Corner) -> Sitting:
        """An example gives way to the real question, and anything else to the toy."""
        sitting = self.sitting
        if not corner.touched:
            sitting = replace(sitting, quiet=sitting.quiet | {corner.seat})
        if corner.example and corner.touched:
            maths = sitting.maths.having_met(corner.seat, corner.question)
            maths, real = dealing.at_own_step(maths, corner.seat, corner.question.skill)
            return replace(self, sitting=replace(sitting, maths=maths)).telling(real)
        done = replace(corner, stage=Stage.DONE, example=False, noted=True)
        round = self.round.having(done)
        after = Asking(self._noted(sitting, corner, None).within(round), round, self.screen_group)
        if after.is_over:
            return after.ended()
        return after.telling(after.live[0]) if self.takes_turns and after.live else after.sitting

    def ended(self) -> Sitting:
        sitting = self.sitting
        for corner in self.round.corners:
            sitting = self._noted(sitting, corner, None)
        if self.round.moment is not Moment.BY_THEMSELVES and sitting.quiet >= {*sitting.children}:
            others = (scene for scene in sitting.waiting[1:] if not isinstance(scene, Round))
            sitting = replace(sitting, waiting=(*sitting.waiting[:1], *others))  # nobody is there
        return sitting.next_scene()

    def rested(self) -> Sitting:
        askable = {c.seat: c for c in self.live if c.stage in (Stage.READY, Stage.ASK)}
        return self.sitting.within(self._voiced(self.round, self.voice.rested(askable)))

    def _awaited(self, corners: Sequence[Corner]) -> list[Corner]:
        """Nobody waits for a child who has gone quiet, unless everyone has."""
        return [each for each in corners if each.seat not in self.sitting.quiet] or list(corners)

    def _voiced(self, round: Round, voice: Voice) -> Round:
        voices = (
            voice if self.screen_group.has(seat) else was for seat, was in enumerate(round.voices)
        )
        return replace(round, voices=tuple(voices))

    def _has_just_shut(self, corner: Corner) -> bool:
        return corner.stage is Stage.ASK and any(
            each.seat == corner.seat and each.stage is Stage.READY for each in self.round.corners
        )

    def _noted(self, sitting: Sitting, corner: Corner, answer: int | None) -> Sitting:
        if corner.noted or corner.example or self.round.moment is Moment.RECOUNT:
            return sitting
        alone = sum(not seat.computer for seat in sitting.seats) == 1
        note = Note(corner.question, answer, sitting.today, corner.helped, alone)
        return replace(sitting, maths=sitting.maths.noted(corner.seat, note))
