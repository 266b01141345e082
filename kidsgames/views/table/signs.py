"""What tells the table how things stand: the speech bubble, the turn's banner, and the sky."""

from collections.abc import Iterable, Iterator
from functools import cache, lru_cache

from kidsgames.i18n import Language, Line, line
from kidsgames.play.feast import usual_rounds
from kidsgames.play.questions.round import Moment, Round
from kidsgames.play.scenes import Joining, ScreenKind, Story, WhoStarts
from kidsgames.play.snapshot import Snapshot
from kidsgames.views.parts import Part, badge_disc, button, part, picture, words
from kidsgames.views.table.look import AnyLook, Prompt
from kidsgames.views.table.naming import naming
from kidsgames.views.table.prompts import whose_turn
from kidsgames.views.tools import round_button


def seat_badge(snapshot: Snapshot, seat: int) -> Part:
    return badge_disc(snapshot.seats[seat].badge, computer=seat in snapshot.computers)


def bubble(snapshot: Snapshot, prompt: Prompt, look: AnyLook) -> Part:
    """Whose screen this is, and what to do."""
    language = snapshot.language
    waits = "next" in snapshot.choices and snapshot.screen is not ScreenKind.ASK
    calling = snapshot.screen is ScreenKind.PLAY and snapshot.board.asks_everyone
    gathering = isinstance(snapshot.scene, Joining | Story | WhoStarts)
    to_everyone = waits or calling or gathering or snapshot.cheered or len(snapshot.corners) > 1
    speaker = picture(prompt.face, "face") if prompt.face else seat_badge(snapshot, snapshot.focus)
    # Next skips the whole introduction, so it draws no eye until that is over.
    midway = (
        snapshot.screen is ScreenKind.EXPLAIN and snapshot.hand != "next" and not snapshot.practice
    )
    glow = "big go glows quiet" if midway else "big go glows"
    announced = " ".join(each.text(language) for each in (*look.in_view(snapshot), *prompt.spoken))
    return part(
        "bubble card",
        not to_everyone and speaker,
        _caption("\n".join(_written(prompt, each) for each in _read_in(snapshot))),
        words(announced, "unseen", role="status"),
        "skip" in snapshot.choices
        and waits
        and not snapshot.cheered
        and _step("skip", "ui/skip", line("skip-ahead"), language),
        "back" in snapshot.choices and _step("back", "ui/previous", line("go-back"), language),
        waits and round_button("next", glow, "ui/next", line("go-on"), language),
        *(
            _beside_the_corners(snapshot, snapshot.scene)
            if isinstance(snapshot.scene, Round)
            else ()
        ),
    )


def _written(prompt: Prompt, language: Language) -> str:
    return " ".join(each.text(language) for each in (*prompt.preamble, prompt.shown))


def _step(name: str, art: str, label: Line, language: Language) -> Part:
    return round_button(name, "tool step", art, label, language)


def _read_in(snapshot: Snapshot) -> Iterable[Language]:
    return dict.fromkeys(snapshot.seats[each.seat].language for each in snapshot.corners) or [
        snapshot.language
    ]


def _beside_the_corners(snapshot: Snapshot, round: Round) -> Iterator[Part | None]:
    """The seats are out of sight, so a child who has been away comes back from here."""
    for seat in sorted(snapshot.resting - {corner.seat for corner in snapshot.corners}):
        back = line("corner-wake", name=naming(snapshot, seat).text(snapshot.language)).text(
            snapshot.language
        )
        name = f"wake-{seat}"
        yield button(
            name,
            "round wake glows quiet",
            seat_badge(snapshot, seat),
            live=name in snapshot.choices,
            label=back,
        )
    if round.moment is Moment.PICNIC and snapshot.day_gone is not None:
        yield _sun(snapshot.day_gone)
    if round.moment is Moment.FEAST and "skip" in snapshot.choices:
        rounds = usual_rounds(snapshot.settings)
        done = min(round.index, rounds - 1)
        yield part("run", *(part("", over=index < done) for index in range(rounds)))
        # This button has no glow, or a key or a switch would come to it before the answers.
        label = line("leave-the-feast")
        yield round_button("skip", "step", "ui/next", label, snapshot.language)


@lru_cache(maxsize=256)
def _caption(text: str) -> Part:
    return words(text, "words", bilingual="\n" in text).plus({"aria-hidden": "true"})


def turn_banner(snapshot: Snapshot) -> Part | None:
    """A change of turn, large and in the middle. It fades by itself and takes no presses."""
    if not snapshot.is_new_turn:
        return None
    return part(
        "turn-banner card",
        seat_badge(snapshot, snapshot.focus),
        words(snapshot.seats[snapshot.focus].name or "", "name"),
        words(whose_turn(snapshot).text(snapshot.language)),
        key=snapshot.game.turns.taken,
        testid="turn-banner",
    )


def sky(snapshot: Snapshot) -> Part | None:
    """The time limit: a sun that sets behind a hill. The moon is out for the last round."""
    if snapshot.settings.only_questions:
        return None
    if snapshot.game.turns.last_round:
        return _sky(0, night=True)
    return None if snapshot.day_gone is None else _sun(snapshot.day_gone)


def _sun(gone: float) -> Part:
    return _sky(round(gone, 2), night=False)


@cache
def _sky(gone: float, *, night: bool) -> Part:
    light, hill = picture("ui/moon" if night else "ui/sun"), picture("ui/hill", "hill")
    return part("sky", light, hill, variables={"gone": gone}, testid="sky", night=night)
