"""Tell the children's lines from the headers, titles and totals around them."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from .dates import read_date
from .fields import CALLINGS, NAMES, Field
from .headers import OUR_HEADERS, fields_of
from .lines import Column, Line
from .options import Options
from .text import any_of, fold
from .values import read_age

_TOP = 50  # A header is within this many lines of the top.
_VERY_TOP = 10  # A header with only one known word is within this many.
_CERTAIN = 4  # the highest rank of a header

CLASS_WORD = re.compile(any_of("class group room year grade クラス"))
BOYS_OR_GIRLS = re.compile(any_of("boys girls 男[子児] 女[子児] 男の子 女の子"))
# Among the children, a line is passed over only if it can't be a name, as Ellen Page can.
_CLASS = re.compile(rf"^{CLASS_WORD.pattern}\b|(?:\bclass|\broom|組|:)$|クラス")
_REMARK = re.compile(
    rf"^(?:teacher|exported|printed|updated|generated|created|notes?|{BOYS_OR_GIRLS.pattern})\b"
    r"|^page [0-9]|^[#※]|^```|名簿|一覧|年度|幼稚園|保育園|保育所|こども園|学校|担任|現在|作成"
)
_TITLE = re.compile(r"\b(?:list|roster|register|school|term|20\d\d)\b|リスト")
# These words mark a title only at the top of a list.
_OPENING = re.compile(r"\b(?:class|preschool|kindergarten|nursery)\b")
_TOTAL = re.compile(
    r"(?:(?:grand |sub)?totals?|count|average|number of \w+)\b(?! ?[a-z])"
    r"|total (?:children|pupils|students|number)"
    r"|(?:[合小総]計|計|人数|平均|以上)(?![^\W0-9])"
    r"|[0-9]+ ?(?:children|pupils|students|[名人]$)"
)
_RULE_OR_TALLY = re.compile(r"[-=_:+*~|─━ ]{3,}|(?:(?:boys|girls|[男女]子?|計)\W*\d+[名人]?\W*)+")


@dataclass(frozen=True)
class ListTable:
    header: Line | None
    body: list[Line]

    @property
    def is_our_export(self) -> bool:
        """Whether kidsgames wrote the list. Then every line is a child, even one called "Total"."""
        return bool(self.header and self.header.cells[:6] in OUR_HEADERS.values())

    def heading(self, column: int) -> str:
        return self.header.cell(column) if self.header else ""

    @cached_property
    def columns(self) -> list[Column]:
        return [
            Column(c, self.heading(c), tuple(x.cell(c) for x in lines), lines[0].number)
            for c in range(max((len(line.cells) for line in self.body), default=0))
            if (lines := [line for line in self.body if line.cell(c)])
        ]


def find_tables(lines: list[Line], options: Options) -> tuple[list[ListTable], list[Line]]:
    """The tables, of which there is usually one, and the lines that belong to none."""
    header = find_header(lines)
    if header and header is lines[0] and ListTable(header, []).is_our_export:
        return [ListTable(header, [line for line in lines if line.cells != header.cells])], []

    start = lines.index(header) + 1 if header else 0
    skipped = lines[: start - 1] if header else []
    tables, said = [ListTable(header, [])], dict(options.lines)
    for line in lines[start:]:
        if header and _is_another_header(line, header):
            tables.append(ListTable(line, []))
        elif line.number not in said and _is_remark(line, not (header or tables[0].body)):
            skipped.append(line)
        else:
            tables[-1].body.append(line)
    return [table for table in tables if table.body], skipped


def find_header(lines: Sequence[Line]) -> Line | None:
    """The first of the lines that look most like a header."""
    ranks = [_rank(line, place) for place, line in enumerate(lines[:_TOP])]
    return lines[ranks.index(max(ranks))] if any(ranks) else None


def group_in(line: Line) -> str:
    """The group that this line would name as a heading: "Class: Otters (12)" gives Otters."""
    group = re.sub(r"^\w+ ?[:：] ?(?=.)|[:：]$| ?[(（].*|^【|】$", "", line.filled[0])
    text = fold(re.sub("[(（].*", "", line.filled[0]))
    is_other = _TOTAL.match(text) or any(x.search(text) for x in (_REMARK, _TITLE, _RULE_OR_TALLY))
    return "" if is_other or text.isdigit() else group


def is_age_or_date(cell: str) -> bool:
    return read_age(cell) is not None or bool(read_date(cell))


def _rank(line: Line, place: int) -> int:
    """How much a line looks like a header, from 0. An attendance sheet's header has dates."""
    fields = set(fields_of(line.cells).values())
    named, has_data = fields & (NAMES | CALLINGS), fields and any(map(is_age_or_date, line.filled))
    if named and len(fields) > 1:
        return _CERTAIN - bool(has_data)
    if has_data or place >= _VERY_TOP:
        return 0
    return 2 if named else bool(line.filled[1:] and fields & {Field.BORN, Field.AGE})


def _is_another_header(line: Line, first: Line) -> bool:
    if line.filled == first.filled:
        return True
    if any(map(is_age_or_date, line.filled[:5])) or _rank(line, _TOP) < _CERTAIN:
        return False
    # Two header words aren't proof: a child's line may say "Student" and "First".
    fields, expected = fields_of(line.cells), {*fields_of(first.cells).values()}
    return len(fields) == len(line.filled) or {*fields.values()} >= expected


def _is_remark(line: Line, is_leading: bool) -> bool:
    """A title, a total or a ruled line. Below the top, a title must stand alone on its line."""
    first = fold(line.filled[0])
    if _TOTAL.match(first) or _RULE_OR_TALLY.fullmatch(fold(" ".join(line.filled))):
        return True
    if is_leading and not read_date(first) and all(read_age(x) is None for x in line.filled):
        return any(each.search(first) for each in (_TITLE, _OPENING, _CLASS, _REMARK))
    return len(line.filled) == 1 and bool(_CLASS.search(first) or _REMARK.search(first))
