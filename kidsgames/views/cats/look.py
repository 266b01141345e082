from kidsgames.i18n import line
from kidsgames.model import Skill
from kidsgames.play.questions.round import Moment
from kidsgames.views.cats.board import board
from kidsgames.views.cats.controls import calls, controls
from kidsgames.views.cats.prompts import in_view, prompt
from kidsgames.views.questions.nook import Kitchen
from kidsgames.views.table.look import Look, Reveller
from kidsgames.views.table.scenery import Sights, Toy

CATS = Look(
    title=line("cats-title"),
    styles=(
        "cats/tray",
        "cats/cats",
        "cats/verdict",
        "cats/controls",
        "cats/layout",
        "cats/phone",
        "cats/ask",
    ),
    scripts=(
        *("cats/board", "cats/by_hand", "cats/cat", "cats/mirror"),
        *("cats/pad", "cats/physics", "cats/titbit"),
    ),
    deferred_scripts=("cats/device",),
    board=board,
    controls=controls,
    seat_controls=calls,
    prompt=prompt,
    in_view=in_view,
    story=lambda picture: line("cats-story", picture=picture),
    who_starts=line("cats-who-starts"),
    who_starts_picture="ui/sweet",
    kitchen=Kitchen(
        welcomes={
            Moment.READY: line("cats-ready"),
            Moment.BETWEEN: line("cats-between"),
            Moment.MEAL: line("cats-meal"),
        },
        asks={
            Skill.COUNT: line("cats-count"),
            Skill.GIVE: line("cats-give"),
            Skill.HIDING: line("cats-hiding"),
            Skill.TRACK: line("cats-track"),
        },
        amount=lambda number: line("titbits", amount=number),
        touch="nibble",
    ),
    sights=Sights(
        places=("morning", "rain", "evening"),
        rare_place="space",
        toys=(
            Toy("goldfish", "hop"),
            Toy("kitten", "meow"),
            Toy("mouse", "cheep"),
            Toy("jack", "boing"),
        ),
        rare_toy=Toy("present", "chime"),
        feast_place="garden",
    ),
    feast=lambda variant: line("cats-feast", variant=variant),
    revellers=(
        Reveller("cats/ask/host", "cats/ask/host-pleased", "cats/ask/thing", "purr"),
        Reveller("cats/feast/guest", "cats/feast/guest", "cats/ask/thing", "meow"),
    ),
    cheer=line("cats-cheer"),
)
