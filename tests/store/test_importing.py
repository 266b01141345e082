import asyncio
from contextlib import closing
from dataclasses import replace
from datetime import date

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from kidsgames import rosters
from kidsgames.model import BADGES, NEW, Access, HelpChoices
from kidsgames.rosters import Row
from kidsgames.school.matching import row_of
from kidsgames.store import children, importing
from kidsgames.store.database import Database
from tests.store.samples import HEADER, TODAY, add_game, bring_in, named

rows = st.builds(
    Row,
    name=st.sampled_from(["Ada", "Ada", "=そら"]),
    call_me=st.sampled_from([None, "A", "B"]),
    born=st.sampled_from([None, None, "2022-04", "2021-01"]),
    age=st.sampled_from([None, 4, 5, 7]),
    group=st.sampled_from([None, "Tulips", "Roses"]),
)


def counts(plan):
    return plan.added, len(plan.changed), plan.unchanged


@settings(max_examples=300, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(rows, min_size=1, max_size=6))
def test_a_list_or_our_export_of_it_changes_nothing_the_second_time(db, listed):
    db.execute("DELETE FROM children")
    importing.carry_out(db, listed, TODAY, {})
    first = children.everyone(db)
    assert len(first) == len(listed)
    export = rosters.export(row_of(child, TODAY) for child in first)
    for again in (listed, listed[::-1], rosters.read_file(export, today=TODAY).rows()):
        assert importing.carry_out(db, again, TODAY, {}).undecided == []
        assert children.everyone(db) == first


def test_one_child_removes_nobody_and_an_empty_cell_takes_nothing_away(db):
    bring_in(db, HEADER + "Ada,Addy,2022-04-03,,,Tulips\nBen,,,5,,Tulips")
    assert counts(bring_in(db, "name,language\nAda,ja")) == (0, 1, 0)
    assert [row_of(child, TODAY) for child in children.everyone(db)] == [
        Row("Ada", "Addy", "2022-04", None, "ja", "Tulips"),
        Row("Ben", age=5, group="Tulips"),
    ]


def test_badge_help_and_history_survive_a_move_to_another_class(db):
    bring_in(db, HEADER + "見本 そら,,2022-04,,,Tulips\nBen,,,5,,Tulips")
    chosen = {"badge": BADGES[30], "help": HelpChoices(hints=2), "access": Access(no_timers=True)}
    before = children.enrol(db, replace(named(db, "見本 そら"), **chosen))
    add_game(db, [before, named(db, "Ben")], [(0, 3, "alone", TODAY)])
    bring_in(db, HEADER + "見本そら,,2022-04,,,Roses", answers={0: before.id})
    assert named(db, "見本そら") == replace(before, name="見本そら", group="Roses")
    assert db.execute("SELECT child_id FROM counts NATURAL JOIN players").fetchone()[0] == before.id


def test_another_way_of_typing_makes_no_new_child_or_group(db):
    bring_in(db, "name,group\nSam O'Sample,Tulips")
    bring_in(db, "name,group\nsam o\u2019sample,TULIPS\nBen,Ｔｕｌｉｐｓ")
    assert [child.group for child in children.everyone(db)] == ["Tulips", "Tulips"]
    assert named(db, "Sam O'Sample")


def test_a_typed_age_advances_and_last_years_list_does_not_turn_it_back(db):
    bring_in(db, "Ada, 4")
    later = date(2028, 11, 1)
    assert counts(bring_in(db, "Ada, 4", later)) == (0, 0, 1)
    assert named(db, "Ada").age(later) == 6


@pytest.mark.parametrize(("same", "groups"), [(True, ["Roses"]), (False, ["Roses", "Tulips"])])
def test_a_namesake_in_another_group_is_asked_about_before_anything_is_saved(db, same, groups):
    bring_in(db, "name,group\nAda,Tulips")
    before, text = children.everyone(db), "name,group\nBen,Roses\nAda,Roses"
    assert bring_in(db, text).undecided == [1]
    assert children.everyone(db) == before
    bring_in(db, text, answers={1: before[0].id if same else NEW})
    assert [child.group for child in children.everyone(db) if child.name == "Ada"] == groups


def test_a_change_that_fits_two_children_equally_is_asked_about(db):
    bring_in(db, "name,group\nAda,Tulips\nAda,Roses")
    assert bring_in(db, "name,language\nAda,ja").undecided == [0]


def test_badges_go_in_order_and_differ_within_a_group(db):
    bring_in(db, "name,group\n" + "".join(f"Pat {n}x,{'AB'[n >= 50]}\n" for n in range(52)))
    assert [child.badge for child in children.everyone(db)] == [*BADGES, *BADGES[:2], *BADGES[:2]]


def test_a_family_in_different_groups_shares_no_animal(db):
    bring_in(db, "name,group\nAda,Tulips\nBen,Roses")
    children.save(db, replace(named(db, "Ben"), badge=BADGES[13]))
    bring_in(db, "name,group\nCleo,Daisies")
    animals = [named(db, name).badge.animal for name in ("Ada", "Ben", "Cleo")]
    assert animals == ["rabbit", "bear", "frog"]


def test_a_newcomer_to_a_group_gives_way(db):
    bring_in(db, HEADER + "Ada,,2022-04,,,Tulips\nBen,,,,,Roses")
    children.save(db, replace(named(db, "Ben"), badge=named(db, "Ada").badge))
    bring_in(db, HEADER + "Cleo,,,,,Roses\nAda,,2022-04,,,Roses", answers={1: named(db, "Ada").id})
    assert [named(db, name).badge for name in ("Ben", "Ada", "Cleo")] == list(BADGES[:3])


def test_an_import_beside_games_is_planned_again_if_the_list_changes_meanwhile(tmp_path):
    class Interrupted(Database):
        async def read(self, *args):
            found = await super().read(*args)
            await self.run(bring_in, "name,call me\nAda,Addy")
            return found

    with closing(Interrupted(tmp_path)) as database:
        asyncio.run(importing.carry_out_beside_games(database, [Row("Ada", age=4)], TODAY, {}))
        (ada,) = asyncio.run(database.run(children.everyone))
    assert row_of(ada, TODAY) == Row("Ada", "Addy", age=4)
