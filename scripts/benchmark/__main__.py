import argparse
import time
from importlib import import_module

PARTS = ("load", "crowd", "tablet", "rest", "growth", "grid", "memory", "site")

parser = argparse.ArgumentParser(prog="scripts/bench", description="Needs Linux, and a quiet one.")
parser.add_argument("--only", choices=PARTS, nargs="+", default=PARTS, help="run just these parts")
parser.add_argument("--rounds", type=int, default=3, help="more give steadier medians (default: 3)")
asked = parser.parse_args()
if asked.rounds < 1:
    parser.error("--rounds must be at least 1")
for part in asked.only:
    start = time.monotonic()
    import_module(f"scripts.benchmark.{part}").run(asked.rounds)
    print(f"({part} took {time.monotonic() - start:.0f} s)\n", flush=True)
