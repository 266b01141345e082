from kidsgames.model import BADGES, Child
from kidsgames.school.child_index import by_name, natural_key
from kidsgames.school.spelling import spellings


def test_groups_come_in_natural_order():
    groups = [None, "1年2組", "１年１０組", "acorns", "Class 2", "Class 10", "Érables", "Oaks"]
    groups += ["oaks", "うめ", "キク", "さくら"]
    assert sorted(set(groups), key=natural_key) == groups


def test_a_name_in_kanji_is_sorted_by_its_reading():
    names = [
        ("Zoë Fern", "Bee"),
        ("月岡 蓮", "つきおか れん"),
        ("ben", None),
        ("霧島 葵", "キリシマ"),
    ]
    children = [Child(1, name, BADGES[0], call_me) for name, call_me in names]
    assert [child.name for child in by_name(children)] == ["ben", "Zoë Fern", "霧島 葵", "月岡 蓮"]


def test_each_group_is_spelled_in_one_way():
    typed = ["oaks", "Limes", "ＬＩＭＥＳ", None]
    assert [*map(spellings(typed, ["Oaks", None]).get, typed)] == ["Oaks", "Limes", "Limes", None]
