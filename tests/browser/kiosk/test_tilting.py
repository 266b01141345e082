"""What HTTPS allows: tilting the tablet (with a pretend sensor), and the PIN on a new device."""

import math
import shutil
import ssl
import subprocess
import sys
from urllib.request import HTTPSHandler, ProxyHandler, build_opener

import pytest

from tests import server as servers
from tests.browser.kiosk.school import enrol_class
from tests.browser.parent.grown_up import ANOTHER_DEVICE, GrownUp
from tests.server import Server

_LEAN = """([beta, gamma]) =>
    dispatchEvent(new DeviceOrientationEvent("deviceorientation", { beta, gamma }))"""
# In the page, or on a busy machine the next titbit would follow before the test could level it.
_LEAN_UNTIL_IT_FALLS = f"""async (angles) => {{
    const lean = {_LEAN};
    lean(angles);
    while (!document.querySelector("[data-falling]")) await new Promise(requestAnimationFrame);
    lean([0, 0]);
    return true;
}}"""
_STEERING = """({ steering }) => {
    const tilt = steering();
    return tilt && [Math.round(tilt.x) + 0, Math.round(tilt.y) + 0];
}"""


@pytest.fixture
def server(tmp_path, monkeypatch):
    if not shutil.which("openssl"):
        pytest.skip("there is no openssl to make a certificate with")
    cert, key = tmp_path / "cert.pem", tmp_path / "key.pem"
    make = (
        "openssl req -x509 -nodes -newkey rsa:2048 -subj /CN=t -addext subjectAltName=IP:127.0.0.1"
    )
    subprocess.run([*make.split(), "-out", cert, "-keyout", key], check=True, capture_output=True)
    trusting = HTTPSHandler(context=ssl.create_default_context(cafile=cert))
    monkeypatch.setattr(servers, "direct", build_opener(ProxyHandler({}), trusting))
    rigged = [sys.executable, "-m", "tests.browser.rigged_server"]
    secure = Server(tmp_path, lambda server: [*rigged, server.port, server.data, cert, key])
    secure.url = secure.url.replace("http", "https")
    with secure:
        yield secure


def test_level_is_how_it_is_held_in_any_orientation(new_tablet):
    tablet = new_tablet(ignore_https_errors=True)

    def lean(beta, gamma):
        tablet.page.evaluate(_LEAN, [beta, gamma])
        return tablet.script("cats/pad").evaluate(_STEERING)

    def turn(angle):
        turned = "a => { window.orientation = a; dispatchEvent(new Event('orientationchange')) }"
        tablet.page.evaluate(turned, angle)

    tablet.start("cats?ages=7,7&first=0")
    lean(0, 0)
    assert lean(40, 0) is None  # nothing slides yet
    tablet.draw()
    tablet.shows(phase="feed")
    assert [lean(41, 0), lean(65, 0), lean(15, 0), lean(40, 30)] == [None, [0, 1], [0, -1], [1, 0]]
    for angle, right, towards in ((90, (25, -40), (0, -65)), (-90, (-25, -40), (0, -15))):
        turn(angle)
        assert [lean(0, -40), lean(*right), lean(*towards)] == [None, [1, 0], [0, 1]]

    # Leaning towards a cat feeds it, and then the pad still works.
    turn(0)
    lean(0, 0)
    tablet.until("document.querySelector('[data-moving=true]') !== null")
    (x, y), (to_x, to_y) = tablet.centre("titbit-0"), tablet.centre("mouth-pink")
    scale = 15 / math.hypot(to_x - x, to_y - y)
    angles = [(to_y - y) * scale, (to_x - x) * scale]
    tablet.page.wait_for_function(_LEAN_UNTIL_IT_FALLS, arg=angles)
    tablet.until("document.querySelector('[data-fallen=pink]') !== null")
    tablet.lean(0, 0)
    tablet.feed(1, "blue")
    assert lean(30, 0) is None


def test_over_https_the_pin_lets_a_new_device_in_and_pairs_it(new_tablet, server):
    enrol_class(server)
    parent = GrownUp(new_tablet(ignore_https_errors=True, peer=ANOTHER_DEVICE)).sign_in()
    assert parent.get("/parent/backup").status == parent.get("/parent/progress.csv").status == 200
    parent.open("devices")
    parent.press("Pair this device")
    parent.sees("This device is paired")
