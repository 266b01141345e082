"""What a table shows while tablets join it, and what one shows while another is being asked."""

from kidsgames.i18n import line
from kidsgames.play.snapshot import Snapshot
from kidsgames.views.addresses import address_of, join_address
from kidsgames.views.parts import Part, button, part, picture, words
from kidsgames.views.qr import qr_picture
from kidsgames.views.screen import ServerAddress
from kidsgames.views.table.seats import name_of
from kidsgames.views.table.signs import seat_badge
from kidsgames.views.tools import round_button


def joining(snapshot: Snapshot, server: ServerAddress | None) -> Part:
    language = snapshot.language
    seats = [seat for seat in snapshot.game.turns.seats if not snapshot.seats[seat].computer]
    robot = snapshot.settings.teams and len(seats) == 1
    start = round_button("next", "big go glows", "ui/start", line("start"), language)
    return part(
        "joining",
        part(
            "joiners",
            part(
                "takers", *(_joiner(snapshot, seat) for seat in seats), robot and _robot(snapshot)
            ),
            server is not None and not snapshot.viewer.seats and _code(snapshot, server),
        ),
        "next" in snapshot.choices and start,
    )


def meanwhile(snapshot: Snapshot) -> Part:
    """Something small to play with, while the question is for a child at another tablet."""
    toy = picture(f"{snapshot.name}/ask/toy", label=line("corner-toy").text(snapshot.language))
    return part(
        "meanwhile", seat_badge(snapshot, snapshot.listener), part("pastime", toy, poke="boing")
    )


def _joiner(snapshot: Snapshot, seat: int) -> Part:
    """On a tablet that has joined, a touch takes one more seat, or gives one back."""
    viewer, mine = snapshot.viewer, snapshot.viewer.seats or frozenset()
    taken = viewer.assignment is not None and seat in viewer.assignment.taken
    name = words(name_of(snapshot.seats[seat], snapshot.language), "name")
    face = seat_badge(snapshot, seat), name, taken and picture("ui/tablet", "has-tablet")
    if not mine:
        return part("taker card", *face, testid=f"join-{seat}", taken=taken)
    after = mine ^ {seat}
    return button(
        f"join-{seat}",
        "taker card",
        *face,
        href=address_of(snapshot.id, after) if after else join_address(snapshot.id),
        live=seat in mine or not taken,
        mine=seat in mine,
        taken=taken,
        hold=True,  # a child who has just found their badge will tap it again
    )


def _robot(snapshot: Snapshot) -> Part:
    return part(
        "taker card", seat_badge(snapshot, 1), words(line("robot").text(snapshot.language), "name")
    )


def _code(snapshot: Snapshot, server: ServerAddress) -> Part:
    if not server.is_on_network:
        return words(line("no-way-in").text(snapshot.language), "small-print card")
    url = server.url.rstrip("/") + join_address(snapshot.id)
    code = part("code card", tag="img", testid="join-code", url=url)
    return code.plus({"src": qr_picture(url), "alt": line("join-code").text(snapshot.language)})
