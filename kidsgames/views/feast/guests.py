"""Who asks each question: the game's host during play, and a new guest for each serving."""

from kidsgames.play.questions.corner import Corner, Stage
from kidsgames.play.questions.round import Moment, Round
from kidsgames.play.snapshot import Snapshot
from kidsgames.views.parts import Part, part, picture
from kidsgames.views.static_files import static
from kidsgames.views.table.figures import figure
from kidsgames.views.table.look import AnyLook

_MOODS = {Stage.SOLVED: "pleased", Stage.TEACH: "thinking", Stage.EXPLAIN: "thinking"}


def guest(snapshot: Snapshot, round: Round, corner: Corner, look: AnyLook) -> Part:
    mood = _MOODS.get(corner.stage)
    if round.moment not in (Moment.FEAST, Moment.PICNIC):
        return figure(f"{snapshot.name}/ask/host", "guest host", mood, poke="boing")
    name, effect = look.guests[(round.index * 2 + corner.seat) % len(look.guests)]
    # An image, since the farm's whole sheet would be fetched for the few that are shown.
    drawn = part("", tag="img").plus({"alt": "", "src": static(f"art/farm/{name}.svg")})
    hearts = mood == "pleased" and picture("ui/hearts", "hearts")
    return part("guest", drawn, hearts, mood=mood, poke=effect)
