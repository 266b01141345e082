from kidsgames.i18n import line
from kidsgames.rules.cats import Cat
from kidsgames.views.cats.board import board
from kidsgames.views.cats.controls import calls, controls
from kidsgames.views.cats.prompts import in_view, prompt, rules
from kidsgames.views.table.look import Diner, Look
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
    rules=rules,
    touch_effect="nibble",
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
    guests=tuple((f"cat-{cat}", "meow") for cat in Cat),
    hosts=(
        Diner("cats/ask/host", "cats/ask/host-pleased", "cats/ask/thing", "purr"),
        Diner("cats/feast/guest", "cats/feast/guest", "cats/ask/thing", "meow"),
    ),
    cheer=line("cats-cheer"),
)
