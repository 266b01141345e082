"""Telling networks apart. The tables are made up, in each system's form."""

import sys
from ipaddress import IPv4Address

import pytest
from ifaddr import IP, Adapter

from kidsgames.web.kiosk import machine
from kidsgames.web.kiosk.routers import routers_in

_IN_HEX = bytes([192, 0, 2, 1])[:: -1 if sys.byteorder == "little" else 1].hex().upper()
LINUX = (
    f"Iface\tDestination\tGateway \tFlags\nwlan0\t00000000\t{_IN_HEX}\t0003\t0\n"
    "wlan0\t000200C0\t00000000\t0001\t0\n",
    "IP address       HW type     Flags       HW address            Mask     Device\n"
    "192.0.2.10       0x1         0x2         00:00:5e:00:53:10     *        wlan0\n"
    "192.0.2.1        0x1         0x2         00:00:5e:00:53:0a     *        wlan0\n",
)
MACOS = (
    "Destination        Gateway            Flags        Netif Expire\n"
    "default            link#22            UCSg         utun4\n"
    "default            192.0.2.1          UGScIg         en0\n",
    "? (192.0.2.1) at 0:0:5e:0:53:a on en0 ifscope [ethernet]\n"
    "? (192.0.2.9) at (incomplete) on en0 ifscope [ethernet]\n"
    "? (192.0.2.10) at 0:0:5e:0:53:10 on en0 ifscope [ethernet]\n",
)
WINDOWS = (
    "Network Destination        Netmask          Gateway       Interface  Metric\r\n"
    "          0.0.0.0          0.0.0.0        192.0.2.1       192.0.2.7     35\r\n"
    "        192.0.2.0    255.255.255.0         On-link        192.0.2.7    291\r\n",
    "Interface: 192.0.2.7 --- 0xb\r\n"
    "  192.0.2.1             00-00-5e-00-53-0a     dynamic\r\n"
    "  192.0.2.255           ff-ff-ff-ff-ff-ff     static\r\n",
)


@pytest.mark.parametrize("tables", [LINUX, MACOS, WINDOWS])
def test_each_system_gives_the_same_router(tables):
    assert routers_in(*tables) == {IPv4Address("192.0.2.1"): "00:00:5e:00:53:0a"}


@pytest.mark.parametrize("hidden", ["00:00:00:00:00:00", "02:00:00:00:00:00", "(incomplete)"])
def test_a_router_whose_address_is_not_known_is_left_out(hidden):
    assert routers_in(MACOS[0], f"? (192.0.2.1) at {hidden} on en0") == {}


def test_a_network_is_known_by_its_router_and_not_by_the_address_it_gives(monkeypatch):
    def ids(own, router):
        found = {"wlan0": own, "docker0": "198.51.100.1"}
        adapters = [Adapter(name, name, [IP(ip, 24, name)]) for name, ip in found.items()]
        tables = LINUX[0], LINUX[1].replace("53:0a", router)
        monkeypatch.setattr("ifaddr.get_adapters", lambda: adapters)
        monkeypatch.setattr(machine, "_routes_and_neighbours", lambda: tables)
        return machine.Machine().network_ids()

    school = ids("192.0.2.7", "53:0a")["192.0.2.7"]
    assert ids("192.0.2.8", "53:0a") == {"192.0.2.8": school}
    assert ids("192.0.2.7", "53:0b")["192.0.2.7"] != school
