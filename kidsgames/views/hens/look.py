from kidsgames.i18n import line
from kidsgames.model import Skill
from kidsgames.play.questions.round import Moment
from kidsgames.views.hens.board import board
from kidsgames.views.hens.controls import controls
from kidsgames.views.hens.prompts import in_view, prompt
from kidsgames.views.questions.nook import Kitchen
from kidsgames.views.table.look import Look, Reveller, Switch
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
    kitchen=Kitchen(
        welcomes={Moment.READY: line("hens-ready"), Moment.MEAL: line("hens-meal")},
        asks={
            Skill.COUNT: line("hens-count"),
            Skill.GIVE: line("hens-give"),
            Skill.HIDING: line("hens-hiding"),
            Skill.TRACK: line("hens-track"),
        },
        amount=lambda number: line("eggs", amount=number),
        touch="fry",
    ),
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
    revellers=(
        Reveller("hens/ask/host", "hens/ask/host-pleased", "hens/ask/thing", "boing"),
        Reveller("hens/gerda", "hens/gerda-happy", "hens/corn", "cluck"),
    ),
    cheer=line("hens-cheer"),
)
