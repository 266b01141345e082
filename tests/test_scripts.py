"""Browser scripts have JSDoc types, which `deno check static` checks in CI.

Those in older_scripts.txt are older than this check. Take one off the list when you rewrite it.
"""

from pathlib import Path

from kidsgames.assets import STATIC

OLDER = Path(__file__).with_name("older_scripts.txt").read_text("utf-8").split()


def test_newer_scripts_ask_for_their_types_to_be_checked():
    unchecked = [
        name
        for file in STATIC.rglob("*.js")
        if (name := file.relative_to(STATIC).as_posix()) not in OLDER
        and not file.read_text("utf-8").startswith("// @ts-check\n")
    ]
    assert not unchecked, "Start these with // @ts-check"
