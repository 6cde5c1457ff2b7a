"""What organisers' rulings have changed in a season's games and points."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from bot.club.draw import Fixture
from bot.club.outcomes import Outcomes

DecisionKind = Literal["void", "replay", "result", "walkover"]


class Decision(NamedTuple):
    """What is to count for a game of a draw. Only one does, so no game counts twice."""

    fixture: int  # that game's number
    kind: DecisionKind
    value: int = (
        0  # the replay's number; the margin of seats 0 and 2; or 1 if they have the walkover, else -1
    )


class Replay(NamedTuple):
    game: Fixture
    asked_at: float


class Adjustment(NamedTuple):
    place: int
    points: int


@dataclass(frozen=True, slots=True, kw_only=True)
class Amendments:
    decisions: tuple[Decision, ...] = ()  # those that stand, in the order that they were made
    replays: tuple[Replay, ...] = ()  # all that were ever ordered
    adjustments: tuple[Adjustment, ...] = ()
    count: int = 0  # of the season's entries in the log
    tables_behind: bool = False  # its open tables are still to follow the latest of them
    handovers: tuple[int, ...] = ()  # places whose seats at those tables are still to change hands

    @property
    def latest(self) -> dict[int, Decision]:
        """By fixture."""
        return {each.fixture: each for each in self.decisions}

    @property
    def wanted_replays(self) -> set[int]:
        return {each.value for each in self.latest.values() if each.kind == "replay"}

    def in_force(self, outcomes: Outcomes) -> dict[int, Decision]:
        """The latest for each fixture, passing over a replay until someone has moved in it."""
        return {
            each.fixture: each
            for each in self.decisions
            if each.kind != "replay" or (each.value in outcomes and outcomes[each.value].touched)
        }
