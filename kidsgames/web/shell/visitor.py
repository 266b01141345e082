"""The device that a request comes from, as its cookies describe it."""

import re
import secrets
from dataclasses import dataclass, field

from fastapi import Request, Response

from kidsgames.i18n import Language, preferred_language
from kidsgames.views.device import Device
from kidsgames.web.shell.peers import is_own_machine

REMEMBER = "/remember"
_KEEP_SECONDS = 400 * 24 * 3600  # This is the longest that browsers allow.
_COOKIES = {
    "tablet": r"[A-Za-z0-9_-]{22}",
    "language": "|".join(Language),
    "farm": "[0-9]{1,4}",
    "muted": "[01]",
}


@dataclass(frozen=True, kw_only=True)
class Visitor(Device):
    request: Request = field(compare=False, repr=False)
    is_muted: bool = False

    @classmethod
    def of(cls, request: Request) -> "Visitor":
        cookies = _well_formed(request.cookies)
        return cls(
            tablet=cookies.get("tablet") or secrets.token_urlsafe(16),
            chosen_language=Language(cookies["language"]) if "language" in cookies else None,
            browsers_language=preferred_language(request.headers.get("accept-language", "")),
            farm_seen=int(cookies.get("farm", 0)),
            own_machine=is_own_machine(request),
            request=request,
            is_muted=cookies.get("muted") == "1",
        )


def remember(device: Device, response: Response) -> None:
    _set_cookies(response, {"tablet": device.tablet, **device.remembered})


async def remember_choices(request: Request) -> Response:
    """Set the device's cookies. A socket can't, and Safari drops a script's cookie after a week."""
    response = Response(status_code=204)
    chosen = {name: value for name, value in request.query_params.items() if name != "tablet"}
    _set_cookies(response, _well_formed(chosen))
    return response


def _well_formed(values: dict[str, str]) -> dict[str, str]:
    return {
        name: values[name]
        for name, form in _COOKIES.items()
        if re.fullmatch(form, values.get(name, ""))
    }


def _set_cookies(response: Response, values: dict[str, str]) -> None:
    for name, value in values.items():
        response.set_cookie(name, value, _KEEP_SECONDS, httponly=True)
