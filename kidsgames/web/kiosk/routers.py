"""Finding the routers in the system's own tables, as Linux, macOS and Windows print them.

Most networks hand out the same few addresses, so only a router's hardware address tells one
network from another.
"""

import re
import sys
from ipaddress import IPv4Address

_IP = r"\d+\.\d+\.\d+\.\d+"
# "default  192.168.1.1  UGScg  en0" on macOS, and "0.0.0.0  0.0.0.0  192.168.1.1" on Windows.
_DEFAULT_ROUTE = re.compile(rf"^\s*(?:default|0\.0\.0\.0 +0\.0\.0\.0) +({_IP})", re.MULTILINE)
# "wlan0  00000000  0101A8C0" on Linux.
_DEFAULT_ROUTE_IN_HEX = re.compile(r"^\S+\t00000000\t([0-9A-F]{8})\t", re.MULTILINE)
_NEIGHBOUR = re.compile(rf"({_IP})\b.*?\s((?:[0-9a-f]{{1,2}}[:-]){{5}}[0-9a-f]{{1,2}})\b")


def routers_in(routes: str, neighbours: str) -> dict[IPv4Address, str]:
    """Each default gateway's hardware address, from the routing table and the ARP table."""
    gateways = {IPv4Address(ip) for ip in _DEFAULT_ROUTE.findall(routes)} | {
        IPv4Address(int.from_bytes(bytes.fromhex(ip), sys.byteorder))
        for ip in _DEFAULT_ROUTE_IN_HEX.findall(routes)
    }
    found = {}
    for ip, written in _NEIGHBOUR.findall(neighbours.lower()):
        hardware = bytes(int(part, 16) for part in re.split("[:-]", written))
        # An address that is unknown, or that the system withholds, is printed as zeros.
        if IPv4Address(ip) in gateways and any(hardware[1:]):
            found[IPv4Address(ip)] = hardware.hex(":")
    return found
