"""A deal among computer players, to see how it goes under a club's own rules.

It holds every hand, so it is not in `bot.computer`; and the worker runs it, so it is not in `bot.manager`.
"""

from itertools import groupby
from typing import NamedTuple

from bot.computer import DEFAULT_LEVEL, choose
from bot.engine.state import Deal
from bot.engine.turn import apply


class Trial(NamedTuple):
    margin: int  # of seats 0 and 2
    turns: int


def play(deal: Deal) -> Trial:
    """Play it to its end."""
    seats = []
    while (score := deal.score()) is None:
        seats.append(deal.turn.seat)
        deal, _ = apply(deal, choose(deal.view(deal.actor), DEFAULT_LEVEL))
    return Trial(score.totals[0] - score.totals[1], len(list(groupby(seats))))
