"""The rules of docs/architecture.md that import-linter can't see."""

import ast
import re
import sys
import tomllib
from importlib.metadata import packages_distributions

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from kidsgames.rules.game import GameName
from tests.server import ROOT

PACKAGE = ROOT / "kidsgames"
TREES = {
    file.relative_to(PACKAGE).as_posix(): ast.parse(file.read_text("utf-8"))
    for file in PACKAGE.rglob("*.py")
}
A_GAME = re.compile(rf"(?<![a-z])({'|'.join(GameName)})(?![a-z])")
INSIDES = re.compile(
    r"nicegui\.(core|client|server|outbox)\b"
    r"|\.(outbox|handle_event|build_response|is_ignoring_events)$|\bclient\.(_|page$)"
)


def code_words(tree):
    """Its names, imports and strings, but no docstring."""
    prose = {id(node.value) for node in ast.walk(tree) if isinstance(node, ast.Expr)}
    for node in ast.walk(tree):
        match node:
            case ast.Constant(value=str(text)) if id(node) not in prose:
                yield text
            case ast.ImportFrom(module=module, names=names):
                yield from (f"{module}.{each.name}" for each in names)
            case ast.Name() | ast.Attribute() | ast.alias():
                yield ast.unparse(node)
            case ast.FunctionDef(name=name) | ast.ClassDef(name=name):
                yield name


def files_with(pattern, spelling=str):
    return {
        path
        for path, tree in TREES.items()
        if any(pattern.search(spelling(word)) for word in code_words(tree))
    }


def test_only_four_shared_files_name_a_game():
    naming = files_with(A_GAME, lambda word: re.sub("(?<=[a-z])(?=[A-Z])", "_", word).lower())
    shared = {path for path in naming if not A_GAME.search(path)}
    assert shared == {"rules/game.py", "rules/record.py", "play/games.py", "views/games.py"}


def test_niceguis_insides_are_touched_in_one_place():
    assert {path.rpartition("/")[0] for path in files_with(INSIDES)} == {"web/shell/internals"}


def test_every_package_that_we_import_is_declared_with_a_lower_bound():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    needs = map(Requirement, project["dependencies"])
    declared = {canonicalize_name(each.name) for each in needs if ">=" in str(each.specifier)}
    imported = {
        (node.module if isinstance(node, ast.ImportFrom) else alias.name).partition(".")[0]
        for tree in TREES.values()
        for node in ast.walk(tree)
        if isinstance(node, ast.Import | ast.ImportFrom) and not getattr(node, "level", 0)
        for alias in node.names
    }
    providers = packages_distributions()
    for module in imported - sys.stdlib_module_names - {"kidsgames"}:
        assert declared & {canonicalize_name(name) for name in providers.get(module, [module])}, (
            module
        )
