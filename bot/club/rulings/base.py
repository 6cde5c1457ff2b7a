"""What the rulings on a season share."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import Self

from bot.club.formats import SeasonKind
from bot.club.outcomes import Member, Outcomes
from bot.club.season import Season


@dataclass(frozen=True, kw_only=True)
class SeasonRuling(ABC):
    """An organiser gives the fields that have no default. The others are noted as it is applied."""

    season_id: int
    season_name: tuple[SeasonKind, int] = ("season", 0)  # its kind and number

    @abstractmethod
    def apply(self, season: Season, now: float) -> tuple[Season, Self]:
        """The season as ruled, and the ruling as the log is to keep it."""

    @abstractmethod
    def undo(self, season: Season, now: float) -> Season:
        """The season with this ruling taken back."""

    @abstractmethod
    def touches(self, season: Season) -> list[int]:
        """The places whose holders are told of it."""

    def subjects(self, season: Season) -> set[str]:
        """What it is about. It cannot be undone while a later entry about any of that stands."""
        return {f"place {place}" for place in self.touches(season)}

    def is_overtaken(self, season: Season, outcomes: Outcomes) -> bool:
        """Whether play has gone on in a way that an undo could not take back."""
        return False

    @property
    def people(self) -> tuple[Member, ...]:
        """Everyone whose id it stores."""
        return ()

    def without(self, user_id: int) -> Self:
        """With this person erased."""
        return self
