"""Making the table for a party that has gathered."""

from collections.abc import Sequence
from dataclasses import replace

from kidsgames.play.lesson.finishing import minutes_to_play
from kidsgames.play.lesson.queueing import sittings_needed
from kidsgames.play.seating import Player, seats_for, settings_for
from kidsgames.play.table import Table
from kidsgames.play.tables import Tables
from kidsgames.store import children, settings
from kidsgames.store.lessons import Lesson


async def new_table(
    tables: Tables, lesson: Lesson, players: Sequence[Player], tablet: str, left: float | None
) -> Table:
    """With `left` seconds to go, the game is kept short enough for those in line to get theirs."""
    chosen = settings_for(lesson.game, players, await tables.database.run(settings.load))
    if left is not None and (sittings := sittings_needed(lesson)) > 1:
        share = minutes_to_play(left / sittings, len(players))
        chosen = replace(chosen, minutes=min(chosen.minutes or share, share))
    saved = [player.child.id for player in players if player.child]
    histories = await tables.database.run(children.counting_histories, saved)
    return await tables.create(lesson.game, seats_for(players, chosen, histories), chosen, tablet)
