import pytest
from playwright.sync_api import expect

from kidsgames.i18n import Language
from kidsgames.learning import SKILLS, words
from kidsgames.model import HelpChoices, Skill
from kidsgames.store import erasing, lessons, notes, reports, settings
from tests.browser.axe import serious_findings
from tests.browser.parent.grown_up import PIN, table_in
from tests.browser.parent.test_reports import a4_pages
from tests.browser.saved import database
from tests.store.answers import add_answers, knowing
from tests.store.samples import HEADER, bring_in, named

ALIKE = [f"Maximiliana Wolkenstein-Featherstonehaugh {last}" for last in ("Abara", "Abbot")]

# The words in `selector` that are cut off, or that break across lines other than at a hyphen.
_BROKEN_WORDS = """(selector) => [...document.querySelectorAll(selector)].flatMap((element) => {
    const text = element.firstChild, box = element.getBoundingClientRect();
    return [...text.data.matchAll(/[^\\s-]+/g)].filter((word) => {
        const range = new Range();
        range.setStart(text, word.index);
        range.setEnd(text, word.index + word[0].length);
        const lines = range.getClientRects();
        return lines.length != 1 || lines[0].right > box.right + 1;
    }).map((word) => word[0]);
})"""


@pytest.fixture
def tulips(server, fresh):
    """Ada does well, Ben gives only two and then one too many, and Cy never answers."""
    rows = "Ada Apple,,,5,en,Tulips\nBen Bumble,,,5,ja,Tulips\nCy Cloud,,,5,,Tulips\n"
    rows += "".join(f"{name},,,5,,Tulips\n" for name in [*ALIKE, *["Pat Sample"] * 31])
    with database(server) as db:
        bring_in(db, HEADER + rows)
        add_answers(db, named(db, "Ada Apple"), knowing(3, give=6), 140)
        add_answers(db, named(db, "Ben Bumble"), knowing(2, count=1))
        add_answers(db, named(db, "Cy Cloud"), lambda question: None, 14)
        return named(db, "Ben Bumble").id


def test_from_the_grid_to_the_questions_and_a_teachers_corrections(parent, tulips):
    page = parent.page
    parent.open("progress")
    group = page.locator(".small-group").first
    expect(group).to_contain_text("Giving up to three things")
    expect(group.get_by_role("link")).to_contain_text(["Ben Bumble"])
    expect(page.locator(".to-watch", has_text="one too many")).to_contain_text("Ben Bumble")
    expect(page.locator(".to-watch", has_text="no answer")).to_contain_text("Cy Cloud14 of 14")
    expect(page.get_by_role("link", name="Ada Apple, Counting: Secure")).to_have_text("to 10")
    expect(page.get_by_role("link", name="Cy Cloud, Counting: Not seen enough")).to_have_text("")

    page.get_by_role("link", name="Ben Bumble, Giving").click()
    with database(parent.server) as db:
        given = notes.latest(db, tulips, 30, Skill.GIVE)
    expect(page.locator(".asked li")).to_have_count(len(given))
    parent.choose("The most that the child can do", "Giving up to four")
    parent.fill({"What you saw": "Fetched four conkers.", "Date": "2999-01-01"})
    parent.press("Add the observation")
    parent.sees("today or earlier")
    parent.fill({"Date": "2025-10-09"})
    parent.press("Add the observation")
    parent.sees("Observed by a teacher on October 9, 2025 · Giving")
    parent.press("All this child's skills")
    parent.sees("Set by a teacher's observation")
    expect(parent.field("What you saw")).to_have_value("")
    assert serious_findings(page) == []

    header, _, ben, *_ = table_in(parent.get("/parent/progress.csv").body())
    row = dict(zip(header, ben, strict=True))
    assert (row["Giving: secure step"], row["steps set by a teacher"]) == ("4", "Giving")
    assert row["teacher's observations"].endswith("four things when asked · Fetched four conkers.")

    parent.press("Remove")
    parent.confirm("Remove")
    parent.sees("Can do: Giving one or two things")
    parent.press("Games played")
    parent.press("Forget these answers")
    parent.confirm("Forget these answers")
    parent.sees("No questions have been asked yet")


def test_a_week_of_the_plan_is_started_and_the_change_is_shown(parent, tulips):
    parent.open("progress/plan")
    parent.sees("counting aloud, recalling number bonds")
    parent.press("Start week 1")
    parent.sees("Week 1 of the plan is chosen")
    parent.open("progress/plan")
    parent.sees("Week 1: Getting to know the games (started")
    parent.sees("Say “Teddy would like two cakes”")
    parent.press("Start week 2")
    expect(parent.select("This week's maths")).to_contain_text("Giving")
    with database(parent.server) as db:
        assert lessons.choices(db).focus == (Skill.GIVE,)

    parent.open("progress/change?since=2020-01-01")
    bar = parent.page.get_by_role("img", name="Giving one thing when asked")
    expect(bar).to_have_attribute(
        "title", "Giving one thing when asked: 2 now, of whom 2 since the date"
    )
    parent.fill({"Since": "2999-01-01"})
    parent.press("Show the change")
    parent.sees("today or earlier")


def test_on_paper_and_on_a_phone(parent, tulips):
    page = parent.page
    for sheet in ("change", "groups", "grid"):
        for language in ("ja", "en"):
            parent.open(f"print/{sheet}?lang={language}")
            assert a4_pages(page) == 1, (sheet, language)
    assert page.evaluate(_BROKEN_WORDS, ".child-name") == []
    parent.open("print/pages")
    ada, ben, cy = (page.locator(".for-home").nth(n) for n in range(3))
    expect(ada.locator(".can")).to_contain_text("Counting out 7 to 10 things")
    expect(ada).to_contain_text("has played “The Cat's Meow”")
    expect(ben.locator(".at-home")).to_contain_text(
        words.step_name(Skill.GIVE, 3).text(Language.JA)
    )
    expect(cy).to_contain_text("says nothing about what they can do")

    page.set_viewport_size({"width": 390, "height": 844})
    parent.open("progress")
    expect(page.locator(".skills-grid .disc").last).to_be_visible()
    assert page.evaluate(_BROKEN_WORDS, ".child-name") == []


def test_no_comment_is_lost_or_wrongly_said_to_be_saved(parent, server, school):
    ada = school[0]
    parent.open(f"progress/child?child={ada}")
    parent.fill({"Comment": "Mine", "What you saw": "Half a thought"})
    parent.heard()
    parent.page.request.get(server.url)  # This ends the sign-in, as five idle minutes do.
    parent.fill({"PIN": PIN})
    parent.page.keyboard.press("Enter")
    parent.sees("You typed this earlier")
    expect(parent.field("What you saw")).to_have_value("Half a thought")

    with database(server) as db:
        reports.save_comment(db, ada, "From another tab")
    parent.press("Save")
    parent.sees("changed on another page, to “From another tab”")
    parent.press("Save")
    parent.sees("The comment has been saved")
    expect(parent.field("Comment")).to_have_value("Mine")

    with database(server) as db:
        erasing.erase(db, ada)
    parent.press("Save")
    parent.sees("no longer on the list")


def test_grown_ups_decide(parent, server, school):
    parent.open("settings")
    parent.choose("Questions in a game", "Many")
    for skill in SKILLS:
        parent.switch(words.skill_name(skill).text(Language.EN))
    parent.press("Save")
    parent.sees("at least one skill")
    parent.switch("Giving")
    parent.press("Save")
    parent.sees("have been saved")
    with database(server) as db:
        chosen = settings.load(db)
    assert (chosen.questions, chosen.only_questions, chosen.skills) == ("many", True, ("give",))

    parent.open(f"children/edit?child={school[0]}")
    parent.page.get_by_text("Help in the games").click()
    parent.choose("Takes part in the questions", "Off")
    parent.choose("Where questions start", "Up to 10")
    parent.choose("How high questions go", "Up to 20")
    parent.press("Save")
    parent.sees("saved")
    (ada,) = (child for child in parent.children() if child.id == school[0])
    assert ada.help == HelpChoices(counts=False, starts_at=10, counts_to=20)
    parent.open(f"progress/child?child={school[0]}")
    parent.sees("takes no part in the questions")
