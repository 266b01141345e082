"""An event loop for Windows whose listeners outlive a connection that is aborted as it arrives.

asyncio's own closes the listening socket on any error in accepting, and tells nobody.
"""

import asyncio
import sys
from collections.abc import Awaitable, Callable
from functools import partial
from socket import socket
from typing import Any, TypeVar

LOOP = f"{__name__}:new_loop" if sys.platform == "win32" else "auto"
"""The loop's factory, named in uvicorn's "module:function" form."""

_PAUSE_SECONDS = 0.05  # an error that lasts, such as a lack of sockets, must not take all the CPU

T = TypeVar("T")


async def patiently(accept: Callable[[], Awaitable[T]], listener: socket) -> T:
    while True:
        try:
            return await accept()
        except OSError:
            if listener.fileno() == -1:  # it was closed on purpose
                raise
        await asyncio.sleep(_PAUSE_SECONDS)


if sys.platform == "win32":

    class _Patient(asyncio.IocpProactor):
        def accept(self, listener: socket) -> asyncio.Future[Any]:
            return asyncio.ensure_future(patiently(partial(super().accept, listener), listener))

    def new_loop() -> asyncio.AbstractEventLoop:
        return asyncio.ProactorEventLoop(_Patient())
