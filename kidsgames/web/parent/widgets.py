"""The elements that parent pages are made of. static/css/parent.css styles them.

Each takes a `Line`, which it puts into the page's language, or a user's own text, which stays text.
"""

import inspect
import logging
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from datetime import date
from functools import lru_cache
from typing import Literal, TypeVar

from babel.dates import format_date
from nicegui import ui
from nicegui.elements.mixins.text_element import TextElement

from kidsgames.app import StoreError
from kidsgames.i18n import Language, Line, line
from kidsgames.model import Badge
from kidsgames.views.static_files import static
from kidsgames.web.shell.notices import in_words

T = TypeVar("T")
Words = Line | str
Action = Callable[[], object]
Note = TextElement
Kind = Literal["main", "plain", "danger"]

_MOST_TYPED = 1000
_AT_ONCE = "transition-duration=0"

log = logging.getLogger(__name__)


def say(words: Words) -> str:
    if isinstance(words, str):
        return words
    return words.text(ui.context.client.storage["language"])


@lru_cache(maxsize=1024)
def day_in_words(day: date, language: Language) -> str:
    return format_date(day, "long", locale=language.locale)


def box(classes: str = "", tag: str = "div") -> ui.element:
    return ui.element(tag).classes(classes)


def text(words: Words, classes: str = "", tag: str = "p") -> TextElement:
    return TextElement(tag=tag, text=say(words)).classes(classes)


def title(words: Words, about: Words | None = None) -> None:
    text(words, tag="h1")
    if about:
        text(about, "quiet")


def card(heading: Words | None = None, about: Words | None = None) -> ui.element:
    with box("card", "section") as element:
        if heading:
            text(heading, tag="h2")
        if about:
            text(about, "quiet")
    return element


@contextmanager
def folded(heading: Words, about: Words | None = None) -> Iterator[ui.element]:
    """A card that opens when its heading, which this yields, is pressed."""
    with box("card", "details"):
        with box(tag="summary") as summary:
            text(heading, tag="h2")
        with box("stack"):
            if about:
                text(about, "quiet")
            yield summary


def note(words: Words, kind: Literal["good", "warning", "bad"]) -> Note:
    """A note. With no words it is hidden, until `set_text` gives it some."""
    return text(words, f"note {kind}").props(f"role={'alert' if kind == 'bad' else 'status'}")


def badge_picture(badge: Badge) -> ui.element:
    with box("disc", "span") as disc:
        for art in (f"on-{badge.tint}", badge.animal):
            ui.element("img").props.update(src=static(f"art/badges/{art}.svg"), alt="")
    return disc


def link(
    words: Words, to: str, *, kind: Kind | Literal[""] = "plain", icon: str = ""
) -> ui.element:
    """A link that looks like a button, unless `kind` is empty."""
    with box(kind and f"action {kind}", "a") as element:
        element.props["href"] = to
        _caption(words, icon)
    return element


def button(
    words: Words, action: Action | None = None, *, kind: Kind = "plain", icon: str = ""
) -> ui.element:
    with box(f"action {kind}", "button").props("type=button") as element:
        _caption(words, icon)
    return element.on("click", carefully(action), []) if action else element


@contextmanager
def form(submit: Words, action: Action) -> Iterator[None]:
    """Fields, and under them the button that Enter presses too."""
    with box("fields", "form").props("novalidate").on("submit.prevent", carefully(action), []):
        yield
        button(submit, kind="main").props("type=submit")


def field(label: Words, value: str | None = "", hint: Words | None = None) -> ui.input:
    element = ui.input(say(label), value=value or "").props("outlined stack-label autocomplete=off")
    element.props.set_optional("hint", hint and say(hint))
    # Long text is cut before anything works on it, but stays long enough to get its field's own
    # error.
    element.on_value_change(
        lambda: element.set_value(element.value and element.value[:_MOST_TYPED])
    )
    return element


def long_field(label: Words, value: str = "") -> ui.textarea:
    return ui.textarea(say(label), value=value).props("outlined stack-label rows=6")


def choice(
    label: Words, options: Mapping[T, Words], value: T | None, *, several: bool = False
) -> ui.select:
    names = {option: say(words) for option, words in options.items()}
    element = ui.select(names, label=say(label), value=value, multiple=several)
    return element.props(f"outlined stack-label {_AT_ONCE}")


def switch(label: Words, value: bool, about: Words | None = None) -> ui.switch:
    with box("switch"):
        element = ui.switch(say(label), value=value)
        if about:
            element.props["aria-describedby"] = text(about, "quiet").html_id
    return element


@contextmanager
def dialog(heading: Words, about: Words | None = None) -> Iterator[ui.dialog]:
    """A dialog, which is shown once, when it is awaited."""
    with (
        ui.context.client,
        ui.dialog().props(_AT_ONCE) as element,
        box("asking"),
        card(heading, about),
    ):
        element.props["aria-label"] = say(heading)
        element.on("hide", element.delete, [])
        yield element


async def confirm(question: Words, about: Words, yes: Words) -> bool:
    with dialog(question, about) as asking, box("actions"):
        button(line("parent-cancel"), asking.close)
        button(yes, lambda: asking.submit(True), kind="danger")
    return bool(await asking)


def _caption(words: Words, icon: str) -> None:
    if icon:
        ui.icon(icon)
    text(words, tag="span")


def leave_for(path: str) -> None:
    """Go to another page, and ignore this page's buttons until that has loaded."""
    ui.context.client.storage["left"] = True
    ui.navigate.to(path)


def carefully(action: Action) -> Action:
    """Wrap an action: a second press is ignored while it runs, and a failed save is shown."""
    working = False

    async def act() -> None:
        nonlocal working
        if working or ui.context.client.storage.get("left"):
            return
        working = True
        with ui.context.client as client:  # the button may be redrawn before its work is done
            try:
                # Only a coroutine is awaited. `close` returns its dialog, and awaiting that would
                # open it again.
                if inspect.iscoroutine(result := action()):
                    await result
            except StoreError as error:
                log.error("%s", error)
                cause = in_words(error, client.storage["language"])
                ui.notify(say(line("parent-not-saved", cause=cause)), type="negative", timeout=15e3)
            finally:
                working = False

    return act
