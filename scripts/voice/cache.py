"""Where downloads are kept: beside the environment that scripts/voices made, outside the clone."""

import sys
from pathlib import Path

CACHE = Path(sys.prefix).parent
