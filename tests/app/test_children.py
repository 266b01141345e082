"""Changing children from pages that were opened some time ago."""

from dataclasses import replace

import pytest

from kidsgames.app import App
from kidsgames.app.changes import Changed
from kidsgames.model import BADGES, NEW, Access, Child, HelpChoices
from kidsgames.school.edits import Gone, Outdated
from kidsgames.store.database import borrow
from kidsgames.times import local_now
from tests.store.samples import bring_in


@pytest.fixture
def app(room):
    return App(room.tables, local_now)


@pytest.fixture
def ada(room, app):
    blank = Child(NEW, "", BADGES[0], group="Small")
    return room.run(app.children.save(blank, replace(blank, name="Ada")))


def test_two_forms_keep_each_others_changes_or_refuse(room, app, ada):
    def save(**typed):
        return room.run(app.children.save(ada, replace(ada, **typed)))

    save(name="Addie", help=HelpChoices(peek=True), access=Access(left_handed=True))
    both = save(name="Addie", group="Big", help=HelpChoices(hints=2))
    assert (both.name, both.group, both.access.left_handed) == ("Addie", "Big", True)
    assert both.help == HelpChoices(peek=True, hints=2)
    for clash in ({"name": "Adele"}, {"help": HelpChoices(peek=False)}):
        with pytest.raises(Outdated):
            save(**clash)
    assert room.run(app.children.everyone()) == (both,)
    room.run(app.erasure.erase(ada.id))
    with pytest.raises(Gone):
        save(call_me="A")


def test_a_second_tab_does_not_move_the_groups_up_again(room, app, ada):
    moves = {"Small": "Middle", "Middle": "Big"}
    room.run(app.erasure.begin_new_year(moves, set(), [ada]))
    with pytest.raises(Outdated):
        room.run(app.erasure.begin_new_year(moves, set(), [ada]))
    assert room.run(app.children.find(ada.id)).group == "Middle"


def test_followers_hear_of_a_command_even_after_one_of_them_fails(room, app, tmp_path):
    heard = []
    app.changes.follow(lambda: 1 / 0)
    stop = app.changes.follow(lambda: heard.append("children"), Changed.CHILDREN)
    app.changes.follow(lambda: heard.append("tablets"), Changed.TABLETS)
    room.run(app.children.notice_commands())
    with borrow(tmp_path) as db:
        bring_in(db, "Ben, 5")
    for _ in range(2):
        room.run(app.children.notice_commands())
    stop()
    room.run(app.erasure.erase(room.run(app.children.everyone())[0].id))
    assert heard == ["children"]


def test_groups_are_in_natural_order_and_a_new_year_makes_no_oaks_beside_oaks(room, app):
    listed = "name,group\nAda,Oaks\nBen,Class 10\nCleo,acorns\nDev,Class 2"
    room.run(room.database.run(bring_in, listed))
    shown = room.run(app.children.everyone())
    assert [child.group for child in shown] == ["acorns", "Class 2", "Class 10", "Oaks"]
    room.run(app.erasure.begin_new_year({"acorns": "oaks"}, set(), shown))
    groups = [child.group for child in room.run(app.children.everyone())]
    assert groups == ["Class 2", "Class 10", "Oaks", "Oaks"]
