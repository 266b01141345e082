import asyncio
from contextlib import closing
from dataclasses import replace
from random import Random

from kidsgames.model import GUEST_AGE, Access
from kidsgames.store import children, erasing, files, games, purging, reports
from kidsgames.store.database import DATABASE, Database
from tests.store.samples import TODAY, add_game, bring_in, named, seat_of


def two_children_who_have_played(db):
    bring_in(db, "name,language\nZebedee,ja\nBen,en")
    gone = children.enrol(db, replace(named(db, "Zebedee"), access=Access(one_switch=True)))
    reports.save_comment(db, gone.id, "Quixotic")
    other = named(db, "Ben")
    game = add_game(db, [gone, other], [(0, 3, "missed", TODAY), (1, 2, "alone", TODAY)])
    return gone, other, game


def test_a_guest_takes_the_seat_and_the_others_keep_their_game(db):
    gone, other, id = two_children_who_have_played(db)
    erasing.erase(db, gone.id)
    game = games.load(db, id)
    guest, kept = game.seats
    assert kept == seat_of(other)
    assert (guest.child, guest.name, guest.age, guest.language) == (None, None, GUEST_AGE, "en")
    assert guest.access == Access()
    assert guest.badge.animal not in (gone.badge.animal, other.badge.animal)
    assert [seat for (seat,) in db.execute("SELECT seat FROM counts")] == [1]
    assert [report.child for report in reports.load(db, lambda _: True, TODAY)] == [other]


def test_a_page_left_open_cannot_bring_an_erased_child_back(db):
    gone, other, _ = two_children_who_have_played(db)
    erasing.erase(db, gone.id)
    children.save(db, gone)
    reports.save_comment(db, gone.id, "Late")
    assert games.load(db, add_game(db, [gone, other])).seats[0].access == Access()
    assert children.everyone(db) == [other]
    assert db.execute("SELECT * FROM comments").fetchall() == []


def test_no_move_waits_for_the_journal_to_be_emptied(tmp_path):
    async def story(database):
        gone, *_ = await database.run(two_children_who_have_played)
        with files.reading(tmp_path / DATABASE) as report:
            report.executescript("BEGIN; SELECT * FROM children")
            await database.run(erasing.erase, gone.id)
            # A checkpoint that waited for the report would now outlast the test.
            await database.run(lambda db: db.execute("PRAGMA busy_timeout = 3600000"))
            emptying = asyncio.ensure_future(database.empty_journal())
            await asyncio.sleep(0)
            await database.run(bring_in, "Cy, 5")
            assert not emptying.done()
        assert await emptying

    with closing(Database(tmp_path)) as database:
        asyncio.run(story(database))
        assert files.journals(tmp_path / DATABASE)[0].stat().st_size == 0


def test_no_remnant_stays_where_sqlite_has_moved_a_row(tmp_path):
    def remnants(data):
        return [id for id in range(1, 61, 2) if f"Sample {id:02}".encode() in data]

    def edit_and_erase(db, rng):
        bring_in(db, "name\n" + "\n".join(f"Child {id}" for id in range(60)))
        for id in rng.choices(range(1, 61), k=600):
            text = f"Sample {id:02}" + " and" * rng.randrange(100)
            db.execute("REPLACE INTO comments (child_id, text) VALUES (?, ?)", (id, text))
        for id in range(1, 61, 2):
            erasing.erase(db, id)

    before, after = [], []
    for seed in (29, 31, 43, 44):  # About one seed in eight leaves a remnant, as these do.
        with closing(Database(tmp_path / str(seed))) as database:
            asyncio.run(database.run(edit_and_erase, Random(seed)))
            before += remnants(asyncio.run(database.run(lambda db: db.serialize())))
            asyncio.run(purging.purge(database, TODAY))
        after += remnants((tmp_path / str(seed) / DATABASE).read_bytes())
    assert (bool(before), after) == (True, [])
