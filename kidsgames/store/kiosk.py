"""How this computer serves: to the network or not, as a classroom or as a public kiosk."""

from dataclasses import astuple, dataclass
from sqlite3 import Connection, DatabaseError


@dataclass(frozen=True)
class KioskSettings:
    local_name: str = ""
    network: bool = False
    """Listen on the local network, though no flag says so."""
    public: bool = False
    loudest: float = 0.5
    """A public kiosk's cap on the volume."""


def load(db: Connection) -> KioskSettings:
    query = "SELECT local_name, network, public, loudest FROM kiosk"
    if (row := db.execute(query).fetchone()) is None:
        raise DatabaseError("the kiosk's settings are missing")
    return KioskSettings(row[0], bool(row[1]), bool(row[2]), float(row[3]))


def save(db: Connection, settings: KioskSettings) -> None:
    query = "UPDATE kiosk SET (local_name, network, public, loudest) = (?, ?, ?, ?)"
    db.execute(query, astuple(settings))
