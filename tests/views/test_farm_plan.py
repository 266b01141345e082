from itertools import pairwise

from kidsgames.assets import STATIC
from kidsgames.views.farm.plan import LAST_GAME, PLAN, patches


def test_each_game_of_a_term_changes_one_thing_and_takes_none_away():
    assert [thing.game for thing in PLAN if thing.game] == list(range(1, 301))
    farms = [{thing for patch in patches(n).values() for thing in patch} for n in range(302)]
    for before, after in pairwise(farms[: LAST_GAME + 1]):
        (new,) = after - before
        for old in before - after:
            assert (old.patch, old.name) == (new.patch, new.name)
            assert old.art != new.art
            assert old.size <= new.size or "chick" in new.art  # it has left its nest
    assert farms[-1] == farms[LAST_GAME]


def test_the_plan_names_only_pictures_sounds_and_moves_that_exist():
    styles, effects = (
        (STATIC / name).read_text("utf-8") for name in ("css/farm.css", "js/effects.js")
    )
    pictures = {STATIC / "art" / f"{art}.svg" for thing in PLAN for art in thing.art.split()}
    assert pictures - {STATIC / "art/ui/farmer.svg"} == set((STATIC / "art/farm").iterdir())
    for thing in PLAN:
        assert not thing.move or f'[data-move="{thing.move}"]' in styles
        assert not thing.sound or any(f"  {thing.sound}{mark}" in effects for mark in ":(")
