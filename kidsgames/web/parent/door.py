"""The door: a plain form, so that a stranger gets no socket and the PIN is in no page's state."""

from typing import Any

from fastapi import Request, Response
from fastapi.responses import RedirectResponse

from kidsgames.app.lock import Refused
from kidsgames.i18n import Line, line
from kidsgames.web.parent import plain
from kidsgames.web.parent.guard import DOOR, door_to, may_use_pin
from kidsgames.web.parent.section import ParentMode, address, visitor_of
from kidsgames.web.parent.sign_ins import COOKIE
from kidsgames.web.shell.peers import is_own_machine, is_private


async def show(mode: ParentMode, request: Request, refused: Refused | None = None) -> Response:
    await mode.app.lock.announce_code()
    first = await mode.app.lock.hash() is None
    visitor = await visitor_of(request).admitted(mode.app)
    language = visitor.language
    common: dict[str, Any] = {
        "status": refused.status if refused else 200,
        "title": await mode.title(),
        "error": refused and refused.cause,
        "action": address(DOOR, next=request.query_params.get("next")),
        "public": visitor.public,
        "leave": line("parent-leave"),
        "other_language": line("parent-language").text(language.other),
        "in_other_language": address(
            DOOR, next=request.query_params.get("next"), lang=language.other
        ),
    }
    if not (first or await may_use_pin(mode, request)):
        return plain.page(
            "new_device.html",
            language,
            heading=line("door-new-device"),
            about=line("door-new-device-about"),
            code=line("door-pairing-code"),
            code_about=line("door-pairing-code-about"),
            submit=line("devices-allow"),
            **common,
        )
    about, command = (line("door-first-about"), None) if first else _if_forgotten(mode, request)
    return plain.page(
        "door.html",
        language,
        heading=line("door-first") if first else line("door-enter"),
        about=about,
        command=command,
        warning=encryption_warning(request),
        pin=line("pin-new") if first else line("pin"),
        again=first and line("pin-again"),
        code=first and not is_own_machine(request) and line("pin-code"),
        code_about=line("pin-code-about"),
        submit=line("door-set") if first else line("door-open"),
        pair=not (visitor.sees_names or visitor.public) and line("devices-allow"),
        pair_about=line("door-pair-about"),
        too_old=line("door-too-old"),
        **common,
    )


def _if_forgotten(mode: ParentMode, request: Request) -> tuple[Line, str | None]:
    """How to reset the PIN. The command names local folders, so other devices aren't shown it."""
    if not is_own_machine(request):
        return line("door-forgotten"), None
    command = mode.app.lock.way_to_reset()
    return line("door-forgotten-here") if command else line("door-forgotten-folder"), command


async def submit(mode: ParentMode, request: Request, onward: str) -> Response:
    """Answer the door's form. The right PIN leads to `onward`."""
    async with request.form(max_files=0, max_fields=5) as form:
        pin, again, code = (str(form.get(name, "")) for name in ("pin", "again", "code"))
        first, pairing = "again" in form, "pair" in form
    own_machine = is_own_machine(request)
    try:
        if first:
            hash = await mode.app.lock.set_first(pin, again, code, own_machine=own_machine)
            if not is_private(request):  # The one-time code came from the computer.
                await mode.app.tablets.pair(visitor_of(request).tablet)
        elif await may_use_pin(mode, request):
            hash = await mode.app.lock.open(pin, own_machine=own_machine)
        else:
            return await _pair_by_code(mode, request, code)
    except Refused as refused:
        return await show(mode, request, refused)
    if pairing:  # The Devices page offers this too, but doesn't open on an older iPad.
        await mode.app.tablets.pair(visitor_of(request).tablet)
        return RedirectResponse("/", 303)
    response = RedirectResponse(onward, 303)
    token, secure = mode.sign_ins.begin(hash).token, request.url.scheme == "https"
    response.set_cookie(COOKIE, token, httponly=True, samesite="strict", secure=secure)
    return response


async def _pair_by_code(mode: ParentMode, request: Request, typed: str) -> Response:
    """A device that can't scan, such as an app on a home screen, may type the code instead."""
    if code := mode.app.tablets.invitations.find(typed):
        return RedirectResponse(f"/pair/{code}", 303)
    return await show(mode, request, Refused(line("door-pairing-code-wrong")))


def turn_away(request: Request) -> Response:
    return RedirectResponse(door_to(request), 303)


def encryption_warning(request: Request) -> Line | None:
    return None if is_private(request) else line("not-encrypted")
