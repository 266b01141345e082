"""The Fluent files, and the code that uses them."""

import ast
import re
from string import ascii_letters

import pytest
from fluent.syntax import FluentParser
from fluent.syntax import ast as ftl
from fluent.syntax.visitor import Visitor

from kidsgames.assets import LOCALES
from kidsgames.i18n import Language, line, preferred_language
from tests.server import ROOT

FOR_CHILDREN = ("children*", "spoken*")


def messages(language, files=("*",)):
    paths = [path for name in files for path in sorted((LOCALES / language).glob(f"{name}.ftl"))]
    entries = [e for path in paths for e in FluentParser().parse(path.read_text("utf-8")).body]
    assert not [entry for entry in entries if isinstance(entry, ftl.Junk)]
    found = [entry for entry in entries if isinstance(entry, ftl.Message)]
    assert len({message.id.name for message in found}) == len(found), "an id is used twice"
    return {message.id.name: message for message in found}


def parts(node, kind):
    found = []

    class Collector(Visitor):
        def generic_visit(self, node):
            if isinstance(node, kind):
                found.append(node)
            super().generic_visit(node)

    Collector().visit(node)
    return found


def variables(message, among):
    own = {part.id.name for part in parts(message, ftl.VariableReference)}
    names = {part.id.name for part in parts(message, ftl.MessageReference)} - {message.id.name}
    referred = (among[name] for name in names)
    return own.union(*(variables(other, among) for other in referred))


@pytest.fixture(scope="module")
def calls():
    """Each `line("id", ...)` in the source, with the names of its values."""
    return [
        (node.args[0].value, {keyword.arg for keyword in node.keywords})
        for path in (ROOT / "kidsgames").rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text("utf-8")))
        if isinstance(node, ast.Call)
        and getattr(node.func, "id", None) == "line"
        and isinstance(node.args[0], ast.Constant)
    ]


@pytest.mark.parametrize("language", Language)
def test_no_message_is_missing_or_unused(calls, language):
    written = messages(language)
    referred = {part.id.name for part in parts(list(written.values()), ftl.MessageReference)}
    assert set(written) == {id for id, _ in calls} | referred


@pytest.mark.parametrize("language", Language)
def test_every_message_is_given_its_values(calls, language):
    written = messages(language)
    short = [id for id, given in calls if not variables(written[id], written) <= given]
    assert [id for id in short if (id, {None}) not in calls] == []  # None stands for **values


def test_japanese_for_children_has_no_kanji_and_no_latin():
    for id, message in messages("ja", FOR_CHILDREN).items():
        text = "".join(part.value for part in parts(message.value, ftl.TextElement))
        assert not re.search(f"[\u3005\u3400-\u9fff\uf900-\ufaff{ascii_letters}]", text), id


def test_values_stay_text():
    assert (
        line("score", name="{ $number } <b>", number=2).text(Language.EN) == "{ $number } <b> has 2"
    )


@pytest.mark.parametrize(
    ("header", "language"),
    [
        ("ja-JP,en;q=0.8", "ja"),
        ("de, JA;q=0.9", "ja"),
        ("en-GB,ja", "en"),
        ("fr", "en"),
        ("", "en"),
    ],
)
def test_the_browsers_language(header, language):
    assert preferred_language(header) == language


@pytest.mark.parametrize("language", Language)
def test_no_value_is_too_long_for_any_message(language):
    written, long = messages(language), "{ $name }\n" * 20_000
    for id, message in written.items():
        if names := variables(message, written):
            assert line(id, **dict.fromkeys(names, long)).text(language), id
    assert line("score", name=long, number=2).text(language).count(long) == 1
