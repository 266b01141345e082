from pathlib import Path

from kidsgames.assets import LOCALES
from kidsgames.views import static_files

CLIP = LOCALES / "ja" / "voice" / "pick-pan.mp3"


def test_a_remade_clip_gets_a_new_address(monkeypatch):
    """Browsers keep each address for a year. Even a take of the same length must not share one."""
    before, read = static_files.static("voice/ja/pick-pan.mp3"), Path.read_bytes
    monkeypatch.setattr(static_files, "prefix", static_files.prefix.__wrapped__)
    assert static_files.static("voice/ja/pick-pan.mp3") == before
    monkeypatch.setattr(Path, "read_bytes", lambda file: read(file)[:: -1 if file == CLIP else 1])
    assert static_files.static("voice/ja/pick-pan.mp3") != before
