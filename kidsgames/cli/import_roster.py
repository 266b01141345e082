"""`kidsgames import-roster FILE`"""

import json
import shlex
from collections.abc import Sequence
from dataclasses import asdict, replace
from datetime import date
from pathlib import Path
from typing import Annotated

import typer
from typer import Option as Flag

from kidsgames import rosters
from kidsgames.cli.common import DataDir, believed_today, fail, failing_clearly, folder_of
from kidsgames.model import Child
from kidsgames.rosters import DateOrder, OneLine, Option, Options, Roster, Row
from kidsgames.rosters.limits import MAX_WORKBOOK_BYTES
from kidsgames.school.importing import Answers, Namesakes, Plan, plan
from kidsgames.school.matching import row_of
from kidsgames.store import children, days, files, importing
from kidsgames.store.database import borrow

_Repeated = dict[Option, list[str] | None]  # the values of flags that may be repeated


def import_roster(
    context: typer.Context,
    file: Annotated[Path, typer.Argument(metavar="FILE")],
    dry_run: Annotated[bool, Flag("--dry-run", help="Save nothing.")] = False,
    as_json: Annotated[bool, Flag("--json", help="Print the list as a JSON array.")] = False,
    data_dir: DataDir = None,
    group: Annotated[str, Flag(metavar="NAME", help="For children who have no group.")] = "",
    date_order: Annotated[DateOrder | None, Flag(help="How to read 03/04/22.")] = None,
    encoding: Annotated[str | None, Flag(metavar="NAME", help="Such as cp932.")] = None,
    sheet: Annotated[str | None, Flag(metavar="NAME", help="The workbook's sheet.")] = None,
    column: Annotated[list[str] | None, Flag(metavar="N=FIELD", help="Such as 2=name.")] = None,
    one_line: Annotated[OneLine | None, Flag(help="What a list of one line holds.")] = None,
    leave_out: Annotated[
        list[str] | None, Flag(metavar="N=TEXT", help="Rows to leave out, such as 4=left.")
    ] = None,
    repeats: Annotated[OneLine | None, Flag(help="What rows that agree are.")] = None,
    line: Annotated[list[str] | None, Flag(metavar="N=KIND", help="child, group, ignore.")] = None,
    namesakes: Annotated[
        Namesakes | None, Flag(help="Who a doubtful row is. keep: the same child, left as saved.")
    ] = None,
) -> None:
    """Add or update children from a class list: CSV, TSV, a workbook or plain lines."""
    folder = folder_of(context, data_dir)
    today = believed_today(folder)
    options = Options(date_order, encoding, sheet, one_line=one_line, repeats=repeats)
    lists = {Option.COLUMN: column, Option.LEAVE_OUT: leave_out, Option.LINE: line}
    roster = _read(file, options, lists, group, today)
    rows = roster.rows()

    def answers(known: Sequence[Child]) -> Answers:
        return plan(rows, known, today, {}).answered(namesakes) if namesakes else {}

    with failing_clearly(folder):
        if dry_run:
            planned = plan(rows, known := _known(folder), today, answers(known))
        else:
            with borrow(folder) as db:
                planned = importing.carry_out(db, rows, today, answers(children.everyone(db)))
                days.note(db, today)
    _ask_about_namesakes(roster, planned, today)
    if as_json:
        print(json.dumps([asdict(row) for row in rows], indent=1))  # ASCII, whatever the locale
    else:
        _summarise(rows, planned, today, dry_run=dry_run)


def _read(file: Path, options: Options, answers: _Repeated, group: str, today: date) -> Roster:
    try:
        for option, values in answers.items():
            for value in values or ():
                options = options.answer(option, value)
        with file.open("rb") as opened:
            roster = rosters.read_file(opened.read(MAX_WORKBOOK_BYTES + 1), options, today=today)
    except OSError as error:
        fail(f"cannot read {file}: {error.strerror}")
    except rosters.AmbiguousError as question:
        choices = (f"{shlex.quote(each.value)}  {each.example}" for each in question.choices)
        flags = (f"\n  --{question.option} {choice}".rstrip() for choice in choices)
        fail(f"{question.problem} Nothing was imported. Add one of:{''.join(flags)}")
    except rosters.RosterError as error:
        fail(error)
    entries = (rosters.in_group(entry, group, today=today) for entry in roster.entries)
    roster = replace(roster, entries=tuple(entries))
    for note in roster.notes:
        typer.echo(f"Note: {note}", err=True)
    if roster.problems:
        fail("\n".join([*map(str, roster.problems), "Nothing was imported."]))
    return roster


def _known(folder: Path) -> list[Child]:
    """A dry run neither makes a database nor upgrades one."""
    file = folder / files.DATABASE
    with files.explained(f"cannot use the data folder {folder}"):
        if not file.exists() or files.check(file) < children.SINCE_FORMAT:
            return []
        with files.reading(file) as db:
            return children.everyone(db)


def _ask_about_namesakes(roster: Roster, planned: Plan, today: date) -> None:
    questions = []
    for index in planned.undecided:
        entry, child = roster.entries[index], planned.rows[index].match.namesakes[0]
        row, saved = _details(entry.row), _details(row_of(child, today))
        questions.append(f'Line {entry.line}: Is "{row}" the saved "{saved}", or another child?')
    if questions:
        settle = "Add --namesakes keep (as saved), --namesakes same (as listed) or --namesakes new."
        fail("\n".join([*questions, f"Nothing was imported. {settle}"]))


def _summarise(rows: Sequence[Row], planned: Plan, today: date, *, dry_run: bool) -> None:
    for row, step in zip(rows, planned.rows, strict=True):
        what = "new" if step.before is None else "updated" if step.changes else "unchanged"
        lost = "".join(f" ({field} was {old})" for field, (old, _) in step.replaced(today).items())
        print(f"{what:<10}{_details(row)}{lost}")
    counts = f"{planned.added} new, {len(planned.changed)} updated, {planned.unchanged} unchanged"
    print(f"{counts}. {'This was a dry run: nothing was saved.' if dry_run else 'Saved.'}")


def _details(row: Row) -> str:
    return ", ".join(str(value) for value in asdict(row).values() if value is not None)
