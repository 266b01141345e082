"""The children's pages use only what the browsers that we name have.

The usual linters miss too much to take this over. doiuse 6 passes `aspect-ratio`, `translate` and
`color-mix()`. eslint-plugin-compat 7 and eslint-plugin-es-x 10 both pass `replaceChildren()`,
`checkVisibility()`, `inert` and `AbortSignal.timeout()`. Each is a case below.
"""

import re

import pytest

from kidsgames.assets import LOCALES, STATIC
from kidsgames.i18n import Language, line
from tests.compatibility import mdn, scripts, styles
from tests.server import ROOT

# What an older browser does without, and loses nothing that play needs.
OPTIONAL = {
    "api.DeviceMotionEvent.requestPermission_static",
    "api.HTMLScriptElement.supports_static",
    "api.Navigator.audioSession",
    "api.Navigator.wakeLock",
    "api.Window.orientation",  # beside screen.orientation
    "css.properties.-webkit-tap-highlight-color",
    "css.properties.-webkit-touch-callout",
    "css.properties.cursor",
    "css.properties.overscroll-behavior",  # presses.js stops the bounce too
    "css.properties.user-select",  # beside its -webkit- form
    # Old in a grid, where we use them. MDN's dates are for flex boxes.
    *(f"css.properties.align-{of}.{to}" for of in ("content", "self") for to in ("start", "end")),
}


def too_new(paths):
    return {path for path in paths if mdn.lacking(mdn.find(path))}


def sources(pattern):
    """Parent mode and the static site need a newer browser, as NiceGUI's pages and Pyodide do."""
    files = [*STATIC.rglob(pattern), *LOCALES.rglob(pattern)]
    files = [file for file in files if not file.name.startswith("parent")]
    files = [file for file in files if file.parent.name != "standalone"]
    return {file.relative_to(ROOT).as_posix(): file.read_text("utf-8") for file in files}


def test_styles_and_scripts_suit_the_oldest_browsers():
    ours = set().union(*map(scripts.names_given, sources("*.js").values()))
    used = {file: styles.used(text) for file, text in sources("*.css").items()}
    used |= {file: scripts.used(text, ours) for file, text in sources("*.js").items()}
    found = {(path, file) for file, paths in used.items() for path in too_new(paths)}
    faults = [f"{file}: {path}" for path, file in found if not path.startswith(tuple(OPTIONAL))]
    assert not faults, "\n".join(sorted(faults))


def test_no_picture_is_named_in_or_beside_a_custom_property():
    """Before Safari 15.4 its address is then taken from the page's, and nothing is drawn."""
    faults = [
        f"{file}: {declaration.strip()}"
        for file, text in sources("*.css").items()
        for declaration in re.split("[;{}]", text)
        if "url(" in declaration and re.search(r"var\(|--[\w-]+:", declaration)
    ]
    assert not faults, "\n".join(faults)


@pytest.mark.parametrize(
    ("style", "feature"),
    [
        ("a { inset: 0 }", "properties.inset"),
        ("@media (min-width: 1px) { a:has(b) { top: 0 } }", "selectors.has"),
        ("a { overflow: clip }", "properties.overflow.clip"),
        ("a { top: calc(1dvh) }", "types.length.viewport_percentage_units_dynamic"),
        ("a { color: color-mix(in srgb, red, blue) }", "types.color.color-mix"),
        ("a { aspect-ratio: 1 }", "properties.aspect-ratio"),
        ("a { translate: 1px }", "properties.translate"),
        ("a { b { top: 0 } }", "selectors.nesting"),
        ("@container (width: 1px) { a { top: 0 } }", "at-rules.container"),
    ],
)
def test_a_style_that_is_too_new_is_noticed(style, feature):
    assert too_new(styles.used(style)) == {f"css.{feature}"}


@pytest.mark.parametrize(
    "script",
    [
        "a.at(-1)",
        "structuredClone(a)",
        "Object.hasOwn(a, b)",
        "await a",
        "new Highlight()",
        "a.replaceChildren()",
        "a.checkVisibility()",
        "a.inert = true",
        "AbortSignal.timeout(1)",
    ],
)
def test_a_script_that_is_too_new_is_noticed(script):
    assert too_new(scripts.used(script, set()))
    assert not too_new(scripts.used(f"a.map(b); // {script}", set()))


def test_these_are_the_browsers_that_we_name():
    access = (ROOT / "docs/access.md").read_text("utf-8")
    claims = [line("browser-too-old").text(language) for language in Language]
    for claim in (*claims, re.search(r"pages need .*", access, re.S)[0][:80]):
        named = dict(re.findall(r"(Safari|iOS|Chrome|Firefox)\s(\d+(?:\.\d)?)\b", claim))
        assert list(map(named.get, ("Safari", "iOS", "Chrome", "Firefox"))) == [
            *mdn.OLDEST.values()
        ]
