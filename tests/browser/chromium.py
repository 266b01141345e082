"""Finding a Chromium. Run as a script, it installs one if there is none."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

_FEATURES_OFF = (
    # Each new window would spend over a second of CPU on an address bar that nobody sees.
    *("WebUIOmniboxPopup", "WebUIOmniboxAimPopup"),
    # Our flag replaces Playwright's, which keeps these from calling out or delaying input.
    *("AimEnabled", "HttpsUpgrades", "HttpsFirstBalancedModeAutoEnable", "LensOverlay"),
    *("MediaRouter", "NetworkTimeServiceQuerying", "OptimizationHints", "PreconnectToSearch"),
    *("AvoidUnnecessaryBeforeUnloadCheckSync", "DestroyProfileOnBrowserClose", "PaintHolding"),
)
FLAGS = [
    "--autoplay-policy=no-user-gesture-required",  # test_ipads.py has stricter rules of its own
    "--disable-background-networking",
    "--disable-component-update",
    f"--disable-features={','.join(_FEATURES_OFF)}",
    "--disable-sync",
    "--disable-gpu",  # an emulated one is far slower than none
    "--disable-quic",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost",
    "--no-first-run",
]
# The headless shell is the same engine with no window around it, and takes a third less CPU.
_NAMES = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "chrome")


def find(playwright):
    named = os.environ.get("KIDSGAMES_CHROMIUM")
    places = [named, *map(shutil.which, _NAMES), playwright.chromium.executable_path]
    return next((place for place in places if place and Path(place).exists()), None)


def launch(playwright, *flags):
    path = find(playwright)
    assert path, "no Chromium found: run scripts/test, or set KIDSGAMES_CHROMIUM"
    return playwright.chromium.launch(executable_path=path, args=[*FLAGS, *flags])


def _installers():
    download = [[sys.executable, "-m", "playwright", "install", "chromium"]]
    if not shutil.which("apt-get"):
        return download
    is_root = os.geteuid() == 0
    apt = ["apt-get"] if is_root else ["sudo", "apt-get"]
    add = [*apt, "install", "-y", "-qq", "--no-install-recommends", "fonts-liberation"]
    system = [[*apt, "update", "-qq"], [*add, "chromium-headless-shell"], [*add, "chromium"]]
    # The system's package brings its libraries with it, but is not worth asking for a password.
    return system + download if is_root else download + system


def install():
    with sync_playwright() as playwright:
        for command in _installers():
            if not find(playwright):
                subprocess.run(command, check=False)
        if not find(playwright):
            sys.exit("Could not install Chromium. Install it, or name one in KIDSGAMES_CHROMIUM.")


if __name__ == "__main__":
    install()
