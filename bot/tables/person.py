"""What is kept about a person, apart from their seats."""

from dataclasses import dataclass
from math import inf

from bot.tables.timing.quiet_hours import Quiet


@dataclass(frozen=True, slots=True)
class Person:
    user_id: int
    locale: str = ""  # Discord's, as last seen: a scheduled DM has no interaction to ask
    language: str = ""  # their own choice, which goes before it
    text_only: bool = False
    talk: bool = True  # whether they are shown what their tables say
    dm_channel_id: int | None = None
    last_rules: str = ""  # of the last table that they made, as the form for a new one writes them
    zone: str = ""
    quiet_hours: tuple[int, int] | None = None  # minutes after midnight
    away: bool = False  # until they say that they are back
    away_until: float | None = None

    @property
    def back_at(self) -> float:
        """A seat that they are given before this moment starts with a stand-in."""
        return inf if self.away else self.away_until or 0

    @property
    def quiet(self) -> Quiet | None:
        return Quiet(self.zone, *self.quiet_hours) if self.zone and self.quiet_hours else None
