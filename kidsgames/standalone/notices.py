"""What the static site says when there is no game to show."""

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


class NoticeScreen(Screen):
    assets = Assets(styles=("standalone/page",))

    def __init__(self, host: Host, cause: Line | None, *, asleep: bool = False) -> None:
        super().__init__(host)
        self.title = line("sleeping") if asleep else line("lost")
        self._art, self._cause = "ui/sleeping-hen" if asleep else "ui/lost-hen", cause

    def view(self) -> Part:
        language = self.language
        return root(
            "notice yard",
            picture(self._art),
            heading(self.title.text(language), "notice-title"),
            round_button("home", "big glows", "ui/home", line("go-home"), language, href="/"),
            part("", self._cause and self._cause.text(language), tag="small", testid="cause"),
            scene="notice",
            say=[],
        )
