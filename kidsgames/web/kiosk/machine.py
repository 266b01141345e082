"""What kiosk mode asks of the computer and its network. Tests put a pretend one in its place."""

import asyncio
import hashlib
import socket
import subprocess
import sys
from collections.abc import AsyncIterator, Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractAsyncContextManager, ExitStack, asynccontextmanager
from ipaddress import ip_address, ip_network
from pathlib import Path

import ifaddr

from kidsgames.web.kiosk.routers import routers_in
from kidsgames.web.shell.internals.listening import listening

_VIRTUAL = (
    *("docker", "br-", "veth", "virbr", "vbox", "vmnet", "tun", "utun", "wg"),
    *("tap", "ppp", "ipsec", "bridge", "tailscale", "zt", "zerotier"),
    *("hyper-v", "virtualbox", "vmware", "tap-windows", "wireguard"),  # as Windows names them
)
_TUNNELS = ip_network("100.64.0.0/10")  # as Tailscale uses


class Machine:
    def addresses(self) -> list[str]:
        return [address for address in likeliest_first(ifaddr.get_adapters()) if _is_up(address)]

    def adapters(self) -> dict[str, str]:
        """Each address's adapter, by whose name a grown-up can tell Wi-Fi from a VPN."""
        return {str(own.ip): own.nice_name for each in ifaddr.get_adapters() for own in each.ips}

    def network_ids(self) -> dict[str, str]:
        """The id of each address's network, where its router is known. Nothing is sent.

        The id is a hash, because a router's hardware address can be looked up on a map.
        """
        routers, ids = routers_in(*_routes_and_neighbours()), {}
        for own in (own for adapter in ifaddr.get_adapters() for own in adapter.ips):
            if isinstance(own.ip, str):
                subnet = ip_network((own.ip, own.network_prefix), strict=False)
                if found := sorted(hardware for ip, hardware in routers.items() if ip in subnet):
                    ids[own.ip] = hashlib.sha256(f"{subnet} {found[0]}".encode()).hexdigest()[:16]
        return ids

    def listening(self, address: str, port: int) -> AbstractAsyncContextManager[None]:
        return listening(address, port)

    @asynccontextmanager
    async def announcing(
        self, name: str, addresses: Sequence[str], port: int
    ) -> AsyncIterator[None]:
        # zeroconf is imported late, since most homes never need it.
        from zeroconf.asyncio import AsyncServiceInfo, AsyncZeroconf

        service = AsyncServiceInfo(
            "_http._tcp.local.",
            f"{name.removesuffix('.local')}._http._tcp.local.",
            port=port,
            parsed_addresses=list(addresses),
            server=f"{name}.",
        )
        async with AsyncZeroconf(interfaces=list(addresses)) as zeroconf:
            await zeroconf.async_register_service(service)
            yield

    @asynccontextmanager
    async def staying_awake(self) -> AsyncIterator[None]:
        from wakepy import keep

        # A laptop with Modern Standby sleeps on battery as soon as its screen goes off.
        # Keeping the screen on also holds off the screen lock.
        mode = keep.presenting if sys.platform == "win32" else keep.running
        # wakepy may block, and a mode must be made, begun and ended on one thread.
        with ThreadPoolExecutor(1, "awake") as thread:
            awake = ExitStack()
            begun = thread.submit(lambda: awake.enter_context(mode(on_fail="error")))
            await asyncio.wrap_future(begun)
            try:
                yield
            finally:
                await asyncio.wrap_future(thread.submit(awake.close))


def _routes_and_neighbours() -> tuple[str, str]:
    """The system's routing and ARP tables as text, or nothing if it won't show them."""

    def run(*command: str) -> str:
        done = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, timeout=5)
        return done.stdout.decode("ascii", "replace")

    try:
        if sys.platform == "linux":
            return Path("/proc/net/route").read_text(), Path("/proc/net/arp").read_text()
        if sys.platform == "win32":
            return run("route", "print", "-4"), run("arp", "-a")
        return run("/usr/sbin/netstat", "-rn", "-f", "inet"), run("/usr/sbin/arp", "-an")
    except (OSError, subprocess.TimeoutExpired):
        return "", ""


def likeliest_first(adapters: Iterable[ifaddr.Adapter]) -> list[str]:
    """This computer's IPv4 addresses. Tablets are least likely to reach a virtual adapter's."""
    found = [
        (_is_virtual(adapter.nice_name, own.ip), _unlikeliness(own.ip), own.ip)
        for adapter in adapters
        for own in adapter.ips
        if isinstance(own.ip, str) and not own.ip.startswith("127.")
    ]
    return [address for *_, address in sorted(found)]


def _is_virtual(adapter: str, address: str) -> bool:
    name = adapter.lower()
    return name.startswith(_VIRTUAL) or "vpn" in name or ip_address(address) in _TUNNELS


def _unlikeliness(address: str) -> int:
    """Home and travel routers hand out 192.168, and a school's wired network often 10."""
    return 0 if address.startswith("192.168.") else 2 if address.startswith("169.254.") else 1


def _is_up(address: str) -> bool:
    """Windows also lists the addresses of adapters that are not connected, such as Bluetooth."""
    try:
        with socket.socket() as probe:
            probe.bind((address, 0))
    except OSError:
        return False
    return True
