import re

import pytest
from playwright.sync_api import expect

from kidsgames.learning import SKILLS
from kidsgames.store import corrections, observations, reports
from tests.browser.axe import serious_findings
from tests.browser.parent.grown_up import GrownUp, table_in
from tests.browser.saved import database
from tests.store.answers import add_answers, knowing
from tests.store.samples import TODAY, bring_in, named

UNSEEN = "Not seen enough"
MARKUP = '=1+1<img src=x onerror="throw 1">{{ 7*7 }}${1}`'


def a4_pages(page):
    pdf = page.pdf(prefer_css_page_size=True)
    assert re.search(rb"/MediaBox \[0 0 59[45]\S* 84[12]", pdf)
    return len(re.findall(rb"/Type /Page\b", pdf))


def test_earlier_counting_stays_and_proves_no_step(parent, school):
    parent.open("progress")
    expect(parent.page.get_by_role("link", name=UNSEEN)).to_have_count(3 * len(SKILLS))
    parent.page.get_by_role("link", name="Ada Apple", exact=True).click()
    parent.sees("Counted 6 things alone on 3 days, most recently October 5, 2026.")
    parent.sees("Counted 14 things with help on 3 days")
    parent.fill({"Comment": "x" * 401})
    parent.press("Save")
    parent.sees("400 characters")


def test_names_stay_text_in_pages_prints_and_spreadsheets(parent, server):
    with database(server) as db:
        bring_in(db, f"name\tgroup\n{MARKUP}\t{MARKUP}")
        id = named(db, MARKUP).id
        reports.save_comment(db, id, MARKUP)
        observations.add(db, id, TODAY, None, MARKUP)
        add_answers(db, named(db, MARKUP), knowing(0), 42)
    for path in (
        "children",
        "progress/child",
        "new-year",
        "print/pages",
        "print/badges",
        "progress",
        "print/grid",
        "print/groups",
        "progress/plan",
    ):
        parent.open(f"{path}?child={id}")
        parent.page.get_by_text(MARKUP).first.wait_for(state="attached")
        assert parent.page.locator("img[src=x]").count() == 0
    for file in ("class-list", "progress"):
        _, row = table_in(parent.get(f"/parent/{file}.csv").body())
        assert {cell for cell in row if "1+1" in cell} - {f"{TODAY}: {MARKUP}"} == {f"'{MARKUP}"}


def test_each_child_gets_one_sheet_however_much_there_is_to_say(parent, server, school):
    with database(server) as db:
        bring_in(db, f"name,group\n{'長' * 100},{'組' * 100}\n" + "Pat,Oaks\n" * 9)
        child = named(db, "長" * 100)
        for skill, steps in SKILLS.items():
            corrections.observe(db, child.id, TODAY, skill, "", steps - 1)
        reports.save_enjoys(db, child.id, "hens")
        reports.save_comment(db, child.id, "あ" * 390 + "\nい" * 5)
    parent.open("print/pages")
    assert a4_pages(parent.page) == 13
    parent.open("print/badges")
    expect(parent.page.locator(".badge-card")).to_have_count(13)
    assert a4_pages(parent.page) == 2


@pytest.mark.parametrize(
    ("language", "paths"),
    [
        (
            "en",
            [
                "children",
                "children/edit",
                "progress/child",
                "progress/change",
                "settings",
                "new-year",
                "devices",
            ],
        ),
        (
            "ja",
            [
                "",
                "children/import",
                "progress",
                "progress/skills",
                "progress/plan",
                "progress/questions",
                "data",
                "print/pages",
            ],
        ),
    ],
)
def test_pages_fit_a_phone_and_pass_axe(new_tablet, school, language, paths):
    parent = GrownUp(new_tablet((390, 844), locale=language))
    for path in paths:
        if path:
            parent.sign_in()
        parent.open(f"{path}?child={school[0]}" if path else "")
        parent.page.locator("h1").wait_for()
        parent.page.evaluate("document.querySelectorAll('details').forEach(d => d.open = true)")
        assert serious_findings(parent.page) == [], path
        assert parent.page.evaluate("document.documentElement.scrollWidth") <= 390, path
