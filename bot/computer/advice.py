"""A move and what speaks for and against it: what a hint and a review show."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from bot.engine.moves import Move
from bot.engine.scoring import ScoreItem
from bot.engine.view import View


@dataclass(frozen=True, slots=True)
class Reason:
    """One fact about a move. The message `reason-<code>` words it, and formats its fields as a refusal's."""

    code: str
    fields: Mapping[str, object] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Advice:
    move: Move
    reasons: tuple[Reason, ...]


@dataclass(frozen=True, slots=True)
class Finding:
    """A decision that could have been better. Each move has at most one reason, which the other lacks."""

    index: int  # among the decisions that were looked at
    view: View
    played: Advice
    better: Advice
    cost: int | None  # in points of lead; None where the game itself was at stake


@dataclass(frozen=True, slots=True)
class Praise:
    """A decision that `expert` agrees with, and that a weaker player would have missed."""

    index: int
    view: View
    played: Advice


@dataclass(frozen=True, slots=True)
class Remarks:
    findings: tuple[Finding, ...] = ()
    praise: Praise | None = None


@dataclass(frozen=True, slots=True)
class Moment:
    seat: int
    turn: int  # which of that seat's turns


@dataclass(frozen=True, slots=True)
class Margin:
    """The line of the score on which a deal's winner gained most."""

    item: ScoreItem
    winners: int
    losers: int
    since: Moment  # from which the winner stayed ahead on that line


@dataclass(frozen=True, slots=True)
class Haul:
    """The cards that each side took from the pile, and the winner's biggest take."""

    winners: int
    losers: int
    biggest: int
    when: Moment


@dataclass(frozen=True, slots=True)
class Story:
    """How one side beat another in a deal. A level deal has no margin."""

    winner: int
    loser: int
    margin: Margin | None = None
    haul: Haul | None = None


@dataclass(frozen=True, slots=True)
class Review:
    deal_number: int
    turns: tuple[int, ...]  # for each decision that was looked at, which of the player's turns it was in
    remarks: Remarks
    side: int  # the player's
    story: Story
