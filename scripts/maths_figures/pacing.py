"""When questions come, how many there are, and how much of a game they take."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import product
from random import Random
from statistics import mean

from kidsgames.learning import SKILLS, Learner
from kidsgames.rules.game import MAX_PLAYERS, GameName
from kidsgames.settings import Settings, settings_for_questions
from scripts.maths_figures.clock import Pace
from scripts.maths_figures.table import AGES, USUAL, Child, Party, Played
from scripts.model_children import Slipper

PARTIES = [
    *((age,) * size for age, size in product(AGES, range(1, MAX_PLAYERS + 1))),
    *((3, 6), (3, 5, 7), (4, 5, 6, 7)),
]


def party_of(ages: Sequence[int], pace: Pace) -> Party:
    """Each knows a skill to within a step of where their age starts."""

    def child(age: int) -> Child:
        usual = Learner.aged(age).step
        knows = {skill: max(1, usual(skill) + pace.rng.randint(-1, 1)) for skill in SKILLS}
        return Child(age, Slipper(knows, pace.rng))

    return Party([child(age) for age in ages], pace)


def games(
    name: GameName, ages: Sequence[int], pace: Pace, settings: Settings = USUAL
) -> tuple[Played, Played]:
    """A new party's first game, with its story and examples, and their second."""
    party = party_of(ages, pace)
    return party.play(name, party.settings(settings)), party.play(name, party.settings(settings))


def picnic(ages: Sequence[int], pace: Pace) -> Played:
    return party_of(ages, pace).play(pace.rng.choice(list(GameName)), settings_for_questions(USUAL))


def share_on_questions(played: Played) -> float:
    return played.timing.on_questions / played.timing.to_the_cheer


def report(tables: int, slowness: float) -> Iterator[str]:
    pace = Pace(Random(0), slowness)
    for name in GameName:
        pairs = {ages: [games(name, ages, pace) for _ in range(tables)] for ages in PARTIES}
        first, later = ([pair[n] for each in pairs.values() for pair in each] for n in (0, 1))
        short = [games(name, ages, pace, Settings(short=True))[1] for ages in PARTIES]
        yield f"{name}, {len(first) + len(later)} games (mean, and the least to the most):"
        yield _line(
            "seconds to the first move, first game", (g.timing.to_first_move for g in first)
        )
        yield _line("the same, later game", (g.timing.to_first_move for g in later))
        every = first + later
        yield _line("last move to the cheer", (g.timing.last_move_to_cheer for g in every))
        yield _line("questions between two moves", (g.timing.most_between_moves for g in every))
        for label, some in (("first", first), ("later", later)):
            yield _line(f"% on questions, {label}", (100 * share_on_questions(g) for g in some))
        shares = (
            mean(share_on_questions(g) for two in each for g in two) for each in pairs.values()
        )
        yield _line("% on questions, by party", (100 * share for share in shares))
        for label, some in (("a game", every), ("a short game", short)):
            asked = [notes for game in some for notes in game.notes]
            yield _line(f"questions for a child, {label}", map(len, asked))
            yield _line("of them evidence", (sum(n.proves for n in notes) for notes in asked))
        yield _line("minutes to the cheer", (g.timing.to_the_cheer / 60 for g in every))
        feasts = (g.timing.seconds - g.timing.to_the_cheer for g in every)
        yield _line("minutes from the cheer to the end", (seconds / 60 for seconds in feasts))
        for ages, each in pairs.items():
            if len(ages) == MAX_PLAYERS and name is GameName.CATS:
                waits = (game.timing.longest_wait for two in each for game in two)
                yield _line(f"longest wait, ages {ages}", waits)
    picnics = [picnic(ages, pace) for ages in PARTIES]
    yield "picnics:"
    yield _line("seconds", (each.timing.seconds for each in picnics))
    yield _line("questions for a child", (len(notes) for each in picnics for notes in each.notes))


def _line(label: str, values: Iterable[float]) -> str:
    found = sorted(values)
    return f"  {label}: {mean(found):.1f} ({found[0]:.0f} to {found[-1]:.0f})"
