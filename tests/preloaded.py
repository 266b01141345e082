"""What every forked server would otherwise import and read for itself. See forked.py."""

import gc
from importlib import import_module

from kidsgames.i18n import Language, line
from kidsgames.views import static_files

for module in (
    "kidsgames.cli",
    "kidsgames.web.server",
    "nicegui.middlewares",
    "tests.luck",
    "tests.machine",
    "uvicorn.lifespan.on",
    "uvicorn.protocols.http.auto",
    "uvicorn.protocols.websockets.auto",
):
    import_module(module)

static_files.prefix()
for language in Language:
    line("language-name").text(language)

gc.freeze()  # Otherwise each server's first full collection would copy all of this memory.
