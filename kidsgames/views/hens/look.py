from kidsgames.i18n import line
from kidsgames.rules.hens import Phase
from kidsgames.views.hens.board import board
from kidsgames.views.hens.controls import controls
from kidsgames.views.hens.prompts import in_view, prompt
from kidsgames.views.table.look import Diner, Look, Switch
from kidsgames.views.table.scenery import Sights, Toy

HENS = Look(
    title=line("hens-title"),
    switches=(Switch("little", "hens/little", line("little-henhouse"), line("play-little")),),
    styles=tuple(
        f"hens/{name}" for name in ("cards", "pans", "controls", "chick", "layout", "phone", "ask")
    ),
    deferred_scripts=("hens/rustle",),
    board=board,
    controls=controls,
    prompt=prompt,
    in_view=in_view,
    story=lambda picture: line("hens-story", picture=picture),
    who_starts=line("hens-who-starts"),
    who_starts_picture="hens/crack",
    rules=lambda settings: {Phase.PLACE: line("hens-rule"), Phase.ROLL: line("hens-rule-remember")},
    touch_effect="fry",
    sights=Sights(
        places=("spring", "summer", "autumn"),
        rare_place="snow",
        toys=(
            Toy("mole", "pop"),
            Toy("duck", "hop"),
            Toy("sheep", "boing"),
            Toy("sunflower", "chime"),
        ),
        rare_toy=Toy("odd-egg", "cheep"),
    ),
    feast=lambda variant: line("hens-feast", variant=variant),
    guests=(
        ("cow", "moo"),
        ("hedgehog", "pop"),
        ("sheep", "baa"),
        ("pony", "boing"),
        ("duck", "quack"),
    ),
    hosts=(
        Diner("hens/ask/host", "hens/ask/host-pleased", "hens/ask/thing", "boing"),
        Diner("hens/gerda", "hens/gerda-happy", "hens/corn", "cluck"),
    ),
    cheer=line("hens-cheer"),
)
