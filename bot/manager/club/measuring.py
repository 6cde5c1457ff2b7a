"""What a league point is worth under a club's own rules, and how many turns a deal takes.

Sheets put the step anywhere from 100 to 3,000, and no formula came within a factor of two, so it is measured.
"""

from dataclasses import replace
from math import sqrt
from random import Random
from statistics import mean, stdev

from cachetools import LRUCache

from bot import trial
from bot.club.club import one_deal
from bot.club.lengths import Measures, plain_measures
from bot.computer.worker import in_the_background
from bot.engine.game import deal_cards, shuffler
from bot.engine.rules import Rules
from bot.engine.rules.options import House
from bot.engine.rules.variants import VARIANTS
from bot.engine.rules.variants.variant import Turns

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
    """The deals take seconds, so the worker plays them."""
    shuffle, trials = shuffler(Random(0)), []
    for _ in range(deals):
        deal, _ = deal_cards(rules, shuffle(rules), (0, 0), 1)
        trials.append(await in_the_background(trial.play, deal))
    squares, turns = sum(each.margin**2 for each in trials), [each.turns for each in trials]
    step = max(10, round(round(_ONE_IN_TEN * sqrt(squares / deals) / 10), -1))
    return Measures(step, Turns(mean(turns), stdev(turns)))
