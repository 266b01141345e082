import argparse
from importlib import import_module

PARTS = ("tablet", "load", "growth")

parser = argparse.ArgumentParser(prog="scripts/bench", description="Needs Linux, and a quiet one.")
parser.add_argument("--only", choices=PARTS)
only = parser.parse_args().only
for part in [only] if only else PARTS:
    import_module(f"scripts.benchmark.{part}").run()
