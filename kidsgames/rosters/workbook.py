"""Reading a workbook into lines."""

import io
from dataclasses import replace
from datetime import date
from xml.etree import ElementTree
from zipfile import ZipFile

from python_calamine import CalamineSheet, SheetVisibleEnum, load_workbook

from .formats import OLD_OFFICE
from .limits import MAX_COLUMNS
from .lines import Line, collect
from .problems import AmbiguousError, Cause, Choice, Problem, RosterError
from .tables import find_header


def read_workbook(data: bytes, wanted: str | None) -> tuple[list[Line], list[Problem]]:
    """The visible lines of the sheet that holds the list, and notes on what is passed over."""
    book = load_workbook(io.BytesIO(data))
    shown = [s.name for s in book.sheets_metadata if s.visible == SheetVisibleEnum.Visible]
    names = shown if wanted is None else {wanted} & {*book.sheet_names}
    sheets = {name: _lines(book.get_sheet_by_name(name)) for name in names}
    filled = [name for name, lines in sheets.items() if lines]
    likely = [name for name in filled if find_header(sheets[name])] or filled
    if not likely:
        cause = Cause.BAD_ANSWER if wanted and not sheets else Cause.NO_CHILDREN
        raise RosterError(cause, value=wanted or "")
    if len(likely) > 1:
        choices = (Choice(name, str(sheets[name][-1])) for name in filled)
        raise AmbiguousError(Cause.WHICH_SHEET, choices=choices)
    notes = [Problem(Cause.SHEET_SKIPPED, value=name) for name in filled if name not in likely]
    lines = sheets[likely[0]]
    hidden = _hidden_rows(data, likely[0], lines[-1].number)
    visible = [line for line in lines if line.number not in hidden]
    if left_out := len(lines) - len(visible):
        notes.append(Problem(Cause.HIDDEN_ROWS, value=str(left_out)))
    return visible, notes


def _hidden_rows(data: bytes, sheet: str, last: int) -> set[int]:
    """The numbers of the rows that are hidden or filtered out, which calamine doesn't report."""
    if data.startswith(OLD_OFFICE):
        import xlrd  # only old files need it

        book = xlrd.open_workbook(None, io.StringIO(), file_contents=data, formatting_info=True)
        return {n + 1 for n, row in book.sheet_by_name(sheet).rowinfo_map.items() if row.hidden}
    archive, hidden, end, table = ZipFile(io.BytesIO(data)), set[int](), 0, sheet
    for _, element in ElementTree.iterparse(archive.open(_part(archive, sheet)), ["start"]):
        tag, has = element.tag.rpartition("}")[2], _attributes(element)
        if tag == "table":  # OpenDocument keeps all its sheets in one part
            table = has["name"]
        elif tag in ("row", "table-row") and table == sheet:
            start = int(has.get("r", end + 1))
            end = min(last, start + int(has.get("number-rows-repeated", 1)) - 1)
            if has.get("hidden") in ("1", "true") or has.get("visibility", "visible") != "visible":
                hidden.update(range(start, end + 1))
            if end == last:
                break
    return hidden


def _part(archive: ZipFile, sheet: str) -> str:
    """The member of an .ods or .xlsx archive that holds this sheet's rows."""
    if "content.xml" in archive.namelist():
        return "content.xml"
    book, links = (
        [*map(_attributes, ElementTree.parse(archive.open(part)).iter())]
        for part in ("xl/workbook.xml", "xl/_rels/workbook.xml.rels")
    )
    (id,) = (each["id"] for each in book if "sheetId" in each and each.get("name") == sheet)
    (target,) = (each["Target"] for each in links if each.get("Id") == id)
    return "xl/" + target.lstrip("/").removeprefix("xl/")


def _attributes(element: ElementTree.Element) -> dict[str, str]:
    return {name.rpartition("}")[2]: value for name, value in element.items()}


def _lines(sheet: CalamineSheet) -> list[Line]:
    """A sheet's lines. A cell that is merged down a column has its text in the top row only."""
    bottoms = {corner: bottom for corner, (bottom, _) in sheet.merged_cell_ranges or ()}
    above: dict[int, tuple[str, int]] = {}
    lines, margin = [], [""] * (sheet.start or (0, 0))[1]
    rows = ((n, row) for n, row in enumerate(sheet.iter_rows(), 1) if row.count("") < len(row))
    for line in collect((n, [*map(_as_text, (*margin, *row)[:MAX_COLUMNS])]) for n, row in rows):
        row = line.number - 1
        merged = tuple((column, text) for column, (text, bottom) in above.items() if row <= bottom)
        lines.append(replace(line, merged=merged))
        for column, text in enumerate(line.cells):
            if text and (row, column) in bottoms:
                above[column] = text, bottoms[row, column]
    return lines


def _as_text(value: object) -> str:
    if isinstance(value, date):
        return value.isoformat().partition("T")[0]
    return str(int(value) if isinstance(value, float) and value.is_integer() else value)
