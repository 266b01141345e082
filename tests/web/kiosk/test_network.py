"""What is asked of the machine, which is only pretended: nothing here listens or connects."""

import asyncio
import io
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import AsyncExitStack, closing, redirect_stdout
from dataclasses import replace
from types import SimpleNamespace
from unittest.mock import MagicMock

import pytest
import zeroconf.asyncio
from ifaddr import IP, Adapter

from kidsgames.assets import STATIC
from kidsgames.i18n import Language
from kidsgames.school.tablets import KioskSettings
from kidsgames.store import files, tablets
from kidsgames.times import local_now
from kidsgames.views.tablet_names import name_of, picture_of
from kidsgames.web.address import Address
from kidsgames.web.kiosk.machine import Machine, likeliest_first
from kidsgames.web.kiosk.network import Network
from kidsgames.web.kiosk.terminal import print_address
from tests.loops import on_a_loop
from tests.machine import PretendMachine

OLD, NEW, NAME = "192.0.2.1", "192.0.2.2", "kidsgames-test.local"


@pytest.fixture
def refresh():
    # The loop gets a thread of its own, since Playwright may be running one on this thread.
    with closing(asyncio.new_event_loop()) as loop, ThreadPoolExecutor(1) as thread:

        def refresh(network, *, switch=True, in_use=True, **chosen):
            settings = KioskSettings(NAME, switch, networks=frozenset({"school"}), **chosen)
            work = network.refresh(settings, in_use=in_use)
            thread.submit(loop.run_until_complete, work).result()

        yield refresh


@pytest.mark.parametrize(
    ("address", "doing"),
    [
        (Address("127.0.0.1", 80), set()),
        (Address("::1", 80), set()),
        (Address("0.0.0.0", 80), {("announce", NAME, OLD), ("stay-awake",)}),
        (Address(NEW, 80), {("announce", NAME, NEW), ("stay-awake",)}),
    ],
)
def test_a_host_given_by_flag_overrules_the_switch(refresh, address, doing):
    machine = PretendMachine(OLD)
    refresh(Network(address, machine))
    assert machine.doing == doing


def test_it_follows_the_switch_the_address_and_the_tablets(refresh):
    machine = PretendMachine(OLD)
    network = Network(Address("127.0.0.1", 80, switchable=True), machine)
    refresh(network)
    assert machine.doing == {("listen", OLD), ("announce", NAME, OLD), ("stay-awake",)}
    machine.own = [NEW]
    refresh(network, in_use=False)
    assert machine.doing == {("listen", NEW), ("announce", NAME, NEW)}
    assert (network.url, network.announced) == (f"http://{NEW}:80/", NAME)
    refresh(network, switch=False)
    assert (machine.doing, network.announced) == (set(), None)


class Laptop:
    """It is carried from one network to another, and its settings outlast a restart."""

    def __init__(self, **stored):
        self.machine, self.kiosk = PretendMachine(OLD), KioskSettings(NAME, **stored)
        self.restart()

    def restart(self):
        self.machine.doing.clear()
        self.network = Network(Address("127.0.0.1", 80, switchable=True), self.machine)

    async def choose_for_kiosk(self, **chosen):
        self.kiosk = replace(self.kiosk, **chosen)
        await self.network.refresh(self.kiosk, in_use=False)

    async def is_open_at(self, router, address=OLD):
        self.machine.router, self.machine.own = router, [address]
        await self.choose_for_kiosk()
        assert self.network.is_elsewhere == (self.kiosk.network and not self.machine.doing)
        return bool(self.machine.doing)


@on_a_loop
async def test_it_opens_only_on_networks_where_it_was_switched_on():
    laptop = Laptop()
    await laptop.network.switch_on(laptop)
    assert await laptop.is_open_at("school")
    assert not await laptop.is_open_at("cafe"), "though the address is the same"
    assert not await laptop.is_open_at("home")
    await laptop.network.switch_on(laptop)
    laptop.restart()
    assert [await laptop.is_open_at(at, NEW) for at in ("home", "cafe", "school")] == [1, 0, 1]
    assert await laptop.is_open_at(None, NEW), "a router may drop out of the system's table"
    assert not await laptop.is_open_at("cafe", NEW)
    await laptop.network.switch_off(laptop)
    await laptop.network.switch_on(laptop)
    assert not await laptop.is_open_at("school")


@pytest.mark.parametrize("then", ["restart", "sleep", "leave"])
@on_a_loop
async def test_a_network_with_no_known_router_is_open_only_while_the_computer_stays(then):
    laptop = Laptop()
    assert not await laptop.is_open_at(None)
    await laptop.network.switch_on(laptop)
    assert await laptop.is_open_at(None)
    if then == "leave":
        assert not await laptop.is_open_at(None, NEW)
    else:
        (laptop.restart if then == "restart" else laptop.network.may_have_moved)()
    assert not await laptop.is_open_at(None)


@on_a_loop
async def test_a_switch_that_was_stored_with_no_network_asks_once():
    laptop = Laptop(network=True)
    assert not await laptop.is_open_at("school")
    await laptop.network.switch_on(laptop)
    laptop.restart()
    assert await laptop.is_open_at("school")


@pytest.mark.parametrize("host", ["0.0.0.0", OLD])
def test_a_flag_opens_any_network(refresh, host):
    machine = PretendMachine(OLD)
    machine.router = "cafe"
    refresh(network := Network(Address(host, 80), machine), switch=False)
    assert (network.addresses, network.closed) == ([OLD], [])


def test_a_failure_is_one_warning(refresh, caplog):
    machine = PretendMachine(OLD)
    machine.failing = ["announce", "stay-awake"]
    network = Network(Address("127.0.0.1", 80, switchable=True), machine)
    refresh(network)
    refresh(network)
    assert [record.levelname for record in caplog.records] == ["WARNING"] * 2
    assert (list(network.failures), machine.doing) == (machine.failing, {("listen", OLD)})


def test_the_real_machine_gives_its_libraries_what_they_need(refresh, monkeypatch):
    announced = []

    class PretendZeroconf(AsyncExitStack):
        def __init__(self, interfaces):
            super().__init__()

        async def async_register_service(self, service):
            announced.append((service.server, service.parsed_addresses(), service.port))

    monkeypatch.setattr(zeroconf.asyncio, "AsyncZeroconf", PretendZeroconf)
    monkeypatch.setenv("WAKEPY_FAKE_SUCCESS", "1")
    network = Network(Address(NEW, 80), Machine())
    refresh(network)
    refresh(network, in_use=False)
    assert (announced, network.failures) == ([(f"{NAME}.", [NEW], 80)], {})
    monkeypatch.setenv("WAKEPY_FORCE_FAILURE", "1")
    refresh(network)
    assert list(network.failures) == ["stay-awake"]


def test_wifi_comes_before_virtual_and_self_assigned_addresses():
    found = {"docker0": OLD, "lo": "127.0.0.1", "eth0": "169.254.0.9", "wlan0": NEW}
    adapters = [Adapter(name, name, [IP(ip, 24, name)]) for name, ip in found.items()]
    assert likeliest_first(adapters) == [NEW, "169.254.0.9", OLD]


def test_an_adapter_that_is_not_connected_is_left_out(monkeypatch):
    def bind(_, address):
        if address[0] != NEW:
            raise OSError

    found = {"Bluetooth Device": "169.254.0.9", "Ethernet": OLD, "Wi-Fi": NEW}
    adapters = [Adapter(name, name, [IP(ip, 24, name)]) for name, ip in found.items()]
    monkeypatch.setattr("ifaddr.get_adapters", lambda: adapters)
    monkeypatch.setattr("socket.socket.bind", bind)
    assert Machine().addresses() == [NEW]


@pytest.mark.parametrize(
    ("encoding", "drawn"), [("utf-8", True), ("cp932", False), ("cp1252", False)]
)
def test_the_terminal_draws_a_qr_code_only_if_it_has_blocks(encoding, drawn):
    terminal = io.TextIOWrapper(io.BytesIO(), encoding, errors="backslashreplace")
    with redirect_stdout(terminal):
        print_address(Network(Address("127.0.0.1", 80), PretendMachine()))
    lines = terminal.buffer.getvalue().decode(encoding).splitlines()
    assert ("http://127.0.0.1:80/" in lines[0], len(lines) > 2) == (True, drawn)


@pytest.mark.parametrize("language", Language)
def test_every_tablet_has_a_name_of_its_own_and_a_picture(language):
    assert len({name_of(number).text(language) for number in range(30)}) == 30
    assert all((STATIC / f"art/{picture_of(number)}.svg").exists() for number in range(30))


def test_devices_from_format_2_get_pictures_and_a_freed_picture_is_used_again():
    with closing(sqlite3.connect(":memory:")) as db:
        for migration in files.MIGRATIONS[:2]:
            db.executescript(migration.read_text("utf-8"))
        db.executemany("INSERT INTO tablets VALUES (?, '2026-10-15T10:00:00+00:00', '')", "abc")
        db.executescript("PRAGMA user_version = 2")
        files.migrate(db)
        tablets.revoke(db, "b")
        tablets.allow(db, "d", "", local_now())
        assert [(t.id, t.number) for t in tablets.allowed(db)] == [("a", 0), ("d", 1), ("c", 2)]


def test_a_travel_router_comes_before_a_vpn_a_bridge_and_the_wired_network():
    found = {"tailscale0": "100.64.0.2", "bridge100": "192.168.2.1", "eth0": "10.0.0.2"}
    found |= {"Some VPN Adapter": "192.168.1.2", "wlan0": "192.168.8.2"}
    adapters = [Adapter(name, name, [IP(ip, 24, name)]) for name, ip in found.items()]
    assert likeliest_first(adapters)[:2] == ["192.168.8.2", "10.0.0.2"]


def test_the_code_has_the_chosen_address_or_else_one_that_a_tablet_has_reached(refresh):
    network = Network(Address("0.0.0.0", 80), PretendMachine(OLD, NEW))
    refresh(network)
    network.arrived(NEW, at=NEW)  # this computer's own browser
    assert (network.url, network.reached) == (f"http://{OLD}:80/", set())
    network.arrived("192.0.2.7", at=NEW)
    refresh(network, address="192.0.2.99")
    assert network.url == f"http://{NEW}:80/"
    refresh(network, address=OLD)
    assert network.url == f"http://{OLD}:80/"


@pytest.mark.parametrize(("system", "mode"), [("win32", "presenting"), ("linux", "running")])
def test_on_windows_the_screen_is_kept_on_too(refresh, monkeypatch, system, mode):
    monkeypatch.setattr("wakepy.keep", keep := MagicMock())
    monkeypatch.setattr("kidsgames.web.kiosk.machine.sys", SimpleNamespace(platform=system))
    machine = PretendMachine(OLD)
    machine.staying_awake = Machine().staying_awake
    refresh(Network(Address("0.0.0.0", 80), machine))
    assert [name for name, *_ in keep.method_calls] == [mode]
