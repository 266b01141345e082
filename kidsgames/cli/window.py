"""The window that a double-click opens, whose reader may never have used a terminal."""

import locale
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from kidsgames.i18n import Language, Line

_INPUT, _QUICK_EDIT, _EXTENDED_FLAGS = -10, 0x40, 0x80


def tell(news: Line) -> None:
    """Print in this computer's language. Windows calls Japanese Japanese_Japan, not ja_JP."""
    name = (locale.setlocale(locale.LC_CTYPE) or "").lower()
    language = next((each for each in Language if name.startswith(each.lower())), Language.EN)
    print(news.text(language), flush=True)


@contextmanager
def ignoring_clicks() -> Iterator[None]:
    """On Windows a click selects text, and the next print then holds up every game."""
    if sys.platform == "win32":
        from ctypes import byref, windll, wintypes

        console, mode = wintypes.HANDLE(windll.kernel32.GetStdHandle(_INPUT)), wintypes.DWORD()
        windll.kernel32.GetConsoleMode(console, byref(mode))  # with no console, these do nothing
        windll.kernel32.SetConsoleMode(console, mode.value & ~_QUICK_EDIT | _EXTENDED_FLAGS)
        try:
            yield
        finally:
            windll.kernel32.SetConsoleMode(console, mode)
    else:
        yield
