"""Stylesheets, scripts or pictures as one file, since on a slow tablet each request is felt."""

import json
import posixpath
import re
from collections.abc import Iterable
from graphlib import TopologicalSorter

from kidsgames.assets import STATIC

_IMPORT = re.compile(r'^import .*"(\..*)\.js";\n', re.MULTILINE)
_UNDRAWN = re.compile(r"<!--.*?-->|(?<=>)\s+", re.DOTALL)
_EXPORT = re.compile(r"^export (?=(?:async )?(?:class|const|function) (\w+))", re.MULTILINE)


def join_art() -> str:
    """A module with every picture's SVG by name, for static/js/picture.js."""
    art = {
        f"{file.parent.name}/{file.stem}": _UNDRAWN.sub("", file.read_text(encoding="utf-8"))
        for file in sorted(STATIC.glob("art/*/*.svg"))
    }
    return f"export default {json.dumps(art)};"


def join_styles(names: Iterable[str]) -> str:
    return "".join(_read(f"css/{name}.css") for name in names)


def join_scripts(names: Iterable[str]) -> str:
    """One module, which runs these and all that they import, and exports what they export.

    Each keeps its own scope. So an import must be one line, and exported names must not clash.
    """
    found = list(names)
    order: TopologicalSorter[str] = TopologicalSorter()
    for name in found:
        paths = _IMPORT.findall(_read(f"js/{name}.js"))
        imported = [posixpath.normpath(posixpath.join(name, "..", path)) for path in paths]
        order.add(name, *imported)
        found += [other for other in imported if other not in found]
    return "".join(map(_in_its_own_scope, order.static_order()))


def _in_its_own_scope(name: str) -> str:
    source = _IMPORT.sub("", _read(f"js/{name}.js"))
    exports, body = "{" + ", ".join(_EXPORT.findall(source)) + "}", _EXPORT.sub("", source)
    return f"export const {exports} = (() => {{ // {name}.js\n{body}return {exports};\n}})();\n"


def _read(path: str) -> str:
    return (STATIC / path).read_text(encoding="utf-8")
