import re

import pytest
from playwright.sync_api import sync_playwright

from kidsgames.assets import STATIC
from tests.browser import chromium
from tests.browser.tablet import Tablet
from tests.server import Server

# These save CPU, which is what the tests run short of. The benchmarks go without them.
THRIFTY = (
    "--force-gpu-mem-available-mb=1",  # No pixels are filled. test_pixels.py has its own browser.
    # No page lives long enough to repay the optimising compilers.
    "--js-flags=--no-maglev --no-turbofan --no-wasm-tier-up --no-wasm-dynamic-tiering"
    " --single-threaded-gc",
    "--audio-buffer-size=4096",
    "--enable-features=NetworkServiceInProcess2",
    "--in-process-gpu",
)


@pytest.fixture(scope="package")
def playwright():
    with sync_playwright() as running:
        yield running


@pytest.fixture(scope="package")
def browser(playwright):
    return chromium.launch(playwright, *THRIFTY)


@pytest.fixture(scope="package")
def server(tmp_path_factory):
    """Shared, so it has no children and no PIN. A module that needs those overrides it."""
    with Server(tmp_path_factory.mktemp("server")) as running:
        yield running


@pytest.fixture
def own_server(tmp_path):
    with Server(tmp_path) as running:
        yield running


@pytest.fixture
def motion(request):
    """With no GPU, animation is dear, so only the tests that are marked `moving` have it."""
    return "no-preference" if request.node.get_closest_marker("moving") else "reduce"


def was_cut_short(error):
    """A page that is left complains of each late script that it was still fetching."""
    late = re.fullmatch(r"Failed to fetch dynamically imported module: .*/(js/.*)", error.message)
    return late and (STATIC / late[1]).exists()


@pytest.fixture
def new_tablet(request, browser, server, motion):
    """Makes tablets, and fails the test if a page or a server throws, or a page asks outside."""
    tablets, faults = [], []
    server.luck()  # Otherwise the dice and the questions would depend on which tests came before.

    def new_tablet(size=(1024, 768), *, on=server, peer=None, **options):
        viewport = dict(zip(("width", "height"), size, strict=True))
        options.setdefault("reduced_motion", motion)
        context = browser.new_context(viewport=viewport, has_touch=True, **options)
        if not request.node.get_closest_marker("speaking"):  # Decoding clips costs CPU.
            context.add_cookies([{"name": "muted", "value": "1", "url": on.url}])
        if peer:
            context.add_cookies([{"name": "peer", "value": peer, "url": on.url}])
        context.on("weberror", lambda e: was_cut_short(e.error) or faults.append(e.error))
        context.on("requestfailed", lambda r: "://127.0.0.1:" in r.url or faults.append(r.url))
        tablets.append(Tablet(context.new_page(), on))
        tablets[-1].log_so_far = len(on.log)
        return tablets[-1]

    yield new_tablet
    for tablet in tablets:
        print(tablet.page.url, tablet.server.log[tablet.log_so_far :])  # shown if the test fails
        tablet.page.context.close()
    assert not faults
    for tablet in tablets:
        assert "Traceback" not in tablet.server.log[tablet.log_so_far :]


@pytest.fixture
def tablet(new_tablet):
    return new_tablet()
