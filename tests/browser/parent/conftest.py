import pytest
from argon2 import PasswordHasher
from argon2.profiles import CHEAPEST

from kidsgames.store import pins, tablets
from kidsgames.times import local_now
from tests.browser.parent.grown_up import PIN, GrownUp
from tests.browser.saved import database
from tests.server import Server
from tests.store.samples import HEADER, add_game, bring_in, named


@pytest.fixture(scope="package")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("parents")) as running:
        yield running


@pytest.fixture(autouse=True)
def fresh(server):
    """Nothing but a PIN."""
    with database(server) as db:
        db.execute("PRAGMA foreign_keys = ON")
        tables = "games children remembered erased settings tablets wrong_tries"
        for table in tables.split():
            db.execute(f"DELETE FROM {table}")
        pins.save(db, PasswordHasher.from_parameters(CHEAPEST).hash(PIN))


@pytest.fixture
def parent(tablet):
    return GrownUp(tablet).sign_in()


@pytest.fixture
def school(server, fresh):
    """Ada counts alone, Ben often misses, and Sora has not played. Returns their ids."""
    rows = "Ada Apple,,2022-04,,en,Tulips\nBen Bumble,,,5,,Tulips\n見本 そら,そら,,6,ja,Roses"
    with database(server) as db:
        bring_in(db, HEADER + rows)
        ada, ben, sora = (named(db, name) for name in ("Ada Apple", "Ben Bumble", "見本 そら"))
        for day in ("2026-10-01", "2026-10-02", "2026-10-05"):
            alone = [(0, 6, "alone", day), (0, 2, "alone", day), (0, 14, "along", day)]
            add_game(db, [ada, ben], [*alone, (1, 3, "missed", day), (1, 2, "alone", day)])
    return ada.id, ben.id, sora.id


@pytest.fixture
def sun(new_tablet, server, fresh):
    """The first paired tablet, on its first page."""
    sun = new_tablet()
    sun.open("/")
    (cookie,) = (each for each in sun.page.context.cookies() if each["name"] == "tablet")
    with database(server) as db:
        tablets.allow(db, cookie["value"], "", local_now())
    sun.open("/")
    return sun
