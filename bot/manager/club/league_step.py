"""The margin that is worth a league point under a club's own sheet.

Sheets put it anywhere from 100 to 3,000, and no formula came within a factor of two, so it is measured.
"""

import asyncio
from math import sqrt
from random import Random

from bot.computer import DEFAULT_LEVEL, choose
from bot.engine.game import deal_cards, shuffler
from bot.engine.rules import Rules
from bot.engine.turn import apply

_DEALS = 40
_ONE_IN_TEN = 1.6  # times the root mean square is the margin that one deal in ten exceeds


async def measure_step(rules: Rules) -> int:
    """A tenth of that margin among `normal` players. It gives way to other work after every move."""
    shuffle, squares = shuffler(Random(0)), 0
    for _ in range(_DEALS):
        deal, _ = deal_cards(rules, shuffle(rules), (0, 0), 1)
        while (score := deal.score()) is None:
            deal, _ = apply(deal, choose(deal.view(deal.actor), DEFAULT_LEVEL))
            await asyncio.sleep(0)
        squares += (score.totals[0] - score.totals[1]) ** 2
    return max(10, round(round(_ONE_IN_TEN * sqrt(squares / _DEALS) / 10), -1))
