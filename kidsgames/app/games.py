"""Starting a game, and finding one again."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from datetime import date
from sqlite3 import Connection

from kidsgames.learning import Learner
from kidsgames.model import Child, Seat
from kidsgames.play.scenes import Joining, Story
from kidsgames.play.sitting import Sitting
from kidsgames.play.table import Table
from kidsgames.play.tables import Tables
from kidsgames.rules.game import GameName
from kidsgames.school.activities import QUESTIONS, Activity, activity_of, next_world, on_offer
from kidsgames.school.seating import Player, players_in, seats_for, without_clashes
from kidsgames.school.teams import ClassGame
from kidsgames.settings import Settings, TableSettings, Wishes, settings_for, settings_for_questions
from kidsgames.store import bedtime, children, games, learners, remembered
from kidsgames.store import settings as stored_settings
from kidsgames.store.games import SavedGame
from kidsgames.times import Now, local_now

__all__ = ["DayIsOver", "Games", "SavedGame", "SwitchedOff", "TooManyPlayers"]


class SwitchedOff(Exception):
    """A grown-up has taken this activity off the first page."""


class DayIsOver(SwitchedOff):
    """Today's last game has been begun."""


class TooManyPlayers(Exception):
    """There are more players than a grown-up now allows at one table."""


class Games:
    def __init__(self, tables: Tables, now: Now = local_now) -> None:
        self._tables, self._database, self._now = tables, tables.database, now

    async def begin(
        self,
        activity: Activity,
        players: Sequence[Player],
        wishes: Wishes,
        tablet: str,
        first: int | None = None,
        *,
        public: bool = False,
        after: Table | None = None,
    ) -> Table:
        """Start a game for these players and their wishes, under the current settings."""
        settings = await self._database.run(stored_settings.load)
        if activity not in on_offer(settings):
            raise SwitchedOff
        if len(players) > settings.most_players:
            raise TooManyPlayers
        today = self._now().date()
        if (await self._database.run(bedtime.day, today)).is_over:
            raise DayIsOver
        found = await self._database.run(_find, [each.child.id for each in players if each.child])
        players = [each.as_now(found, today) for each in players]
        if activity == QUESTIONS:
            game = next_world(settings, await self._database.run(games.last_world, tablet))
            chosen, first = settings_for_questions(settings), 0
        else:
            game, chosen = activity, settings_for(players, settings, wishes)
        if public or not (await self._database.run(stored_settings.place)).is_home:
            players = [replace(each, remembered=None) for each in players]
            return await self.start(
                game, players, chosen, tablet, first, public=public, after=after
            )
        players = await self._database.run(remembered.recognised, tablet, without_clashes(players))
        table = await self.start(game, players, chosen, tablet, first, after=after)
        await self._database.run(_note_at_home, table.sitting, tablet, players, today)
        return table

    async def for_the_class(self, wanted: ClassGame, tablet: str) -> Table:
        """Start a class game. It shows the teams first, and always tells its story."""
        await self._must_be_on(wanted.game)
        table = await self.start(wanted.game, wanted.players, wanted.settings, tablet, first=0)
        await table.overrule(lambda now: _with_its_story(now).showing(Joining()))
        return table

    async def _must_be_on(self, game: GameName) -> None:
        if game not in (await self._database.run(stored_settings.load)).games:
            raise SwitchedOff

    async def again(self, old: Table, tablet: str, *, sees_names: bool, public: bool) -> Table:
        """The game that Play again has already begun, if it is unfinished, or else a new one.

        On a device that sees no names, everyone plays as a guest.
        """
        newest = await self._tables.newest_after(old)
        if newest is not old and not newest.sitting.game.turns.over:
            return newest
        seats, was = old.sitting.seats, old.sitting.settings
        saved = [seat.child for seat in seats if seat.child is not None and sees_names]
        players = players_in(seats, await self._database.run(_find, saved), self._now().date())
        guests = await self._database.run(remembered.in_game, old.sitting.id)
        players = [replace(each, remembered=guests.get(n)) for n, each in enumerate(players)]
        activity = activity_of(old.sitting.game.name, was)
        if was.teams:  # the next team starts
            game, first = old.sitting.game, (old.sitting.game.turns.first + 1) % len(seats)
            await self._must_be_on(game.name)
            return await self.start(game.name, players, was, tablet, first, after=newest)
        wishes = was.wishes_for_play_again
        return await self.begin(activity, players, wishes, tablet, public=public, after=newest)

    async def start(
        self,
        game: GameName,
        players: Sequence[Player],
        settings: TableSettings,
        tablet: str,
        first: int | None = None,
        *,
        public: bool = False,
        after: Table | None = None,
    ) -> Table:
        """A guest who is not remembered brings their learner from the table `after`."""
        seats, today = seats_for(players, settings), self._now().date()
        guests = after.sitting.maths.learners if after else ()
        known = await self._database.run(_learners, seats, players, guests, today)
        return await self._tables.create(
            game, seats, settings, tablet, first, public=public, learners=known, after=after
        )

    async def unfinished(
        self, tablet: str, settings: Settings, *, sees_names: bool
    ) -> dict[Activity, SavedGame]:
        """The games that this tablet may carry on. If it is unpaired, none has a saved child."""
        newest = {
            activity_of(game.record.opening.name, game.settings): game
            for game in await self._database.run(games.unfinished, tablet)
            if sees_names or not _has_children(game.seats)
        }
        return {activity: newest[activity] for activity in on_offer(settings) if activity in newest}

    async def half_played(
        self, activity: Activity, tablet: str, settings: Settings, *, sees_names: bool
    ) -> SavedGame | None:
        """This tablet's unfinished game of this kind, if a child has played in it."""
        game = (await self.unfinished(tablet, settings, sees_names=sees_names)).get(activity)
        is_played = game is not None and await self._database.run(games.has_been_played, game)
        return game if is_played else None

    async def may_open(self, table: Table, tablet: str, *, sees_names: bool, public: bool) -> bool:
        """Whether this device may open the table.

        A public kiosk's games and all others are kept apart. A device that sees no names may join
        by the address, unless it began the game while paired.
        """
        origin = await self._database.run(games.origin, table.sitting.id)
        if origin is None or origin.public != public:
            return False
        return sees_names or origin.tablet != tablet or not _has_children(table.sitting.seats)

    async def saved(self, id: str) -> SavedGame | None:
        return await self._database.run(games.load, id)


def _note_at_home(
    db: Connection, sitting: Sitting, tablet: str, players: Sequence[Player], today: date
) -> None:
    remembered.seat(db, sitting.id, tablet, players, sitting.maths.learners)
    bedtime.note_start(db, sitting.id, today)


def _with_its_story(sitting: Sitting) -> Sitting:
    is_told = sitting.scene == Story() or sitting.settings.only_questions
    return sitting if is_told else sitting.awaiting((Story(), *sitting.waiting))


def _find(db: Connection, ids: Iterable[int]) -> dict[int, Child]:
    return {id: child for id in ids if (child := children.find(db, id))}


def _has_children(seats: Iterable[Seat]) -> bool:
    return any(seat.child is not None for seat in seats)


def _learners(
    db: Connection,
    seats: Sequence[Seat],
    players: Sequence[Player],
    guests: Sequence[Learner],
    today: date,
) -> list[Learner]:
    ids = {number: player.remembered for number, player in enumerate(players)}

    def of(number: int, seat: Seat) -> Learner:
        if child := seat.child is not None and children.find(db, seat.child):
            return learners.load(db, [child], today)[child.id]
        if learner := remembered.learner(db, ids.get(number)):
            return learner.now_aged(seat.age)
        return guests[number] if number < len(guests) else Learner.aged(seat.age)

    return [of(number, seat) for number, seat in enumerate(seats)]
