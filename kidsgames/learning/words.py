"""Skills, steps and questions in a grown-up's words."""

from datetime import date

from babel.dates import format_skeleton

from kidsgames.i18n import Language, Line, line
from kidsgames.learning.asked import Asked
from kidsgames.learning.kinds import KINDS
from kidsgames.learning.questions import Origin
from kidsgames.learning.slips import Often, Slip
from kidsgames.learning.standing import Standing
from kidsgames.model import Skill

# The activity for each step, in order. One activity serves several steps, with larger numbers.
_ACTIVITIES = {
    Skill.GIVE: ("just-one", *["picnic"] * 4, "shop", "shop", "shop-tens"),
    Skill.MATCH: ("lay-the-table", "lay-the-table", "fetch"),
    Skill.GLANCE: ("bowl", "bowl", "bowl", "five-and"),
    Skill.COMPARE: ("plates", "plates", "pairs", "make-it-fair", "pairs", "cards", "cards-tens"),
    Skill.COUNT: ("touch", "touch", "move", "move", "bundles"),
    Skill.NUMERAL: (*["hunt"] * 4, "pages"),
    Skill.SHARE: ("fair-shares", "fair-shares", "odd-one", "party"),
    Skill.CHANGE: ("one-more", "bag", "bag", "two-boxes", "count-on"),
    Skill.HIDING: ("cup", "cup", "cup", "egg-box"),
    Skill.TRACK: ("stairs", "queue", "stones", "stones", "tape"),
}


def skill_name(skill: Skill) -> Line:
    return line("skill-name", skill=skill)


def step_key(skill: Skill, step: int) -> str:
    """The `step` for a message that includes step-name or step-short."""
    return f"{skill}-{KINDS[skill].steps[step - 1].name}"


def step_name(skill: Skill, step: int) -> Line:
    return line("step-name", step=step_key(skill, step))


def step_short(skill: Skill, step: int) -> Line:
    """A word or two, such as "to 5"."""
    return line("step-short", step=step_key(skill, step))


def standing_name(standing: Standing) -> Line:
    return line("standing-name", standing=standing)


def activity_name(skill: Skill, step: int) -> Line:
    return line("activity-name", activity=_ACTIVITIES[skill][step - 1])


def activity(skill: Skill, step: int) -> Line:
    """Five minutes with real things, at school or at home."""
    most = KINDS[skill].steps[step - 1].top
    return line("activity-how", activity=_ACTIVITIES[skill][step - 1], most=most)


def month(day: date, language: Language) -> str:
    return format_skeleton("yMMM", day, locale=language.locale)


def slip_name(slip: Slip) -> Line:
    return line("slip-name", slip=slip)


def slip_remedy(slip: Slip) -> Line:
    return line("slip-remedy", slip=slip)


def how_often(often: Often) -> Line:
    return line("maths-often", times=often.times, of=often.out_of)


def question(asked: Asked) -> Line:
    first, last = asked.numbers[0], asked.numbers[-1]
    if asked.skill is Skill.COMPARE and len(asked.numbers) == 2:
        return line("asked-question", kind="more", first=first, second=last)
    if asked.skill is Skill.COMPARE:
        fewest = asked.numbers[asked.right_answer] == min(asked.numbers)
        which = "fewest" if fewest else "most"
        return line("asked-compare", which=which, a=first, b=asked.numbers[1], c=last)
    kind = "take" if last < 0 else "place" if asked.numbers[:-1] == (0,) else asked.skill
    return line("asked-question", kind=kind, first=first, second=abs(last))


def outcome(asked: Asked) -> Line:
    if asked.answer is None:
        return line("asked-silent")
    meanings = dict(enumerate((*asked.numbers, "="))) if asked.skill is Skill.COMPARE else {}
    said, right = (meanings.get(each, each) for each in (asked.answer, asked.right_answer))
    return (
        line("asked-right", said=said)
        if asked.right
        else line("asked-missed", said=said, right=right)
    )


def remarks(asked: Asked) -> list[Line]:
    which = {
        "helped": asked.helped,
        "game": asked.origin in (Origin.GAME, Origin.BEYOND),
        "eased": asked.origin is Origin.EASED,
        "alone": asked.alone,
    }
    return [line("asked-remark", remark=remark) for remark, holds in which.items() if holds]
