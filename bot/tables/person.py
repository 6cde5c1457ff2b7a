"""What is kept about a person, apart from their seats."""

from dataclasses import dataclass

from bot.tables.timing.quiet_hours import Quiet


@dataclass(frozen=True, slots=True)
class Person:
    user_id: int
    locale: str = ""  # Discord's, as last seen: a scheduled DM has no interaction to ask
    language: str = ""  # their own choice, which goes before it
    text_only: bool = False
    dm_channel_id: int | None = None
    zone: str = ""
    quiet_hours: tuple[int, int] | None = None  # minutes after midnight
    away_until: float | None = None  # a seat that they are given before then starts with a stand-in

    @property
    def quiet(self) -> Quiet | None:
        return Quiet(self.zone, *self.quiet_hours) if self.zone and self.quiet_hours else None
