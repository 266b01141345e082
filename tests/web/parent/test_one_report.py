"""Whatever children answer and a teacher corrects, all pages and files say the same of them."""

import csv
import io
import re
from dataclasses import replace
from datetime import timedelta
from html import unescape
from random import Random

import pytest

from kidsgames.app.lesson.planner import _pupils
from kidsgames.i18n import Language, line
from kidsgames.learning import SKILLS, words
from kidsgames.learning.curricula import Curriculum
from kidsgames.learning.report import foundations_first
from kidsgames.learning.showing import shown_in
from kidsgames.model import HelpChoices
from kidsgames.rosters import read_text
from kidsgames.school.term_plan import term_plan
from kidsgames.store import children, corrections, notes, reports
from kidsgames.store.database import borrow
from kidsgames.web.parent.maths.change import chart
from kidsgames.web.parent.maths.grid import grid
from kidsgames.web.parent.maths.home_page import home_page
from kidsgames.web.parent.maths.plan import week_plan
from kidsgames.web.parent.maths.records import as_csv
from kidsgames.web.parent.maths.steps_chart import steps_chart
from kidsgames.web.parent.maths.to_act_on import to_act_on
from tests.store.samples import TODAY, bring_in
from tests.store.term import play_a_term

STEPS = [(skill, step + 1) for skill, steps in SKILLS.items() for step in range(steps)]


@pytest.fixture
def db(tmp_path):
    with borrow(tmp_path) as connection:
        yield connection


def enrol_and_play(db, rng):
    ages = [rng.choice(["", 3, 4, 5, 6]) for _ in range(14)]
    bring_in(
        db,
        "name,age,group\n"
        + "".join(f"Pat {chr(65 + n)},{age},Oaks\n" for n, age in enumerate(ages)),
    )
    for child in children.everyone(db):
        if rng.random() < 0.2:
            children.save(db, child := replace(child, help=HelpChoices(counts_to=5)))
        games = play_a_term(db, child, rng.uniform(1.5, 7.5), weeks=rng.choice([0, 1, 4, 7]))
        if rng.random() < 0.4:
            skill, day = rng.choice(list(SKILLS)), TODAY - timedelta(rng.randrange(60))
            corrections.observe(db, child.id, day, skill, "", rng.randint(0, SKILLS[skill]))
        if games and rng.random() < 0.3:
            corrections.forget_game(db, child.id, rng.choice(games))
    return reports.load(db, lambda _: True, TODAY)


def between(start, end, html):
    return [unescape(each) for each in re.findall(f"{start}(.*?){end}", html, re.DOTALL)]


@pytest.mark.parametrize(("seed", "language"), [(1, Language.EN), (2, Language.JA)])
def test_every_page_says_the_same_of_each_child(db, seed, language):
    records = enrol_and_play(db, Random(seed))
    everyone = [each.child for each in records]
    known = reports.of(db, everyone, TODAY)
    latest = {child.id: notes.latest(db, child.id, 80) for child in everyone}
    by_name = {words.step_name(*step).text(language): step for step in STEPS}

    def steps_in(text):
        """The steps that a page names, read back from its words."""
        return {
            step for name, step in by_name.items() if re.search(f"(^|[>：] ?|: ){name}(<|$)", text)
        }

    def groups_in(html):
        groups = between('class="small-group"', "</div>", html)
        return [(int(id), *steps_in(g)) for g in groups for id in re.findall(r"child=(\d+)", g)]

    groups = groups_in(to_act_on(everyone, known, latest, language))
    assert [need for _, need in groups] != [] and len(dict(groups)) == len(groups)
    rows = between("<tr>", "</tr>", grid(everyone, known, language))[1:]
    sheet = as_csv(records, language, TODAY).decode("utf-8-sig")
    pupils, all_can_do = _pupils(db, everyone, (), TODAY), []
    for record, row, cells in zip(records, rows, csv.DictReader(io.StringIO(sheet)), strict=True):
        child = record.child.id

        def column(message, cells=cells, **values):
            return cells[line(message, **values).text(language)]

        home = unescape(home_page(record, language, TODAY))
        own_page = unescape(steps_chart(child, record.report.skills.values(), language))
        in_grid = dict(zip(SKILLS, between("<td", "</td>", row), strict=True))
        can_do = {(s, n) for s in SKILLS if (n := int(column("csv-secure-step", skill=s)))}
        all_can_do += can_do
        assert can_do == {step for s in SKILLS for step in steps_in(column("csv-can-do", skill=s))}
        assert can_do == steps_in("".join(between('class="can"', "</ul>", home)))
        assert can_do == steps_in("".join(between('class="can-do"', "/p>", own_page)))
        assert {s: words.step_short(s, n).text(language) for s, n in can_do} == {
            s: said for s, cell in in_grid.items() for said in between("<span>", "</span>", cell)
        }
        for skill, cell in in_grid.items():
            standing = column("csv-skill-standing", skill=skill)
            assert standing in cell and standing in between(f'skill={skill}">', "<", own_page)[0]
            assert ("*" in cell) == record.report.skills[skill].observed

        need = steps_in(column("csv-need"))
        assert need == steps_in("".join(between('class="at-home"', "</section>", home)))
        assert need == {step for id, step in groups if id == child}
        assert need == {pupils[child].need} - {None}
        assert need >= set(shown_in(record.report, latest[child]).hard)
        assert need <= steps_in("".join(between('class="quiet"', "/p>", own_page)))
        assert {s for s, _ in need} == {s for s, cell in in_grid.items() if ' need"' in cell}
        assert all(step > dict(can_do).get(skill, 0) for skill, step in need)
        assert can_do >= set(shown_in(record.report, latest[child]).reached)

    bars = between("<span><b>", "</b>", chart(known.values(), TODAY, language))
    assert bars == [str(sum(s == skill and n >= at for s, n in all_can_do)) for skill, at in STEPS]
    for week in term_plan(known.values(), {}):
        if week.skill:
            by_id = {child.id: child for child in everyone}
            page = week_plan(week, known, Curriculum.ENGLAND, language, by_id)
            in_lesson = _pupils(db, everyone, (week.skill,), TODAY)
            assert dict(groups_in(page)) == {id: p.need for id, p in in_lesson.items() if p.need}
    assert foundations_first(known[groups[0][0]].need) == min(
        foundations_first(each.need) for each in known.values() if each.need
    )
    as_a_list = read_text(sheet, today=TODAY).rows()
    assert [each.name for each in as_a_list] == [child.name for child in everyone]
