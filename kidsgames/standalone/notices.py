"""What the static site says when there is no game to show."""

import asyncio
from contextlib import ExitStack
from functools import partial

from kidsgames.i18n import Line, line
from kidsgames.views.parts import Part, heading, part, picture, root
from kidsgames.views.screen import Host, Screen
from kidsgames.views.static_files import Assets
from kidsgames.views.tools import round_button

WITHOUT_PYTHON = {
    "too-old": line("standalone-too-old"),
    "insecure": line("standalone-insecure"),
    "installing": line("standalone-installing"),
    "waking": line("standalone-waking"),
    "not-installed": line("standalone-not-installed"),
    "elsewhere": line("standalone-elsewhere"),
    "failed": line("standalone-failed"),
    "again": line("standalone-again"),
}
"""The build writes these into the page, since Python is not running when they are needed."""
_RETRY_SECONDS = 3


class NoticeScreen(Screen):
    assets = Assets(styles=("standalone/page",))

    def __init__(self, host: Host, cause: Line | None, *, retry: str | None = None) -> None:
        """With an address to `retry`, the hen sleeps until that opens."""
        super().__init__(host)
        self.title = line("sleeping") if retry else line("lost")
        self._cause, self._retry = cause, retry

    async def start(self, cleanup: ExitStack) -> None:
        if self._retry:
            again = partial(self.go_to, self._retry, replacing=True)
            cleanup.callback(asyncio.get_running_loop().call_later(_RETRY_SECONDS, again).cancel)

    def view(self) -> Part:
        language = self.language
        return root(
            "notice yard",
            picture("ui/sleeping-hen" if self._retry else "ui/lost-hen"),
            heading(self.title.text(language), "notice-title"),
            round_button("home", "big glows", "ui/home", line("go-home"), language, href="/"),
            part("", self._cause and self._cause.text(language), tag="small", testid="cause"),
            scene="notice",
            say=[],
        )
