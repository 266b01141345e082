import argparse
import sys
from pathlib import Path

from scripts.standalone.build import build
from scripts.standalone.downloads import BuildError

parser = argparse.ArgumentParser(
    prog="scripts/build-site", description="Write the site that needs no computer."
)
parser.add_argument("folder", type=Path, help="a new folder, or that of an earlier build")
folder = parser.parse_args().folder
try:
    size = build(folder)
except (BuildError, OSError) as error:
    sys.exit(f"The site was not built: {error}")
print(f"The site is in {folder} ({size / 1e6:.1f} MB). Put it on any static host that has HTTPS.")
