"""What each cat ate, seen once the board is lifted."""

from kidsgames.play.cats.tray import Tray
from kidsgames.play.snapshot import Snapshot
from kidsgames.rules.cats import Bite, Verdict
from kidsgames.views.parts import Part, badge_disc, part, picture
from kidsgames.views.table.seats import where_winnings_go


def under_the_board(snapshot: Snapshot[Tray], verdict: Verdict) -> Part:
    paid = verdict.returned
    caller = verdict.caller is not None and part(
        "caller",
        badge_disc(snapshot.seats[verdict.caller].badge),
        picture("cats/call"),
        paid and picture(f"cats/titbit-{paid}", "paid", flies_to="supply"),
        paid and picture("cats/bag", testid="supply"),
        testid="caller",
    )
    bowl = where_winnings_go(snapshot, verdict.taker)
    bites = (
        _bite(bite, bowl if bite.right or not snapshot.settings.together else None)
        for bite in verdict.bites
    )
    return part("under", caller, part("bites", *bites))


def _bite(bite: Bite, flies_to: str | None) -> Part:
    cat = picture(f"cats/cat-{bite.cat}{'-munch' if bite.right else ''}")
    body, pupils = (
        picture(f"cats/body-{bite.cat}", "body"),
        not bite.right and picture("cats/pupils"),
    )
    return part(
        "bite",
        picture("ui/hearts" if bite.right else "cats/puzzled", "mood"),
        part("eater", body, cat, pupils, surprised=not bite.right),
        picture(f"cats/titbit-{bite.kind}", "eaten", flies_to=flies_to),
        testid="bite",
        cat=bite.cat,
        kind=bite.kind,
    )
