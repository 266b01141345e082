"""Ages and languages as people write them."""

import re

from .text import any_of, fold

_NUMERALS = """one two three four five six seven eight nine ten eleven twelve
    一 二 三 四 五 六 七 八 九 十 十一 十二"""
_WORDS = {word: place % 12 + 1 for place, word in enumerate(_NUMERALS.split())}
_YEARS = any_of(r"years? yrs?\.? y\.?o\.? y/o y 歳児? 才児? さい サイ つ")
_MONTHS = any_of(r"months? mths? mos?\.? m [かカヶケヵ箇]月")
_AGE = re.compile(
    rf"""(?:aged?:?\ ?|満\ ?)?
    (?:(?P<years>[0-9]{{1,3}}|{any_of(*_WORDS)})
        (?:[.,][0-9]+|\ 1/2|\ and\ a\ half)?
        (?:[ -]?{_YEARS}(?:半|,?\ ?(?:and\ )?[0-9]{{1,2}}\ ?{_MONTHS})?)?
      |(?P<months>[0-9]{{1,3}})\ ?{_MONTHS}
    )(?:[ -]old)?""",
    re.VERBOSE,
)
# 04/08, as schools write it. Only a column known to hold ages tells it from a day and a month.
YEARS_AND_MONTHS = re.compile(r"(\d\d?) ?[/:;\uff0f] ?(?:0?\d|1[01])(?::00)?")
_SPELLINGS = {
    "en": any_of(r"\b(?:en|eng|english|englisch|anglais|ingl[eé]s)\b ^e$ 英語 えいご ^英$"),
    "ja": any_of(r"\b(?:ja|jp|jpn|japanese|nihongo)\b ^j$ 日本語 にほんご ^日本?$"),
}
_DENIAL = re.compile(r"\b(?:no|not|non|little)\b|以外|不可")


def read_age(cell: str) -> int | None:
    """Whole years, however many, or None if this isn't written like an age."""
    match = _AGE.fullmatch(fold(re.sub(" ?[¼½¾]", ".5", cell)).lstrip("'"))
    if match and match["months"]:
        return int(match["months"]) // 12
    return (_WORDS.get(match["years"]) or int(match["years"])) if match else None


def read_language(cell: str) -> str | None:
    """The one language of ours that is named: "Spanish, English" is English."""
    text = fold(cell).replace("_", "-")
    named = [language for language, pattern in _SPELLINGS.items() if re.search(pattern, text)]
    return named[0] if len(named) == 1 and not _DENIAL.search(text) else None
