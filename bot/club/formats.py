"""The kinds of season, as data: how a round is drawn, how it is scored, and when it is played."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import partial
from random import Random
from typing import Literal

from bot.club.draw import POD, DrawInput, Pod, Seating, draw_pods, games_of
from bot.club.pairing import draw_pairs, draw_tables, game_of
from bot.tables.timing.pace import DAY, MINUTE, PaceName

SeasonKind = Literal["season", "evening"]  # a server has one of each at a time
Partners = Literal["changing", "fixed"]
SOON = 2  # the key of the notice that a round is coming; the others warn of a deadline
HALF_TIME = 4  # that one goes only to those who are slow


@dataclass(frozen=True, slots=True, kw_only=True)
class Timing:
    pace: PaceName
    missed_turns: int  # in a row, after which a stand-in keeps the seat
    notices: Mapping[int, float]  # how long before a round's end each goes, by the key that `told` stores
    check_in: float = 0  # how long before the start; with none, entry is enough
    rest: float | None = None  # between a round's last game and the next round; None waits for the date
    seconds_a_letter: float = 0


@dataclass(frozen=True, slots=True, kw_only=True)
class Format:
    draw: Callable[[DrawInput, Random], tuple[Pod, ...]]
    games_of: Callable[[Pod], list[Seating]] = game_of
    in_pairs: bool = False
    fewest: int = 1  # teams, for a round to be played
    drops_worst: bool = False
    timing: Timing


_OVER_WEEKS = Timing(
    pace="daily",
    missed_turns=2,
    notices={3: 3 * DAY, SOON: 2 * DAY, 1: DAY},
    seconds_a_letter=1,  # so that a large field's letters hold up no turn's call
)
_IN_ONE_SITTING = Timing(
    pace="live",
    missed_turns=1,
    notices={SOON: 30 * MINUTE, 1: 5 * MINUTE},
    check_in=30 * MINUTE,
    rest=2 * MINUTE,
)
_PAIRS = Format(draw=draw_pairs, in_pairs=True, fewest=2, timing=_OVER_WEEKS)

FORMATS: dict[tuple[SeasonKind, Partners], Format] = {
    ("season", "changing"): Format(
        draw=draw_pods,
        games_of=games_of,
        fewest=POD,
        drops_worst=True,
        timing=_OVER_WEEKS,
    ),
    ("season", "fixed"): _PAIRS,
    ("evening", "changing"): Format(
        draw=draw_tables,
        drops_worst=True,
        timing=_IN_ONE_SITTING,
    ),
    ("evening", "fixed"): replace(
        _PAIRS, draw=partial(draw_pairs, byes=False), fewest=1, timing=_IN_ONE_SITTING
    ),
}
