"""The quick server, with room for only a few pages.

Usage: python -m tests.faults.crowded_server PORT DATA_DIR MOST_PAGES MOST_UNCONNECTED_PAGES
"""

import runpy
import sys

from kidsgames.web import childrens_page
from kidsgames.web.shell import limits

if __name__ == "__main__":
    limits.MOST_PAGES, limits.MOST_UNCONNECTED_PAGES = map(int, sys.argv[3:])
    childrens_page.MOST_PAGES = limits.MOST_PAGES  # The notice names it.
    sys.argv[3:] = ["1"]  # The clock runs at its real speed.
    runpy.run_module("tests.quick_server", run_name="__main__")
