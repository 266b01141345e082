"""How each skill is played: what is said, what is counted, and how it is answered.

To add a skill, give it a Script here and a picture in views/questions/acts.py.
"""

from dataclasses import dataclass
from typing import ClassVar

from kidsgames.i18n import Line, line
from kidsgames.learning import Question
from kidsgames.learning.kinds import KINDS
from kidsgames.learning.questions import THE_SAME, Arrangement
from kidsgames.model import Skill
from kidsgames.play.questions import sentences
from kidsgames.play.questions.counting import FIVE, TEN, TWENTY, Counting, piles_of
from kidsgames.rules.game import GameName

Lines = tuple[Line, ...]
STONES_AHEAD = 5


@dataclass(frozen=True)
class Script:
    """The defaults suit a question about one amount, which is answered by touching a number."""

    by_hand: ClassVar[bool] = False
    """Whether the child answers by taking things from a heap."""
    glimpsed: ClassVar[bool] = False
    """Whether the things are shown only for a moment."""
    has_example: ClassVar[bool] = True
    """Whether a child's first question is shown by example, because it isn't plain what to do."""

    question: Question
    game: GameName
    from_game: bool = False
    """Whether the numbers are the turn's or the score's, which changes the words."""

    def invitation(self) -> Lines:
        """Said while a lid, a box or a hen waits for the child's touch. Empty if nothing waits."""
        return ()

    def ask(self) -> Lines:
        raise NotImplementedError

    def unwritten(self) -> Lines:
        """Lines of `ask` that are only heard, such as the number whose numeral is to be found."""
        return ()

    def options(self) -> tuple[int, ...]:
        """A long row is cut to the ten that hold the answer, or to five for the game's numbers."""
        options, right = self.question.options, self.question.right
        size = FIVE if self.from_game else TEN
        if self.by_hand or not size + 1 < len(options) <= TWENTY + 1:
            return options
        return tuple(n for n in options if max(n - 1, 0) // size == max(right - 1, 0) // size)

    def touchable(self) -> tuple[int, ...]:
        """The piles that the child may mark or take while they think."""
        return ()

    def parts(self) -> tuple[int, int]:
        """The two parts that teaching shows. The second is negative if it is taken away."""
        whole = self.question.right
        first = min(whole, FIVE) if whole <= TEN else (whole - 1) // TEN * TEN
        return (whole, 0) if whole > TWENTY and not whole % TEN else (first, whole - first)

    def counting(self) -> Counting:
        """What the counting helper counts."""
        whole = self.question.right
        if TEN < whole <= TWENTY:
            return Counting(piles_of(whole - TEN), start=TEN, skipped=TEN)
        return Counting(piles_of(whole, in_boxes=whole > TWENTY))

    def is_taught_by_counting(self) -> bool:
        return bool(self.counting().piles)

    def relationship(self) -> Lines:
        first, second = self.parts()
        if second > 0:
            return sentences.adding(first, second)
        return sentences.taking(first, -second) if second else (sentences.amount(first, self.game),)


class Count(Script):
    has_example = False

    def ask(self) -> Lines:
        return (line("how-many", game=self.game),)

    def touchable(self) -> tuple[int, ...]:
        in_boxes = self.question.arrangement is Arrangement.TENS
        return piles_of(self.question.right, in_boxes=in_boxes)

    def relationship(self) -> Lines:
        if self.from_game:
            return (sentences.amount(self.question.right, self.game),)
        return super().relationship()


class Glance(Script):
    glimpsed = True

    def invitation(self) -> Lines:
        return (line("lift-the-lid"),)

    def ask(self) -> Lines:
        return (line("how-many-won") if self.from_game else line("how-many-were"),)

    def parts(self) -> tuple[int, int]:
        return {4: (2, 2), 5: (3, 2)}.get(self.question.right) or super().parts()

    def is_taught_by_counting(self) -> bool:
        """A glance is taught by its groups."""
        return False


class Give(Script):
    by_hand = True

    def ask(self) -> Lines:
        please = line("please", asked=self.question.right)
        return (line("fetch", game=self.game), please) if self.from_game else (please,)

    def touchable(self) -> tuple[int, ...]:
        in_boxes = self.question.arrangement is Arrangement.TENS
        return piles_of(self.question.heap, in_boxes=in_boxes)

    def relationship(self) -> Lines:
        if self.question.right <= FIVE:
            return (line("just-so-many", few=self.question.right),)
        return super().relationship()


class Match(Script):
    by_hand = True

    def invitation(self) -> Lines:
        is_covered = self.question.arrangement is Arrangement.COVERED
        return (line("look-then-cover"),) if is_covered else ()

    def ask(self) -> Lines:
        return (line("nest-for-each") if self.from_game else line("one-for-each", game=self.game),)

    def touchable(self) -> tuple[int, ...]:
        return piles_of(self.question.heap)

    def relationship(self) -> Lines:
        return (line("just-enough"),)


class Numeral(Script):
    has_example = False

    def ask(self) -> Lines:
        return line("find-the-number"), *self.unwritten()

    def unwritten(self) -> Lines:
        return (sentences.number(self.question.right),)

    def is_taught_by_counting(self) -> bool:
        return False

    def relationship(self) -> Lines:
        return line("looks-like-this"), sentences.number(self.question.right)


class Share(Script):
    """Each pile that is counted is one round of dealing, in which every guest gets one."""

    def ask(self) -> Lines:
        return (line("share-fairly"),)

    def relationship(self) -> Lines:
        things, guests = self.question.numbers
        fair = line("each-gets", each=self.question.right)
        return (fair, line("one-left-over")) if things % guests else (fair,)


class Compare(Script):
    has_example = False

    def ask(self) -> Lines:
        question = self.question
        if self.from_game:
            return (line("who-has-more"),)
        if question.arrangement is Arrangement.NUMERALS:
            return (line("compare-smallest") if question.fewest else line("compare-biggest"),)
        if question.fewest:
            return (line("compare-fewest"),)
        if len(question.options) > len(question.numbers):
            return (line("more-or-the-same"),)
        return (line("compare-more") if len(question.numbers) == 2 else line("compare-most"),)

    def options(self) -> tuple[int, ...]:
        return (*range(len(self.question.numbers)),) if self.from_game else self.question.options

    def counting(self) -> Counting:
        """The dishes' rows are paired off instead."""
        return Counting()

    def relationship(self) -> Lines:
        question = self.question
        if len(question.numbers) == 2 and question.right == THE_SAME:
            return (line("they-are-the-same"),)
        chosen, nearest, *_ = sorted(question.numbers, reverse=not question.fewest)
        if question.arrangement is Arrangement.NUMERALS:
            which = line("is-smallest") if question.fewest else line("is-biggest")
            return sentences.number(chosen), which
        which = line("has-fewest") if question.fewest else line("has-most")
        return (sentences.comparing(chosen, nearest) or which,)


class Change(Script):
    def invitation(self) -> Lines:
        return (line("shut-the-box"),)

    def ask(self) -> Lines:
        before, change = self.question.numbers
        if self.from_game:
            return line("you-had", few=before), line("you-won", won=change), line("how-many-now")
        moved = line("went-in", moved=change) if change > 0 else line("came-out", moved=-change)
        return line("there-were", few=before), moved, line("how-many-now")

    def parts(self) -> tuple[int, int]:
        before, change = self.question.numbers
        return before, change

    def counting(self) -> Counting:
        """Small amounts are counted whole. Larger ones are counted on, or back."""
        before, change = self.parts()
        if max(before, before + change) <= FIVE:
            return Counting(piles_of(before + change))
        return Counting((1 if change > 0 else -1,) * abs(change), before, skipped=before)


class MakeTen(Change):
    """Both amounts stay in view, and a touch moves one thing across until the ten is full."""

    has_example = False

    def invitation(self) -> Lines:
        return ()

    def ask(self) -> Lines:
        return (line("fill-the-ten"),)

    def touchable(self) -> tuple[int, ...]:
        return piles_of(TEN - self.question.numbers[0])

    def is_taught_by_counting(self) -> bool:
        return False

    def relationship(self) -> Lines:
        before, whole = self.question.numbers[0], self.question.right
        return *sentences.adding(before, TEN - before), *sentences.adding(TEN, whole - TEN)


class Hiding(Script):
    """A hen or a cat hides some of a whole. In a turn, it is what a box or a bowl still needs."""

    def invitation(self) -> Lines:
        return () if self.from_game else (line("touch-the-hider", game=self.game),)

    def ask(self) -> Lines:
        if self.from_game:
            return (line("how-many-to-fill"),)
        return line("there-were", few=self.question.numbers[0]), line("how-many-under")

    def parts(self) -> tuple[int, int]:
        return self.question.numbers[1], self.question.right

    def counting(self) -> Counting:
        in_view, hidden = self.parts()
        return Counting(piles_of(hidden), skipped=in_view)

    def is_taught_by_counting(self) -> bool:
        return self.question.right <= FIVE


class Track(Script):
    @property
    def on_stones(self) -> bool:
        """Whether the child hops their badge. Past ten the stones are covered, to be worked out."""
        return self.from_game or self.question.right <= TEN

    def ask(self) -> Lines:
        had, won = self.parts()
        if self.from_game:
            return line("you-had", few=had), line("you-won", won=won), line("hop-there")
        return (line("hop-for-each", game=self.game),)

    def options(self) -> tuple[int, ...]:
        first = self.question.numbers[0] + 1
        return tuple(range(first, first + STONES_AHEAD)) if self.on_stones else super().options()

    def parts(self) -> tuple[int, int]:
        stands_on, hops = self.question.numbers
        return stands_on, hops

    def counting(self) -> Counting:
        stands_on, hops = self.parts()
        return Counting(piles_of(hops), stands_on)


class WhatComesNext(Track):
    has_example = False

    @property
    def on_stones(self) -> bool:
        """The next stone would always be the right one, so the child picks a number."""
        return False

    def ask(self) -> Lines:
        return *self.unwritten(), line("what-comes-next")

    def unwritten(self) -> Lines:
        return (sentences.number(self.question.numbers[0]),)

    def relationship(self) -> Lines:
        return (line("comes-after", after=self.question.numbers[0]),)


class Queue(Track):
    """Five guests wait in a line, and the child touches the first, the second or the third."""

    has_example = False

    def ask(self) -> Lines:
        return (line("who-is-in-place", place=self.question.right),)

    def is_taught_by_counting(self) -> bool:
        return False

    def relationship(self) -> Lines:
        return (line("is-in-place", place=self.question.right),)


SCRIPTS: dict[Skill, type[Script]] = {
    Skill.GLANCE: Glance,
    Skill.COUNT: Count,
    Skill.GIVE: Give,
    Skill.COMPARE: Compare,
    Skill.CHANGE: Change,
    Skill.HIDING: Hiding,
    Skill.TRACK: Track,
    Skill.MATCH: Match,
    Skill.NUMERAL: Numeral,
    Skill.SHARE: Share,
}
_STEPS_OWN: dict[tuple[Skill, str], type[Script]] = {
    (Skill.CHANGE, "make-ten"): MakeTen,
    (Skill.TRACK, "next"): WhatComesNext,
    (Skill.TRACK, "ordinals"): Queue,
}


def script_for(question: Question, game: GameName, from_game: bool = False) -> Script:
    """A few steps are played in a way of their own, except with a turn's numbers."""
    step = question.skill, KINDS[question.skill].steps[question.step - 1].name
    own = None if from_game else _STEPS_OWN.get(step)
    return (own or SCRIPTS[question.skill])(question, game, from_game)
