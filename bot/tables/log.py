"""A table's two logs: the public events, and the private records that replay its deals."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal

from bot.engine.events import Event
from bot.engine.notation.position import write_position
from bot.engine.state import Deal

SeatNews = Literal["timed-out", "away", "back", "left", "taken-over", "took-back"]
_IN_ONE_DEAL: tuple[SeatNews, ...] = ("timed-out", "took-back")


@dataclass(frozen=True, slots=True)
class SeatChanged:
    """It names no person, so that forgetting one need not rewrite the log."""

    seat: int
    how: SeatNews
    kind: Literal["seat-changed"] = "seat-changed"


@dataclass(frozen=True, slots=True)
class OnDeal:
    """Where several deals are open at once, says which one the events after it belong to."""

    number: int
    kind: Literal["on-deal"] = "on-deal"


Happening = Event | SeatChanged | OnDeal


@dataclass(frozen=True, slots=True)
class Record:
    """A deal's first position, or a move.

    A line of the kind `on-deal` gives the number of the deal that the next move is in.
    One of the kind `take-back` gives how many of that deal's last moves no longer count.
    """

    kind: str
    text: str = field(repr=False)
    own: bool = False  # the seat's person made the move
    by_computer: bool = False  # with neither, the table made it: a forced pass, or a standing answer


def deal_record(deal: Deal) -> Record:
    return Record("deal", json.dumps(write_position(deal, resolved=True)))


def of_deal(events: Sequence[Happening], number: int) -> tuple[Happening, ...]:
    """Without the events of any deal that was open beside this one. A change of player is in all of them."""
    if not any(isinstance(event, OnDeal) for event in events):
        return tuple(events)
    found, current = [], 0
    for event in events:
        if isinstance(event, OnDeal):
            current = event.number
        elif current == number or (isinstance(event, SeatChanged) and event.how not in _IN_ONE_DEAL):
            found.append(event)
    return tuple(found)
