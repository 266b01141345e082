"""What the app is measured against: 16 buttons on a stock NiceGUI page, and in plain HTML.

Usage: python -m scripts.benchmark.baselines PORT
"""

import sys

from fastapi.responses import HTMLResponse
from nicegui import app, ui

_PLAIN_BUTTON = """<button style="width:100px;height:100px" data-testid="card-{0}"
  onpointerdown="this.style.background = this.dataset.pressed = Math.random() < .5 ? 'red' : 'blue'"
>{0}</button>"""


@ui.page("/")
def stock() -> None:
    with ui.grid(columns=4):
        for card in range(16):
            button = ui.button(str(card), on_click=lambda event: _turn(event.sender))
            button.props(f"data-testid=card-{card}")


def _turn(button: ui.element) -> None:
    button.props["data-colour"] = button.props.get("data-colour", 0) + 1
    button.props["color"] = ("red", "blue")[button.props["data-colour"] % 2]


@app.get("/static")
def static() -> HTMLResponse:
    head = '<!doctype html><meta name="viewport" content="width=device-width">'
    return HTMLResponse(head + "".join(map(_PLAIN_BUTTON.format, range(16))))


@app.get("/healthz")
def health() -> str:
    return "ok"


if __name__ == "__main__":
    ui.run(host="127.0.0.1", port=int(sys.argv[1]), reload=False, show=False)
