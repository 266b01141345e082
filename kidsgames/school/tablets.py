"""The paired tablets, and how this computer serves them."""

from dataclasses import dataclass
from datetime import date, datetime, timedelta

PAIRED_WITHOUT_USE = timedelta(days=365)


@dataclass(frozen=True)
class Tablet:
    id: str
    name: str
    """A grown-up's own name for it, or empty."""
    allowed_at: datetime
    number: int
    """The number, from 0, that gives the tablet its picture name."""
    seen_on: date

    def has_lapsed(self, today: date) -> bool:
        """A tablet that has not been seen for a school year may have been lost or given away."""
        return today - self.seen_on > PAIRED_WITHOUT_USE


@dataclass(frozen=True)
class KioskSettings:
    local_name: str = ""
    network: bool = False
    """Whether the server listens on those of `networks` that this computer is on."""
    public: bool = False
    loudest: float = 0.5
    """A public kiosk's cap on the volume."""
    address: str = ""
    """The address that a grown-up chose for the QR code, if this computer has several."""
    networks: frozenset[str] = frozenset()
    """The ids of the networks on which the switch was turned on."""
