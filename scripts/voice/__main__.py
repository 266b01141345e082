"""The command line of scripts/voices."""

import argparse
import sys

parser = argparse.ArgumentParser(
    prog="scripts/voices", description="Build the spoken clips that are missing or out of date."
)
parser.add_argument(
    "--check",
    nargs="*",
    metavar="PATTERN",
    help="build nothing, but transcribe the clips: all, or those named like 'ja/number-*'",
)
patterns = parser.parse_args().check

# Each job imports its own tools, so that building needs no Whisper.
if patterns is None:
    from scripts.voice.build import build

    build()
else:
    from scripts.voice.check import check

    sys.exit(check(patterns or ["*"]))
