"""Each kind of help, with its default for the child's age, and the other ways to play."""

from dataclasses import asdict, replace
from typing import Any

from kidsgames.i18n import Line, line
from kidsgames.learning import SKILLS
from kidsgames.learning.ages import help_for
from kidsgames.learning.priors import first_numbers
from kidsgames.model import GUEST_AGE, Access, HelpChoices, Skill
from kidsgames.web.parent.widgets import box, choice, folded, say, switch, text

_ON_OR_OFF = (True, False)
_WAYS_TO_ASK = ("usual", "opened", "closed")
_OFFERED: dict[str, tuple[Any, ...]] = {
    "counts": _ON_OR_OFF,
    "starts_at": (3, 6, 10, 20, 99),
    "counts_to": (3, 5, 6, 10, 20, 50),
    "miss_seconds": (1.5, 2, 2.5, 3, 5),
    "hints": (0, 1, 2, 3),
    "by_hand": _ON_OR_OFF,
    "face_up": _ON_OR_OFF,
    "peek": _ON_OR_OFF,
    "masters_board": _ON_OR_OFF,
    "calls_early": _ON_OR_OFF,
}


class HelpFields:
    """Each field's value is an index into its options. The first option leaves it to the age."""

    def __init__(self, chosen: HelpChoices, age: int | None) -> None:
        self._chosen, now = chosen, asdict(chosen)
        self._values: dict[str, list[Any]] = {
            k: list(dict.fromkeys([None, *v, now[k]])) for k, v in _OFFERED.items()
        }
        with folded(line("help-title")):
            self._about = text("", "quiet")
            with box("pair"):
                self._choices = {
                    kind: choice(
                        line("help-kind", kind=kind),
                        dict.fromkeys(range(len(values)), ""),
                        values.index(now[kind]),
                    )
                    for kind, values in self._values.items()
                }
        self._skills = _SkillFields(chosen)
        self.show_defaults(age)

    def show_defaults(self, age: int | None) -> None:
        taken = GUEST_AGE if age is None else age
        about = line("help-no-age", age=taken) if age is None else line("help-about", age=age)
        self._about.set_text(say(about))
        help = help_for(taken, taken)
        defaults = asdict(help) | {"starts_at": first_numbers(age), "counts_to": 0}
        for kind, (_, *values) in self._values.items():
            default = line("help-default", value=say(_in_words(kind, defaults[kind])))
            if kind == "hints":
                default = line("help-default-hints")
            names = [default, *(_in_words(kind, value) for value in values)]
            self._choices[kind].set_options(dict(enumerate(map(say, names))))

    def read(self) -> HelpChoices:
        values = {kind: self._values[kind][each.value] for kind, each in self._choices.items()}
        opened, closed = self._skills.chosen("opened"), self._skills.chosen("closed")
        return replace(self._chosen, **values, opened=opened, closed=closed)


class _SkillFields:
    """Each skill is asked when the child is ready, unless a grown-up opens or closes it."""

    def __init__(self, chosen: HelpChoices) -> None:
        ways = {way: line("child-skills-choice", choice=way) for way in _WAYS_TO_ASK}
        now = dict.fromkeys(chosen.opened, "opened") | dict.fromkeys(chosen.closed, "closed")
        with folded(line("child-skills-title"), line("child-skills-about")), box("pair"):
            self._choices = {
                skill: choice(line("skill-name", skill=skill), ways, now.get(skill, "usual"))
                for skill in SKILLS
            }

    def chosen(self, way: str) -> tuple[Skill, ...]:
        return tuple(skill for skill, each in self._choices.items() if each.value == way)


def _in_words(kind: str, value: float) -> Line:
    match kind:
        case "starts_at" | "counts_to":
            return line("help-things", things=int(value)) if value else line("settings-no-limit")
        case "miss_seconds":
            return line("help-seconds", seconds=f"{value:g}")
        case "hints":
            return line("help-hints", hints=int(value))
    return line("help-on") if value else line("help-off")


class AccessFields:
    def __init__(self, access: Access) -> None:
        with folded(line("access-title")):
            self._switches = {
                way: switch(line("access-way", way=way), on, line("access-about", way=way))
                for way, on in asdict(access).items()
            }

    def read(self) -> Access:
        return Access(**{way: bool(each.value) for way, each in self._switches.items()})
