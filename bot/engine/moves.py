"""Moves are whole, so that no turn is ever left half made."""

from dataclasses import dataclass
from typing import Literal

from bot.engine.cards import Card, Cards


@dataclass(frozen=True, slots=True)
class Lay:
    """Cards from the hand onto the side's meld of this number, counted from 1; None starts a meld."""

    cards: Cards
    target: int | None = None
    kind: Literal["lay"] = "lay"


@dataclass(frozen=True, slots=True)
class Merge:
    source: int
    target: int
    kind: Literal["merge"] = "merge"


Step = Lay | Merge
Steps = tuple[Step, ...]


@dataclass(frozen=True, slots=True)
class Draw:
    kind: Literal["draw"] = "draw"


@dataclass(frozen=True, slots=True)
class Take:
    """The pile's top card joins the first step, which may hold no card of its own."""

    steps: Steps
    kind: Literal["take"] = "take"


@dataclass(frozen=True, slots=True)
class Finish:
    """The rest of the turn. Only going out needs no discard."""

    steps: Steps = ()
    discard: Card | None = None
    kind: Literal["finish"] = "finish"


@dataclass(frozen=True, slots=True)
class Ask:
    finish: Finish
    kind: Literal["ask"] = "ask"


@dataclass(frozen=True, slots=True)
class Answer:
    yes: bool
    kind: Literal["answer"] = "answer"


@dataclass(frozen=True, slots=True)
class Pass:
    kind: Literal["pass"] = "pass"


Move = Draw | Take | Finish | Ask | Answer | Pass
