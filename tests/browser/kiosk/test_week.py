"""The teacher's week: Friday's grid, Monday's lesson on it, and how that went."""

from datetime import date, datetime, timedelta

from playwright.sync_api import expect

from tests.browser.corners import answer_round
from tests.browser.kiosk.school import Teacher, assert_usable, called, pair, saved_lesson
from tests.browser.parent.test_reports import a4_pages
from tests.browser.saved import database
from tests.browser.screens.class_game import ClassGame
from tests.store.answers import add_answers, knowing
from tests.store.samples import named

COUNTING = ["Acorn", "Elm", "Ivy", "Lemon"]
GIVING = ["Berry", "Daisy", "Fern", "Hazel"]


def seed_answers(server):
    with database(server) as db:
        for names, hard in ((COUNTING, {"count": 0}), (GIVING, {"give": 3})):
            for name in names:
                add_answers(
                    db, named(db, name), knowing(9, **hard), 84, date.today() - timedelta(3)
                )


def in_a_new_tab(teacher, name, within=None):
    with teacher.page.context.expect_page() as opened:
        teacher.press(name, within)
    return opened.value


def test_from_fridays_grid_to_the_summary(teacher, new_tablet, server):
    seed_answers(server)
    sun, moon, star = pair(teacher, new_tablet, 3)

    # Friday: who needs what, and a lesson on it.
    teacher.open("progress")
    groups = teacher.page.locator(".small-group")
    expect(groups.locator("h3")).to_contain_text(["Counting 1 to 3", "Giving up to four"])
    expect(
        teacher.page.get_by_role("link", name="Acorn, Counting: Finding it hard")
    ).to_be_visible()
    teacher.press("Plan a lesson on this")
    teacher.choose("Game", "Number picnic")
    expect(teacher.card("Sun")).to_contain_text("Counting 1 to 3 things")
    teacher.fill({"Finish by": f"{datetime.now() + timedelta(minutes=4):%H:%M}"})
    teacher.sees("may get no turn at all")
    sheets = in_a_new_tab(teacher, "Print a task for each")
    expect(sheets.locator(".to-do")).to_have_count(16 * 6)
    assert a4_pages(sheets) == 16
    sheets.close()

    # Monday: one button, and the seating on the big screen.
    teacher.open("lesson")
    teacher.press("Start the lesson")
    assert (sorted(called(sun)), sorted(called(moon))) == (COUNTING, GIVING)
    board = in_a_new_tab(teacher, "Show the seating")
    expect(board.locator(".seated").first.locator(".name")).to_have_text(["Sun", *called(sun)])
    assert_usable(board)
    stranger = new_tablet(peer="192.0.2.99")
    stranger.open("/seating")
    expect(stranger.page.locator(".seated .badge")).to_have_count(12)
    assert "Acorn" not in stranger.page.content()

    # Sun's children answer. Moon's let the questions go by, and the teacher is told.
    moon.follow("start", "**/table/*")
    sun.follow("start", "**/table/*")
    sun.wait = sun.wait_in_a_lesson
    assert answer_round(sun) == "count"
    watching = in_a_new_tab(teacher, "Show this table", teacher.card("Sun"))
    expect(watching.locator(".corner")).to_have_count(4)
    watching.close()
    waiting = board.locator(".next-up .name").all_inner_texts()[:4]
    first_in_line = saved_lesson(server).in_turn[0]
    server.advance(160)
    expect(teacher.page.locator(".in-need .actions", has_text="Berry")).to_contain_text("Moon")
    assert_usable(teacher.page)

    # A table ends, and the big screen calls the next children to it.
    for _ in range(60):  # The round that is under way when time is up may be a long one.
        if first_in_line not in saved_lesson(server).in_turn:
            break
        sun.settled()  # A table keeps time only while its tablet is connected.
        server.advance(10)
    next_table = board.locator(".seated[data-gathering]", has_text=waiting[0])
    expect(next_table.locator(".name")).to_contain_text(waiting)
    left_out = len(saved_lesson(server).children) - 4  # Moon's children never answered.

    teacher.press("End the lesson")
    teacher.confirm("End the lesson")
    teacher.sees("Had a turn: 4 of 28")

    # The whole class plays on the big screen, which adds nothing to the summary.
    in_front = Teacher(new_tablet()).sign_in()
    projector = new_tablet((1920, 1080))
    assert ClassGame(in_front, [sun, moon, star], projector).play() == [1, 2, 3]
    teacher.page.reload()
    teacher.sees("Had a turn: 4 of 28")
    expect(teacher.page.locator(".card").first.locator(".pupil")).to_have_count(left_out)
    expect(teacher.page.locator(".to-watch", has_text="no answer")).to_contain_text("Berry")
    expect(teacher.page.locator(".to-watch", has_text="Stuck at")).to_contain_text("Berry")
    assert_usable(teacher.page)
    expect(board.locator(".seated")).to_have_count(0)

    # Next week, those who had no turn go first, and the seating can be kept.
    star.page.get_by_test_id("play-hens").wait_for()
    teacher.press("Plan the next lesson")
    expect(teacher.page.locator(".parties .pupil")).to_have_count(12)
    seated = teacher.page.locator(".parties .pupil .grow").all_inner_texts()
    assert set(seated).isdisjoint(COUNTING)
    teacher.press("Keep this seating")
    teacher.sees("This seating is kept")
    teacher.open("lesson")
    expect(teacher.select("Seating")).to_contain_text("As kept")
    assert sorted(teacher.page.locator(".parties .grow:is(span)").all_inner_texts()) == sorted(
        seated
    )


def test_a_tablet_with_a_team_is_not_called_offline(teacher, new_tablet):
    sun, moon = pair(teacher, new_tablet, 2)
    devices = teacher.page.url
    teacher.open("lesson")
    teacher.press("Start the lesson")
    assert called(sun) and called(moon)
    ClassGame(Teacher(new_tablet()).sign_in(), [sun, moon])
    expect(teacher.page.get_by_text("In the class game", exact=True)).to_have_count(2)

    teacher.press("End the lesson")
    teacher.confirm("End the lesson")
    teacher.sees("Start the lesson")
    expect(teacher.page.get_by_text("In the class game", exact=True)).to_have_count(2)
    why_not = teacher.page.get_by_text("can't start while the tablets are in the class game")
    expect(why_not).to_have_count(1)
    teacher.press("Start the lesson")
    expect(why_not).to_have_count(2)  # the warning, and the refusal
    moon.page.goto("about:blank")
    expect(teacher.card("Moon")).to_contain_text("Offline")
    expect(teacher.card("Sun")).to_contain_text("In the class game")

    teacher.page.goto(devices)
    expect(teacher.page.locator(".entry .state")).to_have_text(["Connected", "Not connected"])
