"""Which screen each of the children's addresses opens, for the device that is asking."""

from dataclasses import dataclass, replace
from urllib.parse import parse_qsl, urlsplit

from kidsgames.i18n import Language, Line, line
from kidsgames.play.table import Table
from kidsgames.school.activities import ACTIVITIES, on_offer
from kidsgames.school.lesson import Lesson
from kidsgames.views.addresses import SEATING, address_of, join_address, seats_in
from kidsgames.views.joining.offers import JoinScreen, SeatOffers
from kidsgames.views.lesson.following import LentToATeam, LessonFollower, LessonPause, place_in
from kidsgames.views.lesson.gathering import GatheringScreen
from kidsgames.views.lesson.seating import SeatingScreen
from kidsgames.views.lobby.draft import read_draft
from kidsgames.views.lobby.home import HomeScreen
from kidsgames.views.lobby.link import BadLink, read_link
from kidsgames.views.lobby.who_plays import WhoPlaysScreen, blank_lineup
from kidsgames.views.public_kiosk import StillPlaying
from kidsgames.views.screen import Host, Screen
from kidsgames.views.table.screens import GameScreen, WatchingScreen, is_played_elsewhere

PATHS = (
    *("/", "/play/{game}", SEATING),
    *("/table/{id}", "/table/{id}/join", "/table/{id}/seats/{seats}", "/table/{id}/watch"),
)


@dataclass
class Redirect(Exception):
    address: str


@dataclass
class Refusal(Exception):
    """There is no screen to show. `cause` is the small print for a grown-up."""

    status: int
    cause: Line | None = None


async def open_screen(host: Host, address: str) -> Screen:
    """Raises Redirect, Refusal or StoreError. The host's device has just been admitted."""
    url = urlsplit(address)
    path, query = url.path, dict(parse_qsl(url.query, keep_blank_values=True))
    match path.split("/")[1:]:
        case [""]:
            return _on_a_tablet(await _first_page(host, query), path)
        case ["play", name]:
            return _on_a_tablet(await _who_plays(host, name, query), path)
        case _ if path == SEATING:
            return SeatingScreen(host)
        case ["table", id, "watch"]:
            return await _watching(host, id)
        case ["table", id, *rest]:
            return await _at_a_table(host, path, id, rest)
    raise Refusal(404)


async def _first_page(host: Host, query: dict[str, str]) -> Screen:
    app = host.site.app
    if (chosen := query.get("lang", "")) in tuple(Language):
        before, host.device = host.device, replace(host.device, chosen_language=Language(chosen))
        if before.at_home and before.language != chosen:
            await app.family.switch_language(before.tablet, before.language, Language(chosen))
    if host.device.public:
        await app.forgetting.forget(host.device.tablet)
    lesson = _lesson_of(host)
    farm = lesson and await app.farms.of_children(lesson.children)
    _keep_to_the_lesson(host, "/")
    # The lesson is asked for again, since it may have ended while its farm was being read.
    screen = GatheringScreen(host, farm) if farm and _lesson_of(host) else HomeScreen(host)
    screen.overlays.append(SeatOffers(screen))
    return screen


async def _who_plays(host: Host, name: str, query: dict[str, str]) -> Screen:
    app, device = host.site.app, host.device
    activity = next((each for each in ACTIVITIES if each == name), None)
    if activity is None:
        raise Refusal(404)
    if activity not in on_offer(device.settings):
        raise Refusal(403, line("game-is-off"))
    blank = await blank_lineup(app, device, activity)
    try:
        lineup = read_draft(query.get("draft", ""), blank) or read_link(query, blank)
    except BadLink as error:
        raise Refusal(400, error.cause) from error
    if (await app.bedtime.today()).is_over:
        raise Redirect("/")
    group = await app.farms.group_at(device.tablet)
    _keep_to_the_lesson(host, f"/play/{name}")
    return WhoPlaysScreen(host, lineup, group)


async def _watching(host: Host, id: str) -> Screen:
    """A screen that watches is no tablet of a lesson, and nobody at a kiosk need touch it."""
    table = await host.site.app.tables.find(id)
    if table is None:
        raise Refusal(404, line("no-such-table"))
    if not await _may_open(host, table):
        raise Redirect("/")
    await _keep_up_with_play_again(host, table, frozenset())
    screen = WatchingScreen(host, table, frozenset())
    if host.site.app.classroom.holds(id):
        screen.overlays.append(LessonPause(screen))
    return screen


async def _at_a_table(host: Host, path: str, id: str, rest: list[str]) -> Screen:
    app, device = host.site.app, host.device
    table = await app.tables.find(id)
    if table is None:
        # A public kiosk deletes a game once its players have gone.
        raise Redirect("/fresh") if device.public else Refusal(404, line("no-such-table"))
    is_class_game = table.sitting.settings.teams
    if not is_class_game:
        _keep_to_the_lesson(host, path)
    if (app.classroom.holds(id) and not device.sees_names) or not await _may_open(host, table):
        is_scanned = rest == ["join"] and not device.public
        raise Refusal(403, line("pair-to-join")) if is_scanned else Redirect("/")
    screen: Screen
    match rest:
        case ["join"]:
            screen = JoinScreen(host, table)
        case []:
            screen = await _playing(host, table, None)
        case ["seats", written] if seats := seats_in(written, table.sitting.people):
            screen = await _playing(host, table, seats)
        case _:
            raise Refusal(404)
    return _on_a_tablet(screen, path, is_class_game=is_class_game)


async def _playing(host: Host, table: Table, seats: frozenset[int] | None) -> Screen:
    await _keep_up_with_play_again(host, table, seats)
    if seats and seats & table.taken_from(host.device.tablet):
        raise Redirect(join_address(table.sitting.id))
    may_sleep = host.device.at_home and not (table.sitting.settings.teams or table.is_watched)
    if may_sleep and not (await host.site.app.bedtime.today()).allows(table.sitting.id):
        raise Redirect("/")
    await table.open()
    return GameScreen(host, table, seats)


async def _may_open(host: Host, table: Table) -> bool:
    device = host.device
    return await host.site.app.games.may_open(
        table, device.tablet, sees_names=device.sees_names, public=device.public
    )


async def _keep_up_with_play_again(host: Host, table: Table, seats: frozenset[int] | None) -> None:
    """A screen that missed Play again goes on to the game that the others are playing."""
    newest = await host.site.app.tables.newest_after(table)
    if newest is not table and is_played_elsewhere(host, newest):
        raise Redirect(address_of(newest.sitting.id, seats))


def _lesson_of(host: Host) -> Lesson | None:
    return host.site.app.classroom.lesson if host.device.paired and not host.device.public else None


def _keep_to_the_lesson(host: Host, path: str) -> None:
    """During a lesson, every address leads a paired tablet to its own place."""
    if (paired := host.device.paired) and (lesson := _lesson_of(host)):
        place = place_in(lesson, paired.number, path)
        if place != path:
            raise Redirect(place)


def _on_a_tablet(screen: Screen, path: str, *, is_class_game: bool = False) -> Screen:
    """Add what a public kiosk or a lesson needs of a screen at which children play."""
    device = screen.device
    if device.public:
        screen.overlays.append(StillPlaying(screen))
    if device.paired and is_class_game:
        screen.overlays.append(LentToATeam(screen, device.paired.number))
    elif device.paired and not (device.public and screen.app.classroom.lesson):
        follower = LessonFollower(screen, device.paired.number, path)
        screen.overlays.append(follower)
        if follower.is_in_lesson:
            screen.overlays.append(LessonPause(screen))
    return screen
