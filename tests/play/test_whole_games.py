"""Sittings played to their end, with no database."""

from dataclasses import replace
from random import Random

import pytest

from kidsgames.assets import LOCALES
from kidsgames.i18n import Language
from kidsgames.model import BADGES
from kidsgames.play.alarms import alarms
from kidsgames.play.choices import choices
from kidsgames.play.games import dealt, opened
from kidsgames.play.saving import resumed, saved
from kidsgames.play.scenes import Explain
from kidsgames.play.snapshot import take_snapshot
from kidsgames.play.viewer import Viewer
from kidsgames.rules.game import GameName, Skip
from kidsgames.school.seating import Player, seats_for
from kidsgames.settings import TableSettings
from kidsgames.views.games import LOOKS
from kidsgames.views.table.prompts import prompt
from kidsgames.views.table.view import table_view

VIEW = Viewer("view")


def sitting_of(name, ages, rng, **settings):
    settings = TableSettings(**settings)
    players = [Player(b, age, Language.EN) for b, age in zip(BADGES, ages, strict=False)]
    return dealt("id", name, seats_for(players, settings), settings, 0, rng)


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize("name", GameName)
def test_a_monkey_can_finish_a_game_and_every_moment_speaks_and_resumes(name, seed):
    rng = Random(seed)
    ages = [rng.randint(3, 8) for _ in range(rng.randint(1, 4))]
    settings = {key: rng.random() < 0.3 for key in ("together", "as_printed")}
    sitting = sitting_of(name, ages, rng, short=True, **settings)
    sitting = opened(sitting, first_game=True, asks_who_starts=True)
    while sitting.screen != "end":
        for spoken in prompt(take_snapshot(sitting, VIEW, rng), LOOKS[name]).spoken:
            assert (LOCALES / f"{spoken.clip(Language.JA)}.mp3".replace("/", "/voice/")).exists()
        if rng.random() < 0.03:
            table_view(take_snapshot(sitting, VIEW, rng), LOOKS[name])
            back = resumed(saved(sitting))
            assert (back.game, back.play.shown) == (sitting.game, sitting.play.shown)
            assert back.maths.learners == sitting.maths.learners
        offered, due = choices(sitting, VIEW, rng), alarms(sitting, rng)
        effects = [each.effect for key, each in offered.items() if key not in ("stop", "leave")]
        sitting = rng.choice(effects + [alarm.effect for alarm in due] * 2)()
    assert sitting.view.winners


@pytest.mark.parametrize("seed", range(10))
def test_a_friends_choices_do_not_change_when_unseen_cards_are_swapped(seed):
    rng = Random(seed)
    sitting = sitting_of(GameName.HENS, (4, 7), rng)
    sitting = replace(sitting, stand_ins=frozenset({0, 1}))
    while not sitting.game.turns.over:
        cards = list(sitting.game.cards)
        unseen = sorted(set(range(16)) - {shown.card for shown in sitting.play.shown})
        for card, other in zip(unseen, rng.sample(unseen, len(unseen)), strict=True):
            cards[card] = sitting.game.cards[other]
        swapped = replace(sitting, game=replace(sitting.game, cards=tuple(cards)))
        luck = rng.random()
        sitting, swapped = (alarms(s, Random(luck))[0].effect() for s in (sitting, swapped))
        assert sitting.record.moves == swapped.record.moves


@pytest.mark.parametrize("together", [False, True])
@pytest.mark.parametrize("name", GameName)
def test_the_demonstration_lasts_about_twenty_seconds_and_shows_nothing_real(name, together):
    one, other = (sitting_of(name, (4, 7), Random(seed), together=together) for seed in (1, 2))
    frames = []
    while (frame := one.play.frame(one, Explain(len(frames)))).seconds:
        assert frame == other.play.frame(other, Explain(len(frames)))
        frames.append(frame)
    assert 17 <= sum(frame.seconds for frame in frames) <= 23
    assert sum(frames[-1].sitting.view.scores) > 0


@pytest.mark.parametrize("name", GameName)
def test_a_first_games_first_turn_says_the_rule_and_so_does_the_demonstration(name):
    def said(sitting):
        spoken = prompt(take_snapshot(sitting, VIEW, Random(0)), LOOKS[name]).spoken
        return [each.message for each in spoken]

    table = sitting_of(name, (4, 7), Random(0))
    first = opened(table, first_game=True, asks_who_starts=False).next_scene()
    assert f"{name}-rule" in said(first)
    assert f"{name}-rule" not in said(first.after(Skip())) + said(table)
    assert f"{name}-rule" in said(table.showing(Explain()))
