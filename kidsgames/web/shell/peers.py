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
    if request.client.host == (request.scope.get("server") or ("",))[0]:
        return True  # Under --host, this machine's browser comes from that same address.
    return ((peer.ipv4_mapped if isinstance(peer, IPv6Address) else None) or peer).is_loopback


def is_private(request: Request) -> bool:
    """Whether nobody on the network can overhear the request."""
    return request.url.scheme == "https" or is_own_machine(request)
