"""Stylesheets take their colours, layers and breakpoints from static/css/tokens.css.

Those in older_stylesheets.txt are older than this check. Take one off the list when you rewrite it.
"""

import re
from pathlib import Path

import pytest
import tinycss2
from tinycss2.color4 import parse_color

from kidsgames.assets import STATIC

TOKENS = STATIC / "css/tokens.css"
BREAKPOINTS = set(re.findall(r"@breakpoint (\(.*?\))", TOKENS.read_text("utf-8")))
OLDER = Path(__file__).with_name("older_stylesheets.txt").read_text("utf-8").split()


def literal_colours(values):
    for value in values:
        if value.type == "ident" and value.lower_value in ("transparent", "currentcolor"):
            continue
        if value.type == "function" and value.lower_name in ("rgb", "rgba", "hsl", "hsla"):
            yield value.serialize()
        elif value.type == "function":
            yield from literal_colours(value.arguments)
        elif parse_color(value):
            yield value.serialize()


def literals(css):
    """The colours, z-indexes and breakpoints in it that don't come from the tokens."""
    for node in tinycss2.parse_blocks_contents(css, skip_comments=True, skip_whitespace=True):
        if node.type == "declaration":
            # Before Safari 15.4, a picture beside a custom property is not found.
            if not any(each.type == "url" for each in node.value):
                yield from literal_colours(node.value)
            value = tinycss2.serialize(node.value).strip()
            if node.lower_name == "z-index" and value != "auto" and "var(--" not in value:
                yield f"z-index: {value}"
        elif node.type in ("at-rule", "qualified-rule"):
            if node.type == "at-rule" and node.lower_at_keyword == "media":
                sizes = re.findall(r"\([^()]*\d[^()]*\)", tinycss2.serialize(node.prelude))
                yield from (size for size in sizes if size not in BREAKPOINTS)
            yield from literals(node.content or [])


def test_newer_stylesheets_use_the_tokens():
    found = [
        f"{name}: {literal}"
        for file in STATIC.rglob("*.css")
        if file != TOKENS and (name := file.relative_to(STATIC).as_posix()) not in OLDER
        for literal in literals(file.read_text("utf-8"))
    ]
    assert not found, "Name these in static/css/tokens.css:\n" + "\n".join(found)


@pytest.mark.parametrize(
    ("css", "expected"),
    [
        ("a { color: #fff; border: 1px solid white }", ["#fff", "white"]),
        ("a { --x: linear-gradient(rgba(0, 0, 0, 0.5), transparent) }", ["rgba(0, 0, 0, 0.5)"]),
        (
            "@media (max-width: 600px) { a:hover { z-index: 2 } }",
            ["(max-width: 600px)", "z-index: 2"],
        ),
        ("@keyframes a { 50% { fill: red } }", ["red"]),
        ("@media (max-width: 560px) and (orientation: portrait) { #add { top: 0 } }", []),
        (".red { color: var(--red); z-index: var(--layer-top); fill: currentColor }", []),
    ],
)
def test_what_counts_as_a_literal(css, expected):
    assert list(literals(css)) == expected


def test_only_transform_and_opacity_are_animated():
    css = "".join(file.read_text("utf-8") for file in STATIC.rglob("*.css"))
    keyframes = "".join(re.findall(r"@keyframes .*?\n}", css, re.DOTALL))
    switches = {"visibility", "pointer-events"}
    assert set(re.findall(r"([a-z-]+):", keyframes)) - switches == {"transform", "opacity"}
    transitions = ",".join(re.findall(r"transition: ([^;]*);", re.sub(r"\(.*?\)", "", css)))
    gradual = {part.split()[0] for part in transitions.split(",") if " 0s" not in part}
    assert gradual <= {"transform", "opacity", "none"}
