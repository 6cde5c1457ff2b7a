"""What a side plays for: its lead in the deal, and the change in its chance of winning the game."""

from math import exp, sqrt

from bot.computer.expert.faces import WILD
from bot.computer.expert.position import Position, Setup, SideCounts, table_points
from bot.engine.rules import CANASTA_SIZE

_GAME_WON = 0.5  # in the units of `unit`
_SPREAD = 0.5  # of the totals that one more deal leaves in doubt, likewise
_POINTS_A_DEAL = 1.3
_USUAL_PRICES = 1450  # `_prices` of Hand and Foot with no sheet, to the nearest fifty
_BOLIVIA = 2500  # the bonus at which bait is paid in full


def unit(setup: Setup) -> float:
    """The points that make one unit of reward, so that a deal's lead is near 1 in every game and sheet."""
    points = 500.0 * (min(setup.packs, 3) + setup.sequences)
    return points * _prices(setup) / _USUAL_PRICES if setup.foot_size else points


def _prices(setup: Setup) -> float:
    """The sheet's prices, each weighted by about how far it moves a deal's lead. 600 is for the cards."""
    books = setup.natural_bonus + setup.mixed_bonus
    rarer = setup.out_bonus + setup.sevens_bonus + setup.wild_melds * setup.bolivia_bonus
    return 600 + books + 0.3 * rarer + 0.6 * (setup.red_three_cost + setup.black_three_in_hand)


def _to_leads(values: list[float], sides: int) -> None:
    """Replace each side's value by its lead over the mean of the others."""
    total = 0.0
    for side in range(sides):
        total += values[side]
    for side in range(sides):
        values[side] -= (total - values[side]) / (sides - 1)


def _baited(setup: Setup, side: SideCounts, bait: int) -> float:
    """The bait for cards in melds of wilds. Unless each is paid for at first, a bolivia is never found."""
    return bait * (side.wilds[WILD] + CANASTA_SIZE * side.finished[WILD]) * setup.bolivia_bonus / _BOLIVIA


def write_standing(position: Position, bait: int, values: list[float]) -> None:
    """Each side's lead on the table, so that the critic need only learn what is still to come."""
    setup = position.setup
    for side in range(setup.sides):
        points = table_points(setup, position.sides[side]) + _baited(setup, position.sides[side], bait)
        values[side] = points / unit(setup)
    _to_leads(values, setup.sides)


def write_rewards(position: Position, scores: list[int], bait: int, values: list[float]) -> None:
    sides = position.setup.sides
    for side in range(sides):
        gain = _winning_chance(position, scores, 1, side) - _winning_chance(position, scores, 0, side)
        points = scores[side] + _baited(position.setup, position.sides[side], bait)
        values[side] = points / unit(position.setup) + _GAME_WON * gain * (sides - 1) / sides
    _to_leads(values, sides)


def _winning_chance(position: Position, scores: list[int], counted: int, side: int) -> float:
    """The side's chance of winning the game: before the deal, or with its scores `counted`."""
    setup, highest = position.setup, -1_000_000
    for each in range(setup.sides):
        highest = max(highest, position.sides[each].total + counted * scores[each])
    deals = min(setup.deals_left + 1.0 - counted, (setup.target - highest) / unit(setup) / _POINTS_A_DEAL)
    spread = _SPREAD * unit(setup) * sqrt(deals + 0.5) if deals > 0 else 1.0
    own = every = 0.0
    for each in range(setup.sides):
        weight = exp((position.sides[each].total + counted * scores[each] - highest) / spread)
        every += weight
        own += weight * (each == side)
    return own / every
