"""What varies from game to game, and how a game ends."""

from collections import Counter
from dataclasses import replace

import pytest

from kidsgames.assets import STATIC
from kidsgames.views.games import LOOKS
from kidsgames.views.parts import Part
from kidsgames.views.table.prompts import prompt
from kidsgames.views.table.scenery import scenery
from kidsgames.views.table.view import table_view
from tests.play import conftest

room = conftest.room
TABLES = [f"table-{number}" for number in range(1200)]


def within(tree, kind):
    if not isinstance(tree, Part):
        return []
    own = [tree] if kind in str(tree.attributes.get("class")).split() else []
    return own + [found for child in tree.children for found in within(child, kind)]


def drawing(image):
    return image.attributes["src"].rpartition("/")[2].removesuffix(".svg")


@pytest.mark.parametrize("game", LOOKS)
def test_every_place_and_toy_comes_up_and_the_surprises_are_rare(game):
    sights = LOOKS[game].sights
    worlds = [scenery(table, game, sights) for table in TABLES]
    places = Counter(drawing(world.backdrop) for world in worlds)
    toys = Counter(drawing(world.near.children[0]) for world in worlds)
    assert set(places) == {*sights.places, sights.rare_place}
    assert set(toys) == {toy.name for toy in (*sights.toys, sights.rare_toy)}
    assert 70 < places[sights.rare_place] < 130
    assert 70 < toys[sights.rare_toy.name] < 130

    files = [f"places/{place}" for place in (*places, drawing(worlds[0].feast))]
    files += [f"toys/{toy}{pose}" for toy in toys for pose in ("", "-poked")]
    assert [file for file in files if not (STATIC / game / f"art/{file}.svg").exists()] == []


def stop(room):
    room.press("leave", "stop")
    if room.snapshot.screen == "count":
        room.skip_questions()
    return table_view(room.snapshot, LOOKS[room.snapshot.name])


@pytest.mark.parametrize("game", LOOKS)
def test_at_nothing_all_everyone_eats_and_nobody_is_crowned(room, game):
    page = stop(room.start(game, (7, 7, 7)))
    assert len(within(within(page, "feast")[0], "diner")) == 3
    assert within(page, "winner") == within(page, "footpath") == within(page, "star") == []
    said = [line.message for line in prompt(room.snapshot, LOOKS[game]).spoken]
    assert said == ["well-played"]
    room.wait()
    assert within(table_view(room.snapshot, LOOKS[game]), "morsel")


def test_the_winner_is_named_after_the_path_and_then_all_plates_are_alike(room):
    room.start("hens").roll(2, "egg")
    room.wait()
    room.skip_questions()
    diners = within(within(stop(room), "feast")[0], "diner")
    assert [len(within(diner, "winner")) for diner in diners] == [1, 0]
    said = [line.message for line in prompt(room.snapshot, LOOKS["hens"]).spoken]
    assert said == ["hop-along", "wins", "hens-cheer"]
    room.wait()
    winner, other = within(within(table_view(room.snapshot, LOOKS["hens"]), "feast")[0], "diner")
    assert within(winner, "morsel") == within(other, "morsel") != []
    calls = {prompt(replace(room.snapshot, id=table), LOOKS["hens"]).shown for table in TABLES[:30]}
    assert len(calls) == 3


def test_a_picnic_ends_with_no_scores(room):
    page = stop(room.start("cats", (4, 7), only_questions=True))
    assert room.snapshot.may_play_again
    assert within(page, "tally") == within(page, "footpath") == within(page, "winner") == []
