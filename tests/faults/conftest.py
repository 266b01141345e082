import asyncio
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests import quick_server
from tests.bot import session
from tests.server import Server


@pytest.fixture
def server(tmp_path):
    with Server(tmp_path, quick_server.command(speed=100)) as running:
        yield running
    assert "Traceback" not in running.log


@pytest.fixture
def run():
    """Runs `story(http)` on a thread of its own, since Playwright may have a loop on this one."""

    async def with_session(story):
        async with session() as http:
            return await story(http)

    with ThreadPoolExecutor(1) as thread:
        yield lambda story: thread.submit(asyncio.run, with_session(story)).result()
