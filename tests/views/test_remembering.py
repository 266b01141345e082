"""A device at home remembers who played. A class's tablets and a public kiosk remember nobody."""

from dataclasses import replace
from datetime import timedelta

import pytest

from kidsgames.i18n import Language
from kidsgames.learning import words
from kidsgames.learning.report import Report
from kidsgames.model import BADGES, NEW, Child
from kidsgames.school.family import MOST_REMEMBERED, Place
from tests.views.home import sitting_of

THREE_AND_SIX = "hens?ages=3,6&lang=ja,en"
PIM = Child(NEW, "Pim Example", BADGES[7])


def seen(players):
    return [(each.badge.animal, each.age, each.language) for each in players]


def learners(browser):
    return sitting_of(browser).maths.learners


def test_the_next_game_has_the_same_ages_languages_steps_and_examples(home):
    home.answer(home.start(THREE_AND_SIX), 1, "count", times=3)
    home.school.restart()
    home.browsers.site = replace(home.browsers.site, app=home.app)
    later = home.start("cats")
    assert seen(sitting_of(later).seats) == [("rabbit", 3, "ja"), ("bear", 6, "en")]
    assert [each.has_met("count") for each in learners(later)] == [False, True]
    assert learners(later)[1].belief("count").answers == 3
    assert [each.age for each in home.lineup(tablet="phone").players] == [5, 5]


def test_play_again_and_a_bookmarked_link_keep_to_the_same_guests(home):
    browser = home.play(THREE_AND_SIX)
    browser.press("again")
    home.answer(browser, 0, "give")
    assert learners(home.start(THREE_AND_SIX))[0].belief("give").answers == 1
    assert home.count("remembered") == 2


def test_carrying_on_an_older_game_loses_no_later_answer(home):
    older = home.move(home.start(THREE_AND_SIX))
    home.answer(home.start("cats"), 0, "give", times=2)
    home.answer(older, 0, "give")
    assert learners(home.start("cats"))[0].belief("give").answers == 3


def test_one_touch_takes_a_guest_out_and_one_brings_them_back(home):
    home.answer(home.start(THREE_AND_SIX), 0, "give")
    assert [seat.computer for seat in sitting_of(home.start("hens", "remove-0")).seats] == [0, 1]
    (rabbit,) = home.lineup().waiting
    both = home.start("hens", f"guest-{rabbit.remembered}")
    assert seen(sitting_of(both).seats) == [("bear", 6, "en"), ("rabbit", 3, "ja")]
    assert learners(both)[1].has_met("give")


def test_no_robot_or_newcomer_wears_the_animal_of_someone_who_is_waiting(home):
    home.start(THREE_AND_SIX, tablet="sun")
    alone = home.start("hens", "remove-1", tablet="sun")
    assert [seat.badge.animal for seat in sitting_of(alone).seats] == ["rabbit", "frog"]
    bear = replace(PIM, badge=BADGES[1])
    home.do(home.app.children.save(bear, bear))
    lineup = home.lineup(tablet="sun").plus_guest()
    shown = [each.badge.animal for each in (*lineup.players, *lineup.waiting)]
    assert sorted(shown) == ["bear", "fox", "rabbit"]


def test_a_new_badge_or_a_birthday_keeps_the_steps(home):
    home.answer(home.start(THREE_AND_SIX), 0, "give")
    changed = home.start("hens", "badge-0", "age-0", "cake-4")
    assert (learners(changed)[0].has_met("give"), learners(changed)[0].age) == (True, 4)
    assert seen(home.lineup().players)[0] == ("frog", 4, "ja")


def test_a_younger_child_in_a_regulars_seat_starts_afresh_and_the_regular_waits(home):
    home.start(THREE_AND_SIX)
    home.answer(home.start(), 1, "count")
    assert not learners(home.start("hens", "age-1", "cake-3"))[1].has_met("count")
    assert seen(home.lineup().waiting) == [("bear", 6, "en")]


def test_putting_the_default_age_right_leaves_no_stranger_behind(home):
    home.start()
    home.start("hens", "age-0", "cake-3")
    assert (seen(home.lineup().players)[0], home.count("remembered")) == (("rabbit", 3, "en"), 2)


def test_a_device_remembers_only_a_few(home):
    home.start("hens", "add", "add")
    for _ in range(3):
        home.start("hens", "remove-0", "remove-0", "add", "add")
    assert home.count("remembered") == MOST_REMEMBERED


def test_another_devices_guest_cannot_be_borrowed_through_the_address(home):
    browser = home.start(THREE_AND_SIX)
    home.answer(browser, 0, "give")
    browser.go("/play/hens")
    browser.press("little")
    stranger = home.start("hens" + browser.data("query"), tablet="phone")
    assert not learners(stranger)[0].has_met("give")


@pytest.mark.parametrize(("link", "after"), [("en", ["ja", "ja"]), ("ja,en", ["ja", "en"])])
def test_guests_follow_the_language_switch_unless_they_differ(home, link, after):
    home.start(f"hens?ages=3,6&lang={link}").go("/?lang=ja")
    assert [each.language for each in home.lineup().players] == after


@pytest.mark.parametrize("place", ["class list", "said so", "lesson held", "public"])
def test_nobody_is_remembered_away_from_home(home, place):
    if place == "public":
        home.do(home.app.settings.choose_for_kiosk(public=True))
    elif place == "said so":
        home.do(home.app.family.choose_place(Place.CLASSROOM))
    elif place == "class list":
        home.do(home.app.family.choose_place(Place.HOME))
        home.school.enrol(9)
    else:
        home.school.enrol(2)
        home.do(home.app.family.choose_place(Place.HOME))
        home.school.call()
    home.move(home.start(THREE_AND_SIX))
    assert (home.count("remembered"), home.count("day_games")) == (0, 0)
    assert [each.age for each in home.lineup().players] == [5, 5]


def test_a_family_starts_from_those_of_its_children_who_played_last(home):
    home.start(THREE_AND_SIX, tablet="sun")
    for child in (PIM, replace(PIM, name="Pom Example")):
        home.do(home.app.children.save(child, child))
    assert [each.child.id for each in home.lineup(tablet="sun").players] == [1, 2]
    home.start("hens", "remove-0", tablet="sun")
    assert [each.child.id for each in home.lineup(tablet="sun").chosen] == [2]
    home.do(home.app.tablets.unpair(home.school.sun))
    assert not any(each.child for each in home.lineup(tablet="sun").players)


def test_forgetting_a_guest_deletes_their_answers_and_spares_the_others(home):
    browser = home.move(home.start(THREE_AND_SIX))
    for seat in (0, 1):
        home.answer(browser, seat, "give")
    home.do(home.tonight().cards[0].forget.run())
    assert (home.count("questions"), sitting_of(browser).seats[0].age) == (1, 5)
    assert seen(home.lineup().chosen) == [("bear", 6, "en")]
    home.do(home.tonight().forget_everyone.run())
    assert [home.count(each) for each in ("remembered", "questions", "guests")] == [0, 0, 0]
    assert [each.age for each in home.lineup().players] == [5, 5]


def test_a_guest_who_is_saved_in_mid_game_keeps_everything(home):
    browser = home.move(home.start(THREE_AND_SIX, tablet="sun"))
    home.answer(browser, 0, "give", times=2)
    before = home.tonight().cards[0]
    child = home.do(home.app.family.save_as_child(before.remembered.id, "Pim Example"))
    assert (child.badge, child.typed_age, child.language) == (before.badge, 3, "ja")
    assert home.tonight().cards[0].sections == before.sections
    home.answer(browser, 0, "give")
    assert len(home.run(home.app.reports.latest([child], 10))[child.id]) == 3
    home.finish(browser).press("again")
    assert [seat.name for seat in sitting_of(browser).seats] == ["Pim Example", None]
    assert (learners(browser)[0].belief("give").answers, home.count("remembered")) == (3, 1)


def test_a_guests_answers_can_join_those_of_a_child_who_was_saved_already(home):
    pim, pom = (home.do(home.app.children.save(PIM, PIM)) for _ in range(2))
    home.answer(home.start("hens", "remove-1", tablet="sun"), 0, "give")
    beside_pom = home.start("hens", f"child-{pom.id}", "remove-0", "add", tablet="sun")
    home.answer(beside_pom, 1, "give", times=2)
    guest = home.tonight().cards[-1].remembered
    assert home.run(home.app.family.might_be(guest.id)) == [pim]
    home.do(home.app.family.save_as_child(guest.id, pim))
    assert home.run(home.app.reports.learners([pim]))[pim.id].belief("give").answers == 3
    assert (home.count("children"), home.count("remembered")) == (2, 0)


def test_tonight_says_what_the_report_says(home):
    home.answer(home.start(THREE_AND_SIX), 1, "count", times=6)
    unseen, first_evening = (card.sections for card in home.tonight().cards)
    assert [len(unseen), len(first_evening)] == [2, 3]
    assert "can't say yet" in first_evening[0].lines[0].text(Language.EN)
    home.school.jump += timedelta(days=1)
    home.answer(home.start(), 1, "count", times=6)
    report = Report.of(learners(home.start())[1])
    can_do, *_, to_try = home.tonight().cards[1].sections
    assert report.can_do
    assert can_do.lines == tuple(words.step_name(*step) for step in report.can_do)
    assert to_try.lines[0] == words.activity(*report.at_home)
    assert all(
        each.text(language) for each in (to_try.heading, *to_try.lines) for language in Language
    )
