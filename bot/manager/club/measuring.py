"""What a league point is worth under a club's own rules, and how many turns a deal takes.

Sheets put the step anywhere from 100 to 3,000, and no formula came within a factor of two, so it is measured.
"""

import asyncio
from dataclasses import replace
from itertools import groupby
from math import sqrt
from random import Random
from statistics import mean, stdev

from cachetools import LRUCache

from bot.club.club import one_deal
from bot.club.lengths import Measures, plain_measures
from bot.computer import DEFAULT_LEVEL, choose
from bot.engine.game import deal_cards, shuffler
from bot.engine.rules import Rules
from bot.engine.rules.options import House
from bot.engine.rules.variants import VARIANTS
from bot.engine.rules.variants.variant import Turns
from bot.engine.turn import apply

_DEALS = 40
_ONE_IN_TEN = 1.6  # times the root mean square is the margin that one deal in ten exceeds
_MEASURED: LRUCache[Rules, Measures] = LRUCache(32)


async def measures_of(rules: Rules) -> Measures:
    """For the rules of one deal. Only a game that is played by sheets gets a step of its own."""
    rules, plain = replace(rules, sheet="", deals=1, at_once=False), plain_measures(rules)
    if rules == one_deal(rules.game, House()):
        return plain
    if (found := _MEASURED.get(rules)) is None:
        found = _MEASURED[rules] = await measure(rules)
    return found if VARIANTS[rules.game].sheets else found._replace(step=plain.step)


async def measure(rules: Rules, deals: int = _DEALS) -> Measures:
    """It gives way to other work after every move."""
    shuffle, squares, turns = shuffler(Random(0)), 0, list[int]()
    for _ in range(deals):
        deal, _ = deal_cards(rules, shuffle(rules), (0, 0), 1)
        seats = []
        while (score := deal.score()) is None:
            seats.append(deal.turn.seat)
            deal, _ = apply(deal, choose(deal.view(deal.actor), DEFAULT_LEVEL))
            await asyncio.sleep(0)
        squares += (score.totals[0] - score.totals[1]) ** 2
        turns.append(len(list(groupby(seats))))
    step = max(10, round(round(_ONE_IN_TEN * sqrt(squares / deals) / 10), -1))
    return Measures(step, Turns(mean(turns), stdev(turns)))
