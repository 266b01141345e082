"""Play again keeps who is playing and what they chose, and takes the rest afresh."""

from dataclasses import replace
from datetime import date

import pytest

from kidsgames.app.games import Games, SwitchedOff, TooManyPlayers
from kidsgames.i18n import Language
from kidsgames.model import BADGES, Access, Child, HelpChoices
from kidsgames.rules.game import GameName
from kidsgames.school.seating import Player, with_guest
from kidsgames.settings import Questions, Settings, Wishes, settings_for
from kidsgames.store import children, erasing, settings

PIM = Child(0, "Pim Example", BADGES[3], typed_age=7, typed_on=date.today())


def start(room, *guests, **wishes):
    """Pim, and guests of these ages."""
    pim = room.run(room.database.run(children.enrol, PIM))
    players = [Player.of(pim, date.today(), Language.EN)]
    for age in guests:
        players = with_guest(players, age, Language.JA)
    chosen = settings_for(players, Settings(), Wishes(**wishes))
    room.watch(room.run(Games(room.tables).start(GameName.HENS, players, chosen, "tablet")))
    return pim


def again(room, sees_names=True, **changed):
    room.run(room.database.run(settings.save, Settings(**changed)))
    games = Games(room.tables)
    return room.run(games.again(room.table, "tablet", sees_names=sees_names, public=False)).sitting


def test_the_players_wishes_outlast_a_restart_and_all_other_settings_are_new(room):
    start(room, 6, together=True, minutes=9)
    room.restart()
    now = again(
        room, together=False, minutes=5, short=True, as_printed=True, questions=Questions.MANY
    ).settings
    assert (now.together, now.minutes) == (True, 9)
    assert (now.short, now.as_printed, now.questions) == (True, True, "many")


def test_a_game_that_does_not_say_who_chose_is_played_the_same_way(room):
    room.start("hens", short=True, together=True, minutes=20)
    now = again(room, minutes=5).settings
    assert (now.short, now.together, now.minutes) == (True, True, 5)


def test_a_child_comes_as_they_are_now_and_a_guest_as_they_were(room):
    pim = start(room, 4)
    changed = replace(pim, call_me="Pimmy", badge=BADGES[5], typed_age=6, language=Language.JA)
    changed = replace(changed, help=HelpChoices(hints=2), access=Access(left_handed=True))
    room.run(room.database.run(children.save, changed))
    child, guest = again(room).seats
    assert (child.name, child.badge, child.age, child.language) == ("Pimmy", BADGES[5], 6, "ja")
    assert (child.child, child.help.hints, child.access.left_handed) == (pim.id, 2, True)
    assert (guest.child, guest.badge, guest.age, guest.language) == (None, BADGES[0], 4, "ja")


def test_a_lone_childs_computer_friend_follows_their_age(room):
    room.run(room.database.run(children.save, replace(start(room), typed_age=4)))
    assert [(seat.age, seat.computer) for seat in again(room).seats] == [(4, False), (4, True)]


def test_only_guests_play_again_once_erased_or_on_a_device_that_sees_no_names(room):
    start(room, 4)
    assert {(seat.child, seat.name) for seat in again(room, False).seats} == {(None, None)}
    pim = start(room, 4)
    room.run(room.database.run(erasing.erase, pim.id))
    assert {(seat.child, seat.name) for seat in again(room).seats} == {(None, None)}


def test_what_a_grown_up_no_longer_allows_is_refused(room):
    start(room, 4, 5)
    with pytest.raises(SwitchedOff):
        again(room, games=(GameName.CATS,))
    with pytest.raises(TooManyPlayers):
        again(room, most_players=2)
