"""What a side plays for: its lead in the deal, and the change in its chance of winning the game."""

from math import exp, sqrt

from bot.computer.expert.faces import WILD
from bot.computer.expert.position import Position, Setup, SideCounts, table_points
from bot.engine.rules import CANASTA_SIZE

_GAME_WON = 0.5  # in the units of `unit`
_SPREAD = 0.5  # of the totals that one more deal leaves in doubt, likewise
_POINTS_A_DEAL = 1.3


def unit(setup: Setup) -> float:
    """The points that make one unit of reward, so that a deal's lead is near 1 in every game."""
    return 500.0 * (min(setup.packs, 3) + setup.sequences)


def _to_leads(values: list[float], sides: int) -> None:
    """Replace each side's value by its lead over the mean of the others."""
    total = 0.0
    for side in range(sides):
        total += values[side]
    for side in range(sides):
        values[side] -= (total - values[side]) / (sides - 1)


def _melded_wilds(side: SideCounts) -> int:
    """The cards in melds of wilds. Unless each is paid for at first, a player never finds a bolivia."""
    return side.wilds[WILD] + CANASTA_SIZE * side.finished[WILD]


def write_standing(position: Position, bait: int, values: list[float]) -> None:
    """Each side's lead on the table, so that the critic need only learn what is still to come."""
    for side in range(position.setup.sides):
        points = table_points(position.setup, position.sides[side]) + bait * _melded_wilds(
            position.sides[side]
        )
        values[side] = points / unit(position.setup)
    _to_leads(values, position.setup.sides)


def write_rewards(position: Position, scores: list[int], bait: int, values: list[float]) -> None:
    sides = position.setup.sides
    for side in range(sides):
        gain = _winning_chance(position, scores, 1, side) - _winning_chance(position, scores, 0, side)
        points = scores[side] + bait * _melded_wilds(position.sides[side])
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
