"""Two forms of a cell's text: the one to keep, and the one to compare."""

import re
import unicodedata

from .limits import MAX_NAME_LENGTH

KANA = "ぁ-ゖァ-ヺ"
KANJI = "々\u3400-\u9fff\uf900-\ufaff\U00020000-\U0003ffff"
DITTO = "〃|同上?|[\"“”″„]|''|,,|ditto|do\\."
WITH_READING = re.compile(f"(.+?) ?[(（]([{KANA}\uff66-\uff9fー・ ]+)[)）]")

# Controls, direction marks and zero-width spaces. The joiners stay: some scripts spell with them.
_INVISIBLE = re.compile(
    "\x1b\\[[0-9;]*m|"  # a terminal's colours
    "[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\xad\u200b\u200e\u200f"
    "\u202a-\u202e\u2060\u2066-\u2069\ud800-\udfff\ufeff]"
)
_DASH = re.compile("[\u2010-\u2015\u2212]")
_JAPANESE = re.compile(f"[{KANA}{KANJI}\uff66-\uff9f]")
_HIRAGANA = {code: code - ord("ァ") + ord("ぁ") for code in range(ord("ァ"), ord("ヶ") + 1)}
# Normalising takes quadratic time on a run of accents, and shortens text fourfold at most.
_LONGEST = 4 * MAX_NAME_LENGTH


def tidy(text: str) -> str:
    """NFC, with single plain spaces and nothing invisible."""
    text = " ".join(_INVISIBLE.sub("", text).split())
    return unicodedata.normalize("NFC", text) if len(text) <= _LONGEST else text


def fold(text: str) -> str:
    """Lower case, with full-width letters, digits and dashes made plain."""
    return _DASH.sub("-", unicodedata.normalize("NFKC", text[:_LONGEST])).casefold().strip()


def in_hiragana(text: str) -> str:
    return text.translate(_HIRAGANA)


def is_kana(text: str) -> bool:
    return bool(re.fullmatch(f"[{KANA}ー・ ]+", fold(text)))


def is_japanese(text: str) -> bool:
    return bool(_JAPANESE.search(text))


def any_of(*phrases: str) -> str:
    """A pattern for any of these space-separated words."""
    return f"(?:{'|'.join(' '.join(phrases).split())})"
