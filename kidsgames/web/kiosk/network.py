"""Being on the local network: listening there, announcing a name, and staying awake."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import AbstractAsyncContextManager, AsyncExitStack
from enum import StrEnum
from functools import partial
from ipaddress import ip_address

from kidsgames.app.settings import Preferences
from kidsgames.school.tablets import KioskSettings
from kidsgames.web.address import Address
from kidsgames.web.kiosk.machine import Machine

log = logging.getLogger(__name__)


class Duty(StrEnum):
    LISTEN = "listen"
    ANNOUNCE = "announce"
    STAY_AWAKE = "stay-awake"


_Job = tuple[Duty, str]
_JobContext = Callable[[], AbstractAsyncContextManager[None]]
_Networks = dict[str, str | None]
"""This computer's addresses, each with its network's id if that can be told."""


class Network:
    """The switch opens only networks on which it was turned on. A flag opens any."""

    def __init__(self, address: Address, machine: Machine) -> None:
        self.address = address
        self.addresses: list[str] = []
        """Where other devices find this computer, the one for the QR code first."""
        self.closed: list[str] = []
        """Addresses on networks where the switch has not been turned on."""
        self.adapters: dict[str, str] = {}
        self.reached: set[str] = set()
        """The addresses at which another device has got through."""
        self.announced: str | None = None
        self._machine = machine
        self._bound = ip_address(address.resolved)
        self._open: _Networks = {}
        self._just_allowed: _Networks = {}
        self._lock = asyncio.Lock()
        self._running: dict[_Job, AsyncExitStack] = {}
        self._failed: dict[_Job, str] = {}

    @property
    def failures(self) -> dict[Duty, str]:
        return {duty: cause for (duty, _), cause in self._failed.items()}

    @property
    def url(self) -> str:
        """The QR code's URL. It has an IP address, since not every tablet finds a .local name."""
        address = self.address
        if address.certfile and address.other_names:  # A certificate is valid only for its name.
            return address.at(address.other_names[0])
        return address.at(self.addresses[0]) if self.addresses else address.url

    @property
    def is_elsewhere(self) -> bool:
        """Whether the switch is on, but not for any network that this computer is on now."""
        return bool(self.closed) and not self.addresses

    def arrived(self, device: str, *, at: str) -> None:
        if at in self.addresses and device not in self.addresses and not device.startswith("127."):
            self.reached.add(at)

    def is_on(self, settings: KioskSettings) -> bool:
        return not self._bound.is_loopback or (settings.network and self.address.switchable)

    async def switch_on(self, preferences: Preferences, only: str | None = None) -> None:
        """Open the networks that this computer is on now, or `only` the one with that address."""
        async with self._lock:
            found = await self._find_networks()
            self._just_allowed = {a: id for a, id in found.items() if only in (None, a)}
            ids = preferences.kiosk.networks.union(filter(None, self._just_allowed.values()))
        await preferences.choose_for_kiosk(network=True, networks=ids)

    async def switch_off(self, preferences: Preferences) -> None:
        await preferences.choose_for_kiosk(network=False, networks=frozenset())

    def may_have_moved(self) -> None:
        """Check the networks again. After a sleep, the same address may be on another network."""
        self._open = {}

    async def refresh(self, settings: KioskSettings, *, in_use: bool) -> None:
        """Start the jobs that the settings and the networks now call for, and stop the rest."""
        async with self._lock:
            on = self.is_on(settings)
            networks = await self._find_networks() if on else {}
            self._open = self._allowed_among(networks, settings)
            if on:
                self._just_allowed = {}
            self.closed = [address for address in networks if address not in self._open]
            found = list(self._open)
            self.reached &= set(found)
            self.addresses = sorted(
                found, key=lambda each: (each != settings.address, each not in self.reached)
            )
            await self._run_only(self._jobs(settings.local_name, awake=on and in_use))
            announcing = any(duty is Duty.ANNOUNCE for duty, _ in self._running)
            self.announced = settings.local_name if announcing else None

    async def close(self) -> None:
        async with self._lock:
            await self._run_only({})

    async def _find_networks(self) -> _Networks:
        if not (self._bound.is_loopback or self._bound.is_unspecified):
            return {str(self._bound): None}
        try:
            found = await asyncio.to_thread(self._machine.addresses)
            if set(found) != {*self.addresses, *self.closed}:
                self.adapters = await asyncio.to_thread(self._machine.adapters)
            ids = await asyncio.to_thread(self._machine.network_ids)
        except OSError:  # An adapter is coming or going.
            return self._open
        return {address: ids.get(address) for address in found}

    def _allowed_among(self, networks: _Networks, settings: KioskSettings) -> _Networks:
        """An open address stays open until it is lost, or is seen to be on another network.

        That covers a network with no router, and a router that drops out of the system's table.
        """
        if not self._bound.is_loopback:
            return networks
        before, allowed = self._open | self._just_allowed, {}
        for address, found in networks.items():
            id = found or before.get(address)
            if id in settings.networks or (address in before and before[address] in (None, id)):
                allowed[address] = id
        return allowed

    def _jobs(self, name: str, *, awake: bool) -> dict[_Job, _JobContext]:
        machine, port, addresses = self._machine, self.address.port, sorted(self.addresses)
        jobs: dict[_Job, _JobContext] = {}
        if self._bound.is_loopback:
            jobs = {(Duty.LISTEN, a): partial(machine.listening, a, port) for a in addresses}
        if addresses:
            announcing = partial(machine.announcing, name, addresses, port)
            jobs[Duty.ANNOUNCE, f"{name} at {', '.join(addresses)}"] = announcing
        if awake:
            jobs[Duty.STAY_AWAKE, "while tablets play"] = machine.staying_awake
        return jobs

    async def _run_only(self, wanted: dict[_Job, _JobContext]) -> None:
        """Start and stop jobs. A failure is logged once and not raised, so that play goes on."""
        self._failed = {job: cause for job, cause in self._failed.items() if job in wanted}
        for job in (*(self._running.keys() - wanted), *wanted):
            try:
                if job not in wanted:
                    await self._running.pop(job).aclose()
                elif job not in self._running and job not in self._failed:
                    stack = AsyncExitStack()
                    await stack.enter_async_context(wanted[job]())
                    self._running[job] = stack
            except Exception as error:
                self._failed[job] = cause = str(error).partition("\n")[0] or type(error).__name__
                log.warning("Warning: could not %s (%s): %s", *job, cause)
