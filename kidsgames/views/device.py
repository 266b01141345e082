"""A tablet, phone or computer: which one it is, what it has chosen, and what it may see."""

from dataclasses import dataclass, replace
from typing import Self

from kidsgames.app import App
from kidsgames.app.tablets import Admission
from kidsgames.i18n import Language


@dataclass(frozen=True, kw_only=True)
class Device(Admission):
    tablet: str
    """The device's random id."""
    browsers_language: Language
    chosen_language: Language | None = None
    farm_seen: int = 0
    """How far the farm had grown when this device last showed it."""
    own_machine: bool = False
    """Whether this is the computer that runs the server."""

    @property
    def language(self) -> Language:
        return self.chosen_language or self.browsers_language

    @property
    def remembered(self) -> dict[str, str]:
        """What the browser keeps between visits."""
        values = {"language": self.chosen_language, "farm": self.farm_seen}
        return {name: str(value) for name, value in values.items() if value}

    async def admitted(self, app: App) -> Self:
        """The same device, with what a grown-up allows and has chosen just now."""
        admission = await app.tablets.admit(self.tablet, own_machine=self.own_machine)
        return replace(self, **vars(admission))
