"""Telling the server's own machine from other devices."""

from ipaddress import IPv6Address, ip_address

from fastapi import Request

_FORWARDING = ("forwarded", "x-forwarded-", "x-real-ip", "via")


def is_own_machine(request: Request) -> bool:
    """A request that a proxy on this machine has forwarded came from somewhere else."""
    if request.client is None or any(name.startswith(_FORWARDING) for name in request.headers):
        return False
    try:
        peer = ip_address(request.client.host)
    except ValueError:
        return False
    return ((peer.ipv4_mapped if isinstance(peer, IPv6Address) else None) or peer).is_loopback
