import asyncio
import os
import re
import subprocess
from contextlib import closing
from datetime import datetime, timedelta

import pytest
from argon2 import PasswordHasher
from argon2.profiles import CHEAPEST

from kidsgames.app import lock
from kidsgames.app.lock import Lock, Refused
from kidsgames.i18n import Language
from kidsgames.store import pins
from kidsgames.store.database import Database
from kidsgames.web.parent.sign_ins import SignIns


class Calendar:
    def __init__(self):
        self.time = datetime(2026, 10, 15, 9).astimezone()

    def __call__(self):
        return self.time

    def skip(self, **how_long):
        self.time += timedelta(**how_long)


@pytest.fixture
def now(monkeypatch):
    monkeypatch.setattr(lock, "_hasher", lambda: PasswordHasher.from_parameters(CHEAPEST))
    return Calendar()


@pytest.fixture
def database(tmp_path):
    with closing(Database(tmp_path)) as opened:
        yield opened


def answers(*attempts):
    """Made all at once: "open" for each that succeeds, or else why not."""

    async def answer(attempt):
        try:
            await attempt
        except Refused as refused:
            return refused.cause.text(Language.EN)
        return "open"

    async def together():
        return await asyncio.gather(*map(answer, attempts))

    return asyncio.run(together())


@pytest.mark.parametrize("pin", ["", "123", "123456789", "12a4", "١٢٣٤"])
def test_a_pin_is_four_to_eight_digits(database, now, pin):
    attempt = Lock(database, now).set_first(pin, pin, "", own_machine=True)
    assert answers(attempt) == ["A PIN is 4 to 8 digits."]


def test_the_first_pin_is_set_once_and_kept_as_a_hash(database, now):
    door = Lock(database, now)
    assert answers(
        door.open("", own_machine=True),
        door.set_first("1234", "1235", "", own_machine=True),
        door.set_first("１２３４", "1234", "", own_machine=True),
        door.set_first("9999", "9999", "", own_machine=True),
        door.open("1234", own_machine=True),
    ) == [
        "That is not the PIN.",
        "The two PINs are not the same.",
        "open",
        "A PIN has already been set. Enter that one.",
        "open",
    ]
    assert asyncio.run(door.hash()).startswith("$argon2id$")


def test_another_device_needs_the_printed_code_which_works_once(database, now, capsys):
    door = Lock(database, now)

    def with_code(code):
        return answers(door.set_first("1234", "1234", code, own_machine=False))

    assert with_code("") == ["That is not the code."]
    asyncio.run(door.announce_code())
    (code,) = re.findall(r"\d{8}", capsys.readouterr().out)
    assert with_code("あ") == ["That is not the code."]
    assert with_code(code) == ["open"]
    asyncio.run(database.run(pins.reset))
    assert with_code(code) == ["That is not the code."]


def test_wrong_tries_back_off_across_restarts(tmp_path, now):
    def after_a_restart(*tries, own_machine=False):
        with closing(Database(tmp_path)) as database:
            door = Lock(database, now)
            return answers(*(door.open(pin, own_machine=own_machine) for pin in tries))

    with closing(Database(tmp_path)) as database:
        answers(Lock(database, now).set_first("1234", "1234", "", own_machine=True))
    wrong, wait = "That is not the PIN.", "Too many wrong tries. Try again in {} seconds."
    assert after_a_restart(*["0000"] * 6) == [wrong] * 4 + [wait.format(15)] * 2
    assert after_a_restart("1234") == [wait.format(15)]
    assert after_a_restart("1234", own_machine=True) == ["open"]
    now.skip(seconds=15)
    assert after_a_restart("0000", "1234") == [wrong, wait.format(30)]
    now.skip(days=-365)
    assert after_a_restart("1234", "0000", "1234") == ["open", wrong, "open"]


def test_a_sign_in_ends_after_five_idle_minutes(now):
    sign_ins = SignIns(now)
    token = sign_ins.begin("hash").token
    now.skip(seconds=299)
    assert sign_ins.use(token)
    now.skip(seconds=299)
    assert sign_ins.find(token)
    now.skip(seconds=1)
    assert not sign_ins.use(token)


def test_a_long_pin_is_refused_before_it_is_normalised(database, now, monkeypatch):
    door, long = Lock(database, now), "a" + "\u0301\u0316" * 50_000
    answers(door.set_first("2468", "2468", "", own_machine=True))
    monkeypatch.setattr(lock, "unicodedata", None)
    attempts = (door.open(long, own_machine=False), door.set_first(long, "", "", own_machine=True))
    assert answers(*attempts) == ["A PIN is 4 to 8 digits."] * 2


def test_with_a_full_disk_the_pin_opens_the_door_and_wrong_tries_still_count(database, now):
    door = Lock(database, now)
    answers(door.set_first("2468", "2468", "", own_machine=True))
    asyncio.run(database.run(lambda db: db.execute("PRAGMA query_only = ON")))
    tried = answers(*(door.open(pin, own_machine=True) for pin in ["2468", *["1111"] * 4, "2468"]))
    assert (tried[0], "15 seconds" in tried[-1]) == ("open", True)
    now.skip(seconds=15)
    assert [answers(door.open("2468", own_machine=True)) for _ in range(2)] == [["open"]] * 2


def test_the_command_shown_at_the_door_works_from_anywhere(database, now):
    door = Lock(database, now)
    answers(door.set_first("2468", "2468", "", own_machine=True))
    subprocess.run(door.way_to_reset(), shell=True, check=True, cwd="/", env={"PATH": os.defpath})
    assert asyncio.run(door.hash()) is None


def test_in_the_windows_folder_a_double_click_does_for_the_usual_data(database, now, monkeypatch):
    (database.folder / "Reset PIN.bat").touch()
    monkeypatch.setattr("sys.executable", str(database.folder / "app/python.exe"))
    assert "python.exe -m kidsgames reset-pin --data-dir" in Lock(database, now).way_to_reset()
    monkeypatch.setattr(lock, "default_folder", lambda: database.folder)
    assert Lock(database, now).way_to_reset() is None
