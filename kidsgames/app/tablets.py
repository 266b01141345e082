"""Pairing tablets, and what each device is allowed."""

from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import date
from sqlite3 import Connection

from kidsgames.app.changes import Changed, Changes
from kidsgames.app.invitations import Invitations
from kidsgames.app.lesson.classroom import Classroom
from kidsgames.school.tablets import Tablet
from kidsgames.settings import Settings
from kidsgames.store import access, kiosk, settings, tablets
from kidsgames.store.database import Database, StoreError
from kidsgames.times import Now


@dataclass(frozen=True)
class Admission:
    """What a grown-up has allowed and chosen for one device."""

    settings: Settings = field(default_factory=Settings)
    paired: Tablet | None = None
    sees_names: bool = False
    public: bool = False
    """Whether this is a public kiosk, where everyone is a guest."""
    at_home: bool = False
    """Whether guests are remembered, and the day's play can end."""


class Tablets:
    def __init__(
        self, database: Database, classroom: Classroom, changes: Changes, now: Now
    ) -> None:
        self._database, self._classroom, self._changes = database, classroom, changes
        self._now = now
        self.invitations = Invitations(now)

    async def admit(self, tablet: str, *, own_machine: bool) -> Admission:
        today = self._now().date()
        admission = await self._database.run(_admission, tablet, own_machine, today)
        if admission.paired and admission.paired.seen_on != today:
            with suppress(StoreError):  # A full disk must not shut a tablet out.
                await self._database.run(tablets.note_seen, tablet, today)
        return admission

    async def paired(self) -> list[Tablet]:
        """A lapsed tablet's row stays until the next pairing, in case the clock was wrong."""
        stored = await self._database.run(tablets.allowed)
        return [tablet for tablet in stored if not tablet.has_lapsed(self._now().date())]

    async def may_pair(self, tablet: str) -> bool:
        """False if the device is paired already, or is known only by the hash in a backup."""
        return not access.is_hashed(tablet) and all(
            tablet != each.id for each in await self.paired()
        )

    async def pair(self, tablet: str) -> None:
        await self._database.run(tablets.allow, tablet, "", self._now())
        await self._changes.tell(Changed.TABLETS)

    async def unpair(self, tablet: Tablet) -> None:
        self.invitations.withdraw_all()
        await self._database.run(tablets.revoke, tablet.id)
        await self._changes.tell(Changed.TABLETS)
        await self._classroom.unpair(tablet.number)


def _admission(db: Connection, tablet: str, own_machine: bool, today: date) -> Admission:
    wishes, mode, paired = settings.load(db), kiosk.load(db), tablets.find(db, tablet)
    if paired and paired.has_lapsed(today):
        paired = None
    if mode.public:
        capped = replace(wishes, volume=min(wishes.volume, mode.loudest))
        return Admission(capped, paired, public=True)
    sees_names = own_machine or paired is not None
    return Admission(wishes, paired, sees_names, at_home=settings.place(db).is_home)
