"""static/voice/clips.json: what each clip was made from."""

import json
from typing import NotRequired, TypedDict

from scripts.voice.clips import FOLDER

FILE = FOLDER / "clips.json"


class Source(TypedDict):
    text: str
    reading: NotRequired[str]
    """Japanese only: the text in hiragana, spelt as it sounds."""
    phonemes: str
    speed: NotRequired[float]


def load() -> dict[str, Source]:
    return json.loads(FILE.read_text(encoding="utf-8")) if FILE.exists() else {}


def save(sources: dict[str, Source]) -> None:
    # One clip to a line, so that a diff names the clips that changed.
    rows = [
        f'  "{name}": {json.dumps(source, ensure_ascii=False)}'
        for name, source in sorted(sources.items())
    ]
    FOLDER.mkdir(exist_ok=True)
    draft = FILE.with_suffix(".tmp")
    draft.write_text("{\n" + ",\n".join(rows) + "\n}\n", encoding="utf-8")
    draft.replace(FILE)
