"""What a press or an alarm does to a round that is up, and what the voice says next."""

from dataclasses import dataclass, replace

from kidsgames.learning import Note
from kidsgames.play.questions.corner import Corner
from kidsgames.play.questions.round import Round, Voice
from kidsgames.play.questions.voice import next_speech
from kidsgames.play.sitting import Sitting
from kidsgames.play.viewer import ScreenGroup


def for_each_screen_group(sitting: Sitting, round: Round) -> list["Asking"]:
    askings = (Asking(sitting, round, group) for group in sitting.screen_groups)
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
    def children(self) -> list[int]:
        """Everyone at this screen, whether or not they are being asked."""
        return [seat for seat in sorted(self.sitting.people) if self.screen_group.has(seat)]

    @property
    def takes_turns(self) -> bool:
        seats = (self.sitting.seats[corner.seat] for corner in self.corners)
        return self.screen_group.small or any(seat.access.one_switch for seat in seats)

    @property
    def live(self) -> list[Corner]:
        """The corners in which anything can happen just now."""
        unfinished = [corner for corner in self.corners if not corner.is_finished]
        return unfinished[:1] if self.takes_turns else unfinished

    @property
    def is_over(self) -> bool:
        """Whether the round has finished on every screen."""
        return all(corner.is_finished for corner in self.round.corners)

    @property
    def voice(self) -> Voice:
        """A speech runs to its end, unless all those whom it is for have moved on."""
        voice, live = self.round.voices[self.corners[0].seat], self.live
        if any(corner.unheard and corner.cue in voice.cues for corner in live):
            return voice
        has_company = len(self.children) > 1
        return next_speech(voice, self.round, live, self.sitting, has_company=has_company)

    def showing(self, corner: Corner) -> Sitting:
        return self._within(self.sitting, self._with_voice().having(corner))

    def answered(self, corner: Corner, answer: int | None) -> Sitting:
        """Apply a child's answer. None is silence, which is taught like a miss but is not one."""
        sitting = self._noted(corner, answer)
        if answer == corner.own.right or (corner.second_try and answer is not None):
            corner = corner.solved()
        elif corner.second_try:
            return self.given_up(corner)
        else:
            corner = corner.teaching()
        return replace(self, sitting=sitting).showing(corner)

    def given_up(self, corner: Corner) -> Sitting:
        """Nobody has answered, and nothing more is said."""
        sitting = self._noted(corner, None)
        if not corner.touched:
            sitting = replace(sitting, quiet=sitting.quiet | {corner.seat})
        return replace(self, sitting=sitting).showing(corner.solved().heard())

    def spoken(self) -> Sitting:
        """The voice has finished its speech."""
        voice = self.voice
        round = self._with_voice(replace(voice, cues=frozenset()))
        for corner in self.live:
            if corner.unheard and corner.cue in voice.cues:
                round = round.having(corner.heard())
        return self._within(self.sitting, round)

    def _within(self, sitting: Sitting, round: Round) -> Sitting:
        asking = replace(self, sitting=sitting, round=round)
        if asking.is_over and not sitting.settings.teams:  # a class waits for its teacher
            return sitting.next_scene()
        return sitting.within(asking._with_voice())

    def _with_voice(self, voice: Voice | None = None) -> Round:
        voice, was = voice or self.voice, self.round.voices
        voices = (voice if self.screen_group.has(seat) else was[seat] for seat in range(len(was)))
        return replace(self.round, voices=tuple(voices))

    def _noted(self, corner: Corner, answer: int | None) -> Sitting:
        """Only the first try is noted."""
        sitting = self.sitting
        if corner.second_try or corner.told:
            return sitting
        note = Note(corner.own, answer, sitting.today, corner.helped, len(self.children) == 1)
        return replace(sitting, maths=sitting.maths.noted(corner.seat, note))
