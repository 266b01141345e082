"""How this computer serves: to the network or not, as a classroom or as a public kiosk."""

from dataclasses import asdict
from sqlite3 import Connection, DatabaseError

from kidsgames.school.tablets import KioskSettings


def load(db: Connection) -> KioskSettings:
    query = "SELECT local_name, network, public, loudest, address, networks FROM kiosk"
    if (row := db.execute(query).fetchone()) is None:
        raise DatabaseError("the kiosk's settings are missing")
    name, network, public, loudest, address, networks = row
    return KioskSettings(
        name, bool(network), bool(public), float(loudest), address, frozenset(networks.split())
    )


def save(db: Connection, settings: KioskSettings) -> None:
    db.execute(
        "UPDATE kiosk SET local_name = :local_name, network = :network, public = :public,"
        " loudest = :loudest, address = :address, networks = :networks",
        asdict(settings) | {"networks": " ".join(sorted(settings.networks))},
    )
