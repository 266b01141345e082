import json
from itertools import pairwise

from hypothesis import given
from hypothesis import strategies as st

from kidsgames.views.parts import changes, part
from tests.bot import redraw


def parts(children):
    return st.builds(
        lambda inside, key, mark: part("any", *inside, key=key, mark=mark),
        st.lists(children, max_size=4),
        st.sampled_from([None, 1]),
        st.sampled_from([None, True, 0, 1, "<b>"]),
    )


TREES = parts(st.recursive(st.sampled_from([None, False, "", "a", "b"]), parts, max_leaves=8))


def drawn(node):
    if not isinstance(node, list):
        return node or None
    children = list(map(drawn, node[2]))
    while children and children[-1] is None:
        children.pop()
    return node[1], children


@given(st.lists(TREES, min_size=2, max_size=4))
def test_the_changes_turn_one_tree_into_the_next(trees):
    shown = json.loads(json.dumps(trees[0]))
    for old, new in pairwise(trees):
        redraw(shown, json.loads(json.dumps(changes(old, new))))
        assert drawn(shown) == drawn(json.loads(json.dumps(new)))


def test_only_what_differs_is_sent():
    old, new = (part("row", part("a"), part("b", on=on)) for on in (False, True))
    assert changes(old, new) == [("attributes", (1,), {"data-on": True})]
