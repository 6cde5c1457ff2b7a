"""How long a round must be for its games to be finished by their people."""

from math import ceil, hypot, sqrt
from statistics import NormalDist
from typing import NamedTuple

from bot.engine.rules import Rules
from bot.engine.rules.variants import VARIANTS
from bot.engine.rules.variants.variant import Turns
from bot.tables.timing.pace import DAY, HOUR, MINUTE

SECONDS_A_LIVE_TURN = 30
# The wait for someone who looks in twice a day, at any hour. The turn's limit cuts off the longest.
_SLOW_TURN = NormalDist(10.4 * HOUR, 8 * HOUR)
_SHARE_TO_FINISH = 0.9
_LEAST_DEFAULT_MINUTES, _LEAST_DEFAULT_DAYS = 30, 21


class Measures(NamedTuple):
    """Of deals among four `normal` players."""

    step: int  # the margin that is worth a point
    turns: Turns


def plain_measures(rules: Rules) -> Measures:
    """Those of the game with no house rule."""
    return Measures(VARIANTS[rules.game].league_step, VARIANTS[rules.game].league_turns)


def live_seconds(turns: Turns) -> NormalDist:
    return NormalDist(turns.mean, max(1, turns.spread)) * SECONDS_A_LIVE_TURN


def slow_seconds(turns: Turns, deals: int) -> NormalDist:
    """At two visits a day. A match takes as long as its longest deal."""
    longest = turns.mean + turns.spread * NormalDist().inv_cdf(0.5 ** (1 / deals))
    spread = hypot(turns.spread * _SLOW_TURN.mean, sqrt(longest) * _SLOW_TURN.stdev)
    return NormalDist(longest * _SLOW_TURN.mean, spread)


def usual_minutes(turns: Turns) -> int:
    needed = live_seconds(turns).inv_cdf(_SHARE_TO_FINISH) / MINUTE
    return max(_LEAST_DEFAULT_MINUTES, 5 * ceil(needed / 5))


def usual_days(turns: Turns, deals: int) -> int:
    return max(_LEAST_DEFAULT_DAYS, ceil(slow_seconds(turns, deals).inv_cdf(_SHARE_TO_FINISH) / DAY))
