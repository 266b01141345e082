"""The Licences folder: every part's own text, and a list of them all."""

import re
from dataclasses import replace
from pathlib import Path

from scripts.windows.common import HERE, ROOT, BuildError, Part

_SQLITE = b"SQLite's authors have placed it in the public domain. It needs no licence.\n"


def with_what_is_inside(parts: list[Part], packages: Path) -> list[Part]:
    """Adds the fonts and the browser's libraries, and the texts that their makers only name."""
    # OpenSSL's file is the Apache License as published, and names no owner.
    apache = next(part.texts for part in parts if part.name == "openssl")
    left_out = {"fluent-runtime": apache, "fluent-syntax": apache, "libsqlite": {"NOTE": _SQLITE}}
    static = packages / "nicegui/static"
    return [
        *(replace(part, texts=part.texts or left_out.get(part.name, {})) for part in parts),
        *(_font(file) for file in (packages / "kidsgames").rglob("*.woff2")),
        Part("material-icons", "", "Apache-2.0", apache),
        Part(
            "dompurify", "", "Apache-2.0", {**apache, "NOTICE": _banner(static / "dompurify.mjs")}
        ),
        _under_mit("quasar", static / "quasar.umd.prod.js"),
        _under_mit("socket.io", static / "socket.io.min.js"),
        _under_mit("vue", static / "vue.esm-browser.prod.js"),
    ]


def write_licences(parts: list[Part], folder: Path) -> None:
    if missing := [part.name for part in parts if not any(part.texts.values())]:
        raise BuildError(f"no licence was found for {', '.join(missing)}")
    lines = [(HERE / "credits.txt").read_text("utf-8")]
    for part in sorted(parts, key=lambda part: part.name):
        lines.append(f"{part.name:24}{part.version:16}{part.licence}".rstrip())
        (folder / part.name).mkdir(parents=True)
        for name, text in part.texts.items():
            # Windows opens these at a double-click.
            opens = name.lower().endswith((".txt", ".rtf", ".docx"))
            (folder / part.name / (name if opens else f"{name}.txt")).write_bytes(text)
    (folder / "Credits.txt").write_text("\n".join([*lines, ""]), "utf-8", newline="\r\n")


def _font(file: Path) -> Part:
    family = re.split(r"-\d", file.stem)[0]
    texts = {text.name: text.read_bytes() for text in file.parent.glob(f"{family}-OFL.txt")}
    return Part(family, "", "OFL-1.1", texts)


def _banner(script: Path) -> bytes:
    banner = script.read_bytes().partition(b"*/")[0]
    if b"(c)" not in banner[:500]:
        raise BuildError(f"{script.name} no longer begins with its copyright notice")
    return banner + b"*/\n"


def _under_mit(name: str, script: Path) -> Part:
    if b"MIT" not in (banner := _banner(script)):
        raise BuildError(f"{script.name} is no longer under the MIT licence")
    ours = (ROOT / "LICENSE").read_bytes()
    terms = ours[ours.index(b"Permission is hereby granted") :]
    return Part(name, "", "MIT", {"LICENSE": banner + b"\n" + terms})
