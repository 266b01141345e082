"""The first run's questions: home, classroom or public kiosk? And at home, on which screen?

They need no PIN, since whoever can answer them could as well set the first one.
"""

from collections.abc import Mapping
from dataclasses import dataclass

from fastapi import Request, Response
from fastapi.responses import RedirectResponse

from kidsgames.i18n import Line, line
from kidsgames.school.family import Place
from kidsgames.web.parent import plain
from kidsgames.web.parent.guard import DOOR
from kidsgames.web.parent.paths import AT_HOME, DEVICES, ON_A_TABLET
from kidsgames.web.parent.section import ParentMode, address, visitor_of
from kidsgames.web.shell.peers import is_own_machine


@dataclass(frozen=True)
class Use:
    picture: str
    name: Line
    about: Line
    network: bool = False
    public: bool = False
    leads_to: str = DOOR
    place: Place | None = Place.HOME


@dataclass(frozen=True)
class Question:
    heading: Line
    about: Line
    uses: Mapping[str, Use]


WHERE = Question(
    line("welcome-question"),
    line("welcome-about"),
    {
        "home": Use("ui/home", line("welcome-home"), line("welcome-home-about"), leads_to=AT_HOME),
        "classroom": Use(
            "ui/together",
            line("welcome-classroom"),
            line("welcome-classroom-about"),
            network=True,
            place=Place.CLASSROOM,
        ),
        "public": Use(
            "ui/farmer", line("kiosk-public"), line("welcome-public-about"), public=True, place=None
        ),
    },
)
WHICH_SCREEN = Question(
    line("welcome-which-screen"),
    line("welcome-later"),
    {
        "computer": Use(
            "ui/computer", line("welcome-computer"), line("welcome-computer-about"), leads_to="/"
        ),
        "tablet": Use(
            "ui/tablet",
            line("welcome-tablet"),
            line("welcome-tablet-about"),
            network=True,
            leads_to=ON_A_TABLET,
        ),
    },
)


async def ask(mode: ParentMode, question: Question, request: Request) -> Response:
    """The second question can be gone back to, so that the network can be shut again."""
    is_due = question is WHICH_SCREEN or not await mode.app.settings.is_welcomed()
    if is_due and await _may_answer(mode, request):
        return _page(request, question)
    return RedirectResponse("/", 303)


async def answer(mode: ParentMode, question: Question, request: Request) -> Response:
    if not await _may_answer(mode, request):
        return RedirectResponse(address(DOOR, next=DEVICES), 303)
    async with request.form(max_files=0, max_fields=1) as form:
        use = question.uses.get(str(form.get("use")))
    if use is None:
        return _page(request, question, line("welcome-pick-one"))
    if use.public and mode.app.classroom.lesson:
        return _page(request, question, line("kiosk-lesson-is-on"))
    if use.place:
        await mode.app.family.choose_place(use.place)
    await mode.app.settings.choose_for_kiosk(public=use.public)
    await (mode.network.switch_on if use.network else mode.network.switch_off)(mode.app.settings)
    if use.leads_to != AT_HOME:
        await mode.app.settings.set_welcomed()
    return RedirectResponse(use.leads_to, 303)


async def _may_answer(mode: ParentMode, request: Request) -> bool:
    return is_own_machine(request) and await mode.app.lock.hash() is None


def _page(request: Request, question: Question, error: Line | None = None) -> Response:
    language = visitor_of(request).language
    return plain.page(
        "welcome.html",
        language,
        status=400 if error else 200,
        title=line("welcome-title"),
        question=question,
        error=error,
        skip=line("welcome-skip"),
        other_language=line("parent-language").text(language.other),
    )
