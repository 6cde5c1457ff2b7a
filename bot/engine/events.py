"""What happened, in public facts only: any event may be shown to anyone."""

from dataclasses import dataclass
from typing import Literal

from bot.engine.cards import Card, Cards
from bot.engine.melds import Meld
from bot.engine.scoring import DealScore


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
class Drew:
    seat: int
    count: int
    kind: Literal["drew"] = "drew"


@dataclass(frozen=True, slots=True)
class RedThrees:
    seat: int
    cards: Cards
    kind: Literal["red-threes"] = "red-threes"


@dataclass(frozen=True, slots=True)
class Took:
    seat: int
    pile: Cards
    kind: Literal["took"] = "took"


@dataclass(frozen=True, slots=True)
class Melded:
    seat: int
    cards: Cards  # none for a merge
    meld: Meld  # as it stands afterwards
    completed: bool
    kind: Literal["melded"] = "melded"


@dataclass(frozen=True, slots=True)
class Discarded:
    seat: int
    card: Card
    froze: bool
    kind: Literal["discarded"] = "discarded"


@dataclass(frozen=True, slots=True)
class PickedUpFoot:
    seat: int
    kind: Literal["foot"] = "foot"


@dataclass(frozen=True, slots=True)
class Asked:
    seat: int
    kind: Literal["asked"] = "asked"


@dataclass(frozen=True, slots=True)
class Answered:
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
class Scored:
    score: DealScore
    kind: Literal["scored"] = "scored"
    showdown: Showdown | None = None  # snapshot format 1 has none


Event = Cut | Dealt | Drew | RedThrees | Took | Melded | Discarded | Asked | Answered | Scored | PickedUpFoot
