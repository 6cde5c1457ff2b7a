"""A table's public log: the engine's events, and what happens to its seats."""

from dataclasses import dataclass
from typing import Literal

from bot.engine.events import Event

SeatNews = Literal["timed-out", "away", "back", "left", "taken-over"]


@dataclass(frozen=True, slots=True)
class SeatChanged:
    """It names no person, so that forgetting one need not rewrite the log."""

    seat: int
    how: SeatNews
    kind: Literal["seat-changed"] = "seat-changed"


Happening = Event | SeatChanged
