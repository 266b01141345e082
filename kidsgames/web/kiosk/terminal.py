"""Showing the tablets' address in the server's own window."""

import io
import sys
from contextlib import suppress

import segno

from kidsgames.web.kiosk.network import Network


def print_address(network: Network) -> None:
    also = f" or {network.address.at(network.announced)}" if network.announced else ""
    if network.addresses:
        print(f"Tablets open {network.url}{also}")
    else:
        print(f"Only this computer can open {network.url}")
    code = io.StringIO()
    segno.make_qr(network.url).terminal(code, compact=True, border=2)
    with suppress(UnicodeEncodeError):  # Without block characters, the code is left out.
        code.getvalue().encode(sys.stdout.encoding)
        print(code.getvalue(), end="")
    print(f"Pair tablets and start a lesson at {network.address.url}parent", flush=True)


def print_closed(network: Network) -> None:
    print("Tablets can't connect, because kidsgames doesn't recognise this network.")
    print(f"If it is your own, switch it on at {network.address.url}parent/devices", flush=True)
