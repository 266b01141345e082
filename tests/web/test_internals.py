"""What our light page takes for granted in NiceGUI's own files. An upgrade may move any of it."""

from pathlib import Path

import nicegui
import pytest

NICEGUI = Path(nicegui.__file__).parent


@pytest.mark.parametrize(
    ("file", "relied_on"),
    [
        ("client.py", "name='index.html'"),
        ("client.py", "'request': request"),
        ("client.py", "Element('q-layout'"),
        ("client.py", "Element('q-page-container')"),
        ("client.py", "Element('q-page')"),
        ("client.py", "'implicit_handshake'"),
        ("client.py", "elements.replace('<', '\\\\u003c').replace('`', '\\\\u0060').replace('$'"),
        ("static/nicegui.js", "function createApp(elements, options)"),
        ("static/nicegui.js", "function emitEvent("),
        ("static/nicegui.js", "window.socket = io(url, {"),
        ("static/nicegui.js", "window.socket.on(event,"),
        ("static/nicegui.js", 'getElementById("popup")'),
    ],
)
def test_nicegui_still_has(file, relied_on):
    assert relied_on in (NICEGUI / file).read_text(encoding="utf-8")
