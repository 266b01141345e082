from datetime import date

from kidsgames.i18n import Language
from kidsgames.model import BADGES, Access, Child, HelpChoices
from kidsgames.rules.game import GameName
from kidsgames.school.seating import Player, seats_for
from kidsgames.settings import TableSettings
from kidsgames.store import children, erasing

TODAY = date(2026, 6, 1)


def test_a_child_alone_gets_a_computer_friend_of_their_age_and_language():
    _, friend = seats_for([Player(BADGES[0], 4, Language.JA)], TableSettings())
    assert (friend.computer, friend.age, friend.language) == (True, 4, "ja")


def test_saved_children_keep_their_own_badges_and_a_guest_gives_way():
    pink, sky = (Child(n, "Pim Example", BADGES[n]) for n in (0, 12))
    players = [Player(BADGES[0], 5, Language.EN)]
    players += [Player.of(child, TODAY, Language.EN) for child in (pink, sky)]
    seats = seats_for(players, TableSettings())
    assert [seat.badge.animal for seat in seats] == ["bear", "rabbit", "rabbit"]
    assert [seat.badge for seat in seats[1:]] == [pink.badge, sky.badge]


def test_a_saved_child_brings_their_name_and_help():
    child = Child(7, "Pim Example", BADGES[3], "Pim", date(2022, 1, 1), help=HelpChoices(hints=2))
    seat, _ = seats_for([Player.of(child, TODAY, Language.JA)], TableSettings())
    assert (seat.child, seat.name, seat.age, seat.language) == (7, "Pim", 4, "ja")
    assert seat.help.hints == 2


def test_an_erased_child_plays_on_as_a_guest_with_nothing_of_theirs_left(room):
    child = Child(0, "Pim Example", BADGES[3], typed_age=7, typed_on=TODAY, access=Access(True))
    child = room.run(room.database.run(children.enrol, child))
    seats = seats_for([Player.of(child, TODAY, Language.EN)], TableSettings())
    room.watch(room.run(room.tables.create(GameName.HENS, seats, TableSettings(), "tablet", 0)))
    room.run(room.database.run(erasing.erase, child.id))
    room.run(room.tables.child_changed(child.id))
    seat = room.snapshot.seats[0]
    assert (seat.name, seat.child, seat.age, seat.access) == (None, None, 5, Access())
