"""What happened, in public facts only: any event may be shown to anyone."""

from dataclasses import dataclass
from typing import Literal

from bot.engine.cards import Card, Cards
from bot.engine.melds import Meld
from bot.engine.scoring import DealScore


@dataclass(frozen=True, slots=True, kw_only=True)
class MoveEvent:
    """What a move brought about. The engine does not know who chose the move, so a table fills that in."""

    by_computer: bool = False


@dataclass(frozen=True, slots=True)
class Cut:
    cards: tuple[Cards, ...]  # each seat's draws; a later one broke a tie
    kind: Literal["cut"] = "cut"


@dataclass(frozen=True, slots=True)
class Dealt:
    number: int
    dealer: int
    pile: Cards
    kind: Literal["dealt"] = "dealt"


@dataclass(frozen=True, slots=True)
class Drew(MoveEvent):
    seat: int
    count: int
    kind: Literal["drew"] = "drew"


@dataclass(frozen=True, slots=True)
class RedThrees(MoveEvent):
    seat: int
    cards: Cards
    kind: Literal["red-threes"] = "red-threes"


@dataclass(frozen=True, slots=True)
class Took(MoveEvent):
    seat: int
    pile: Cards
    kind: Literal["took"] = "took"


@dataclass(frozen=True, slots=True)
class Melded(MoveEvent):
    seat: int
    cards: Cards  # none for a merge
    meld: Meld  # as it stands afterwards
    completed: bool
    kind: Literal["melded"] = "melded"


@dataclass(frozen=True, slots=True)
class Discarded(MoveEvent):
    seat: int
    card: Card
    froze: bool
    kind: Literal["discarded"] = "discarded"


@dataclass(frozen=True, slots=True)
class PickedUpFoot(MoveEvent):
    seat: int
    kind: Literal["foot"] = "foot"


@dataclass(frozen=True, slots=True)
class Asked(MoveEvent):
    seat: int
    kind: Literal["asked"] = "asked"


@dataclass(frozen=True, slots=True)
class Answered(MoveEvent):
    seat: int
    yes: bool
    kind: Literal["answered"] = "answered"


@dataclass(frozen=True, slots=True)
class Showdown:
    """A deal as it lay when it ended. Its hands are no longer secret, since the next is shuffled afresh."""

    melds: tuple[tuple[Meld, ...], ...]
    red_threes: tuple[Cards, ...]
    hands: tuple[Cards, ...]
    pile: Cards
    stock_size: int
    feet: tuple[Cards, ...] = ()


@dataclass(frozen=True, slots=True)
class Scored(MoveEvent):
    score: DealScore
    kind: Literal["scored"] = "scored"
    showdown: Showdown | None = None  # snapshot format 1 has none


Event = Cut | Dealt | Drew | RedThrees | Took | Melded | Discarded | Asked | Answered | Scored | PickedUpFoot
