"""What the network is told of a Hand and Foot sheet: its rules, its prices, and the books still needed.

The other games' networks have weights of zero for these. Any change here needs new weights.
"""

from math import sqrt

from bot.computer.expert.faces import RANKS, SEVENS, WILD
from bot.computer.expert.features import Feature, Features, both, doublings, flag, upto
from bot.computer.expert.position import (
    DRAWING,
    Position,
    Scratch,
    Setup,
    SideCounts,
    bolivias_lacking,
    canastas_lacking,
    clean_lacking,
    cost_of_threes,
    is_too_full,
    side_of,
)
from bot.computer.expert.step_features import rank_in
from bot.computer.expert.survey import next_seat

_CARDS_OF_A_BOOK = 100  # about what they count, which keeps a ratio of prices finite


def _price(points: int) -> Feature:
    return doublings(points // 100, 6)


def _cost(points: int) -> Feature:
    return doublings(points // 50, 5)


def _ratio(price: int, other: int) -> Feature:
    """One book's price against another's: 0 under half of it, 1 less than it, and so on by doublings."""
    return doublings(2 * (price + _CARDS_OF_A_BOOK) // (other + _CARDS_OF_A_BOOK), 5)


def _where(applies: bool, feature: Feature) -> Feature:
    """The feature, with one more value for a table that it says nothing of."""
    return (feature[0] + 1 if applies else 0), feature[1] + 1


def _wild_price(setup: Setup) -> Feature:
    """What a wild book pays, against the dirty books that its wilds could finish."""
    return _where(setup.wild_melds > 0, _ratio(setup.bolivia_bonus, setup.mixed_bonus))


def _wild_need(position: Position) -> Feature:
    """Whether the side still needs a wild book, and the wilds at hand for one."""
    ours, hand = side_of(position, position.actor), position.seats[position.actor].hand
    at_hand = upto(ours.wilds[WILD] + hand.kinds[WILD], 7)
    return _where(
        position.setup.wild_melds > 0, both(flag(bolivias_lacking(position.setup, ours) > 0), at_hand)
    )


def _books_lacking(setup: Setup, side: SideCounts) -> Features:
    return (
        both(upto(clean_lacking(setup, side), 3), upto(setup.dirty - side.dirty, 3)),
        both(upto(bolivias_lacking(setup, side), 2), upto(setup.sevens - side.sevens, 2)),
        upto(canastas_lacking(setup, side), 8),
    )


def sheet_rank_features(position: Position, rank: int) -> Features:
    setup = position.setup
    ours, theirs = side_of(position, position.actor), side_of(position, next_seat(position))
    prize = upto(5 if ours.sevens < setup.sevens else _ratio(setup.sevens_bonus, setup.natural_bonus)[0], 5)
    full = both(flag(is_too_full(setup, ours, rank)), flag(is_too_full(setup, theirs, rank)))
    return (
        _where(rank == SEVENS and setup.sevens_bonus > 0, both(prize, flag(ours.wilds[rank] > 0))),
        _where(setup.closed_books > 0, both(full, flag(ours.finished[rank] > 0))),
    )


def sheet_table_features(position: Position) -> Features:
    setup, seat = position.setup, position.seats[position.actor]
    ours, theirs = side_of(position, position.actor), side_of(position, next_seat(position))
    rules = (
        upto(setup.sides - 2, 4),
        upto(setup.draw - 1, 2),
        doublings(setup.take_limit, 5),
        _where(setup.open_first > 0, both(flag(ours.owed > 0), flag(theirs.owed > 0))),
        both(flag(setup.closed_books > 0), flag(setup.last_discard > 0)),
        both(upto(setup.max_wilds - 2, 1), flag(setup.as_many_wilds > 0)),
        _ratio(setup.natural_bonus, setup.mixed_bonus),
        _price(setup.out_bonus),
        _wild_price(setup),
        _wild_need(position),
        both(_cost(setup.red_three_cost + setup.black_three_in_hand), flag(seat.foot > 0)),
        _cost(cost_of_threes(setup, seat.hand.kinds)),
    )
    return rules + _books_lacking(setup, ours) + _books_lacking(setup, theirs)


def sheet_amounts(position: Position, scratch: Scratch) -> tuple[float, ...]:
    setup, hand = position.setup, position.seats[position.actor].hand
    return (
        sqrt(setup.natural_bonus / 1000),
        sqrt(setup.mixed_bonus / 1000),
        sqrt(setup.out_bonus / 1000),
        sqrt(setup.wild_melds * setup.bolivia_bonus / 1000),
        sqrt(setup.sevens_bonus / 1000),
        sqrt((setup.red_three_cost + setup.black_three_in_hand) / 500),
        sqrt(cost_of_threes(setup, hand.kinds) / 500),
        sqrt(cost_of_threes(setup, scratch.buried) / 500),
    )


def sheet_step_features(position: Position, scratch: Scratch, step: int) -> Features:
    setup, seat, ours = position.setup, position.seats[position.actor], side_of(position, position.actor)
    rank = rank_in(step)
    dirty = flag(rank < RANKS and ours.wilds[rank] > 0)
    needs = both(upto(clean_lacking(setup, ours), 2), upto(setup.dirty - ours.dirty, 2))
    threes = scratch.buried if position.phase == DRAWING else seat.hand.kinds
    return (
        _wild_price(setup),
        _wild_need(position),
        both(_ratio(setup.natural_bonus, setup.mixed_bonus), dirty),
        both(needs, dirty),
        _cost(cost_of_threes(setup, threes)),
    )
