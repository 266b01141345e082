"""The committed clips keep up with the spoken messages. Where they don't, run scripts/voices."""

import re

import pytest

from kidsgames.i18n import Language, line
from kidsgames.play.questions.sentences import RELATIONSHIPS
from scripts.voice import manifest
from scripts.voice.clips import VALUES, all_clips, stray_files

CLIPS = all_clips()
SOURCES = manifest.load()

# Written out here, so as to owe nothing to the tools. Spelt as they sound: きゅー for きゅう.
ONES = ["", "いち", "に", "さん", "よん", "ご", "ろく", "なな", "はち", "きゅー"]
TENS = ["", "じゅー", "にじゅー", "さんじゅー", "よんじゅー"]
TENS += [f"{ones}じゅー" for ones in ONES[5:]]
BEFORE_KO = {"いち": "いっ", "ろく": "ろっ", "はち": "はっ", "じゅー": "じゅっ"}


def aloud(number: int) -> str:
    return TENS[number // 10] + ONES[number % 10] or "ぜろ"


def with_ko(number: int) -> str:
    for plain, clipped in BEFORE_KO.items():
        if aloud(number).endswith(plain):
            return aloud(number).removesuffix(plain) + clipped + "こ"
    return aloud(number) + "こ"


def words_read(message: str, **values: str | int) -> list[str]:
    return re.findall(r"\w+", SOURCES[line(message, **values).clip(Language.JA)]["reading"])


def test_every_spoken_line_has_a_clip() -> None:
    missing = [clip.name for clip in CLIPS if not (clip.file.exists() and clip.file.stat().st_size)]
    assert not missing, "run scripts/voices"


def test_no_clip_is_older_than_its_text() -> None:
    texts = {name: source["text"] for name, source in SOURCES.items()}
    stale = [clip.name for clip in CLIPS if texts.get(clip.name) != clip.text]
    assert not stale, "run scripts/voices"


def test_every_clip_has_a_message() -> None:
    assert not stray_files(CLIPS), "run scripts/voices"
    assert not set(SOURCES) - {clip.name for clip in CLIPS}, "run scripts/voices"


def test_both_languages_speak_the_same_lines() -> None:
    english = {clip.line for clip in CLIPS if clip.language is Language.EN}
    japanese = {clip.line for clip in CLIPS if clip.language is Language.JA}
    assert english == japanese


def test_a_message_takes_the_variables_of_one_it_refers_to() -> None:
    assert line("turn", animal="fox") in {clip.line for clip in CLIPS}


def test_japanese_numbers_are_read_as_in_counting_aloud() -> None:
    for number in map(int, VALUES["number"]):
        assert "".join(words_read("number", number=number)) == aloud(number)


@pytest.mark.parametrize("variable", ["amount", "asked", "few", "moved", "won"])
def test_japanese_things_are_counted_with_ko(variable: str) -> None:
    lines = {clip.line for clip in CLIPS if variable in dict(clip.line.values)}
    assert lines
    for spoken in lines:
        values = dict(spoken.values)
        assert with_ko(int(values[variable])) in "".join(words_read(spoken.message, **values))


@pytest.mark.parametrize(("message", "variable"), [("find-hens", "hens"), ("find-more", "more")])
def test_japanese_hens_are_counted_with_wa(message: str, variable: str) -> None:
    lines = {clip.line for clip in CLIPS if clip.line.message == message}
    assert lines
    for spoken in lines:
        values = dict(spoken.values)
        assert aloud(int(values[variable])) + "わ" in "".join(words_read(message, **values))


@pytest.mark.parametrize("message", ["make", "take-away", "more-than", "fewer-than"])
def test_japanese_relationships_read_each_number_in_order(message: str) -> None:
    read = with_ko if message.endswith("than") else aloud
    for spoken in (each for each in RELATIONSHIPS if each.message == message):
        values = dict(spoken.values)
        order = (values.get(name) for name in ("first", "second", "whole", "left"))
        numbers = ".+".join(read(int(number)) for number in order if number)
        assert re.match(numbers, "".join(words_read(message, **values))), spoken
