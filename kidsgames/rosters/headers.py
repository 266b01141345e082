"""What a header cell means, in English or Japanese."""

import re

from .fields import READINGS, Field
from .lines import Line
from .options import DateOrder
from .text import any_of, fold, in_hiragana

OUR_HEADERS = {
    "en": ("name", "call me", "birth month", "age", "language", "group"),
    "ja": ("氏名", "呼び名", "生年月", "年齢", "言語", "クラス"),
}

# Written as _key gives them: lower case, no spaces or punctuation, hiragana for katakana.
_WORDS = {
    Field.NAME: """name names fullname fullnames child children student students pupil pupils
        kid kids learner player firstandlastname firstlastname firstlast lastfirst
        nameofchild nameofstudent nameofpupil lastnamefirstname firstnamelastname
        氏名 名前 お名前 なまえ おなまえ しめい 姓名 ふるねーむ 園児 児童 生徒 子ども こども 子供
        園児名 児童名 生徒名 幼児名 漢字氏名 氏名漢字""",
    Field.FAMILY_NAME: "lastname last lname surname familyname 姓 氏 名字 苗字 みょうじ",
    Field.GIVEN_NAME: """firstname firstnames first fname givenname givennames forename forenames
        christianname 名 下の名前""",
    Field.CALL_ME: """callme callmename callname called nickname nick preferredname preferred
        preferredfirstname preferredforename knownas goesby shortname displayname
        呼び名 よびな 呼名 呼び方 よびかた 愛称 あだ名 あだな 通称 にっくねーむ""",
    Field.READING: """furigana kana reading yomi yomigana ふりがな 振り仮名 よみがな 読みがな
        読み仮名 よみ 読み よみかた 読み方 かな ひらがな かたかな かな氏名 かな名""",
    Field.FAMILY_READING: "せい かな姓",
    Field.GIVEN_READING: "めい",
    Field.BORN: """birthday birthdays birthdate dateofbirth dob born bornon birth bday birthmonth
        monthofbirth birthyearmonth birthyearandmonth birthmonthandyear monthborn dateborn
        生年月日 生年月 誕生日 お誕生日 たんじょうび おたんじょうび 誕生月 誕生年月 誕生年月日
        生まれ 生まれた日 生まれた月 生まれ月 生まれた年月 せいねんがっぴ 出生日 出生年月日""",
    Field.AGE: """age ages ageinyears ageyears yearsold currentage
        年齢 年令 満年齢 ねんれい 歳 才 とし""",
    Field.LANGUAGE: """language languages lang locale homelanguage firstlanguage mainlanguage
        primarylanguage preferredlanguage nativelanguage familylanguage languageathome
        languagespoken languagespokenathome mothertongue
        言語 げんご 言葉 ことば 母語 母国語 使用言語 家庭言語 家庭の言語 家庭での言語""",
    Field.GROUP: """group groups groupname class classname classroom classgroup room homeroom
        form section team reggroup 組 くみ 組名 くらす くらす名 学級 学級名 ぐるーぷ ぐるーぷ名
        班 所属 所属くらす""",
}
_FIELDS = {word: field for field, words in _WORDS.items() for word in words.split()}

# These words don't make a line a header, and yield a field to any column with a word from above.
_LESSER_WORDS = {
    Field.GRADE: "grade grades gradelevel year yeargroup ncyear schoolyear 学年 学年名 年 年次",
    Field.AGE: "ageinmonths agemonths 月齢",
    Field.BORN: "birthyear yearofbirth yearborn yob 生年 生まれ年 生まれた年 誕生年 出生年",
    Field.GROUP: """group1 class1 cohort cohort1 reg registration registrationgroup regclass
        tutorgroup formgroup homegroup homeclass homeroomname homeroomclass roomname rollclass
        rollgroup classcode currentclass officialclass sectionname division hr ほーむるーむ 年組
        学年組 学年くらす くらす名称 組名称 所属学級 在籍くらす 在籍学級 registrationform
        classroomname""",
}
_LESSER = {word: field for field, words in _LESSER_WORDS.items() for word in words.split()}

# What two words in one header mean together: "Name (last)", "姓かな".
_PAIRS = {
    **{(Field.NAME, name): name for name in READINGS},
    **{(name, Field.READING): reading for name, reading in READINGS.items()},
    **{(Field.READING, x): reading for name, reading in READINGS.items() for x in (name, reading)},
    (Field.BORN, Field.AGE): Field.AGE,  # an age column takes dates too
}

_CHILDS = re.compile(
    "^(?:(?:children|child|student|pupil|kid|learner|player|legal)s?"
    "|(?:園児|児童|生徒|幼児|子ども|こども|子供|お子さま|お子様|お子さん)の?)"
)
GROWN_UPS = any_of("parent guardian teacher mother father carer contact 保護者 担任 先生 連絡先")
# Between a header and its remark or translation: brackets, slashes, a change of script.
_BREAK = re.compile(
    r"[(\[【<{/・]| - | or |(?<=[a-z]) ?(?=[ぁ-鿿])|(?<=[ぁ-鿿]) ?(?=[a-z])"
    r"|(?<=[姓名前]) ?(?=ふりがな|かな|よみ)| (?=(?:dd|mm|yy)\b|yyyy)"
)
_NOT_LETTERS = re.compile(r"[\W_]")
_LONGEST = 80

_DATE_HINT = re.compile(r"\b(dd?|day|mm?|month|y+|year)\W(dd?|day|mm?|month)\W[dy]")


def fields_of(cells: tuple[str, ...]) -> dict[int, Field]:
    """The columns that these cells would name, if they were a header."""
    fields = {column: field for column, cell in enumerate(cells) if (field := _field_of(cell))}
    # Alone, せい or めい is far more likely to be a child than a header.
    halves = {Field.FAMILY_READING, Field.GIVEN_READING}
    return {} if len(fields) == 1 and halves.issuperset(fields.values()) else fields


def lesser_field(header: str) -> Field | None:
    key = _key(header).removeprefix("metadatajp")  # as OneRoster's Japanese profile has it
    plain, is_reading = re.subn("furigana|kana|phonetic|yomi(?:gana)?", "", key)
    if is_reading and (field := _look_up(plain)):
        return _PAIRS.get((field, Field.READING))
    head = bare(_BREAK.split(fold(header))[0]) if not re.search(GROWN_UPS, key) else ""
    return _LESSER.get(key) or _LESSER.get(bare(key)) or _LESSER.get(head)


def bare(header: str) -> str:
    """The header in lower case, with no spaces, punctuation or leading "Student"."""
    return _CHILDS.sub("", _key(header))


def columns_headed(header: Line | None, pattern: str) -> list[int]:
    cells = header.cells if header else ()
    return [column for column, cell in enumerate(cells) if re.fullmatch(pattern, _key(cell))]


def date_order_in(header: str) -> DateOrder | None:
    """The order that a header such as "Born (dd/mm/yyyy)" states."""
    hint = _DATE_HINT.search(fold(header))
    return next((order for order in DateOrder if hint and order[0] == hint[1][0]), None)


def _field_of(cell: str) -> Field | None:
    if not 0 < len(cell) <= _LONGEST:
        return None
    text = in_hiragana(fold(cell))
    if field := _look_up(text):
        return field
    head, *remarks = _BREAK.split(text)
    if not remarks or (first := _look_up(head)) is None or re.search(GROWN_UPS, text):
        return None
    for remark in filter(None, map(_look_up, remarks)):
        first = _PAIRS.get((first, remark), first)
    return first


def _look_up(text: str) -> Field | None:
    return _FIELDS.get(_key(text)) or _FIELDS.get(bare(text))


def _key(text: str) -> str:
    return _NOT_LETTERS.sub("", in_hiragana(fold(text)))


def our_headers(language: str) -> tuple[str, ...]:
    """The headers for an export.

    They are in English if the language's own couldn't be read back.
    """
    return OUR_HEADERS.get(language, OUR_HEADERS["en"])
