"""The tables that self-play sits at: sizes, house rules, and how far each game has come."""

from dataclasses import replace
from random import Random

import numpy as np

from bot.computer.expert.position import MOST_SIDES
from bot.computer.expert.reading import setup_of
from bot.engine.rules import House, Rules
from bot.engine.rules.variants import VARIANTS, random_house, rules_for
from training.recipe import TrainingRecipe
from training.records import Array, dtype_of, record_of
from training.simulator import Start

_HOUSE_RULED = 0.08  # in a game with no ready-made sheets
_ONE_DEAL = 0.06  # as a league game is
_ASKING = 0.7  # a player must not come to count on a partner's no
_LOWEST_TOTAL = -300


def start_of(rules: Rules, totals: tuple[int, ...], number: int, *, asks: bool = True) -> Start:
    padding = [0] * (MOST_SIDES - rules.sides)
    minimums = [rules.minimum(total, number) for total in totals]
    return Start(
        setup_of(rules, number), [*totals, *padding], minimums + padding, (number - 1) % rules.players, asks
    )


def as_records(starts: list[Start]) -> Array:
    return np.array([record_of(start) for start in starts], dtype_of(Start()))


def mixed_starts(recipe: TrainingRecipe, count: int) -> Array:
    """Starts at every table size and under many rules, in the recipe's shares."""
    game, random = recipe.game, Random(recipe.seed)
    others = [rules.players for rules in VARIANTS[game].tables if rules.players != recipe.players]
    starts = []
    for index in range(count):
        players = recipe.players if random.random() < recipe.players_share else random.choice(others)
        house = _house(recipe, players, random)
        rules = rules_for(game, players, replace(house, deals=1) if random.random() < _ONE_DEAL else house)
        start = _in_mid_game(rules, random, asks=random.random() < _ASKING)
        starts.append(replace(start, wary=index < recipe.wary * count))
    return as_records(starts)


def _house(recipe: TrainingRecipe, players: int, random: Random) -> House:
    sheets = list(VARIANTS[recipe.game].sheets.values())
    if random.random() < (1 - recipe.ready_made if sheets else _HOUSE_RULED):
        return random_house(recipe.game, players, random)
    return random.choice(sheets or [House()])


def plain_starts(rules: Rules, count: int, random: Random) -> Array:
    return as_records([replace(_in_mid_game(rules, random, asks=True), wary=True) for _ in range(count)])


def _in_mid_game(rules: Rules, random: Random, *, asks: bool) -> Start:
    number = 1 + random.randrange(rules.deals or rules.players)
    highest = rules.target or 1500 * number
    first = rules.deals is not None and number == 1
    totals = tuple(0 if first else random.randrange(_LOWEST_TOTAL, highest, 5) for _ in range(rules.sides))
    return start_of(rules, totals, number, asks=asks)
