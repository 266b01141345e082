"""Seeded nonsense for the parsers of links and records: each reads it, or names a cause."""

import json
from contextlib import suppress
from datetime import date
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kidsgames.i18n import Language
from kidsgames.rules.game import MAX_PLAYERS, GameName
from kidsgames.rules.record import BadRecord, Record, parse_record, read_record
from kidsgames.settings import Settings
from kidsgames.views.lobby.lineup import Lineup
from kidsgames.views.lobby.link import BadLink, read_link
from tests.server import ROOT

WORDS = st.sampled_from(
    [
        "4",
        "7",
        "６",
        "0",
        "-1",
        "1e1",
        "1_0",
        "nan",
        "inf",
        "6",
        "12",
        "en",
        "ja",
        " 5 ",
        "",
        "9" * 5000,
    ]
)
VALUES = st.lists(WORDS | st.text(max_size=4), min_size=1, max_size=5).map(",".join) | WORDS
KEYS = st.sampled_from(["ages", "lang", "first", "pans", "minutes", "together", "other"])
RECORDS = sorted((ROOT / "tests/rules/samples").glob("*.json"))
SPLINTERS = [
    b"",
    b"[",
    b"}",
    b'"',
    b",",
    b"null",
    b"true",
    b"1.0",
    b"-",
    b"1e999",
    b"\xff",
    b"3",
    b"0",
]


@settings(max_examples=300)
@given(st.dictionaries(KEYS, VALUES, max_size=3))
def test_a_link(query):
    try:
        lineup = read_link(query, Lineup(GameName.HENS, Settings(), Language.EN, date(2026, 6, 1)))
    except BadLink as refusal:
        assert refusal.cause.text(Language.JA)
    else:
        assert len(lineup.chosen) <= MAX_PLAYERS
        assert all(2 <= player.age <= 99 for player in lineup.chosen)
        assert 0 < lineup.settings.minutes <= 600


def test_a_record_with_splinters_in_it(tmp_path):
    rng, read = Random(1), 0
    for _ in range(1500):
        content = rng.choice(RECORDS).read_bytes()
        at = rng.randrange(len(content))
        spoilt = content[:at] + rng.choice(SPLINTERS) + content[at + rng.randrange(3) :]
        (tmp_path / "record").write_bytes(spoilt)
        with suppress(BadRecord):
            record = read_record(tmp_path / "record")
            assert parse_record(json.loads(json.dumps(record.to_json()))) == record
            assert record.replay() == Record(record.opening, record.moves).replay()
            read += 1
    assert 50 < read < 1000


def test_a_move_that_only_looks_like_an_earlier_one_is_checked_for_itself():
    record = json.loads((ROOT / "tests/rules/samples/hens-tie.json").read_bytes())
    for twin in (True, 1.0, "1"):
        moves = [{"type": "place", "pan": 1}, {"type": "skip"}, {"type": "place", "pan": twin}]
        with pytest.raises(BadRecord, match="pan: input should be") as refusal:
            parse_record(record | {"moves": moves})
        assert refusal.value.move == 3
