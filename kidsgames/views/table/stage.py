"""The screens that take the board's place: the story, questions, and the end."""

from kidsgames.i18n import Line, line
from kidsgames.play.questions.round import Round
from kidsgames.play.scenes import Cheer, Joining, Leaving, Resting, ScreenKind, Story, WhoStarts
from kidsgames.play.snapshot import Snapshot
from kidsgames.views.feast.party import cheer, meal
from kidsgames.views.joining.stages import joining, meanwhile
from kidsgames.views.parts import Part, badge_disc, button, part, picture, words
from kidsgames.views.questions.corners import corners
from kidsgames.views.screen import ServerAddress
from kidsgames.views.table.look import AnyLook
from kidsgames.views.table.seats import name_of
from kidsgames.views.table.signs import seat_badge
from kidsgames.views.tools import round_button, switch_pill


def staged(snapshot: Snapshot, look: AnyLook, server: ServerAddress | None) -> Part | None:
    match snapshot.scene:
        case Story(number):
            drawn = picture(f"{snapshot.name}/story/{number}", key=number)
            label, live = line("skip-ahead").text(snapshot.language), "story" in snapshot.choices
            return part("", button("story", "story", drawn, live=live, label=label))
        case Joining():
            return joining(snapshot, server)
        case WhoStarts():
            return _who_starts(snapshot, look)
        case Resting():
            return _resting(snapshot)
        case Leaving() if snapshot.is_team_tablet:
            return meanwhile(snapshot)
        case Leaving():
            return _leaving(snapshot, server)
        case Round() as round if snapshot.corners:
            return corners(snapshot, round, look)
        case Round() as round:
            return None if round.is_on_the_board else meanwhile(snapshot)
        case Cheer():
            return cheer(snapshot, look)
    return meal(snapshot, look) if snapshot.screen is ScreenKind.END else None


def _who_starts(snapshot: Snapshot, look: AnyLook) -> Part:
    starters = (
        button(
            f"first-{seat}",
            "round starter glows",
            seat_badge(snapshot, seat),
            label=name_of(snapshot.seats[seat], snapshot.language),
            default=seat == snapshot.game.turns.first,
        )
        for seat in snapshot.game.turns.seats
    )
    return part(
        "question",
        picture(look.who_starts_picture, "about"),
        part("replies", *starters),
        round_button("next", "big go glows", "ui/next", line("youngest-starts"), snapshot.language),
    )


def _resting(snapshot: Snapshot) -> Part:
    replies = (
        _reply(snapshot, "next", "ui/wait", line("keep-waiting"), "go"),
        _reply(snapshot, "skip", "ui/skip", line("skip-turn")),
        _reply(snapshot, "stand-in", "badges/computer", line("stand-in")),
    )
    sleeper = part(
        "about", badge_disc(snapshot.seats[snapshot.focus].badge), picture("ui/resting", "zzz")
    )
    return part("question", sleeper, part("replies", *replies))


def _leaving(snapshot: Snapshot, server: ServerAddress | None) -> Part:
    more = server is not None and "more-tablets" in snapshot.choices
    replies = (
        _reply(snapshot, "next", "ui/start", line("keep-playing"), "go"),
        more and _reply(snapshot, "more-tablets", "ui/tablets", line("more-tablets"), "quiet"),
        _reply(snapshot, "stop", "ui/stop", line("finish-now")),
        _reply(snapshot, "home", "ui/home", line("go-home"), href="/"),
    )
    is_last, caption = snapshot.last_game, line("last-game-hold")
    last_game = is_last is not None and switch_pill(
        "last-game", "ui/moon", caption, snapshot.language, on=is_last, live=not is_last, hold=True
    )
    return part("question", part("replies", *replies), last_game)


def _reply(
    snapshot: Snapshot,
    name: str,
    art: str,
    caption: Line,
    classes: str = "",
    href: str | None = None,
) -> Part:
    face = picture(art), words(caption.text(snapshot.language))
    return button(name, f"reply card glows {classes}", *face, href=href)
