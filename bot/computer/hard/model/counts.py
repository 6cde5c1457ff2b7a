"""Cards as counts: a row for each kind of card and a column for each deal."""

from collections.abc import Iterable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from bot.engine import cards
from bot.engine.cards import FOUR, NATURAL_RANKS, RANK_POINTS, SUITS, Card
from bot.engine.rules import Rules

Array = NDArray[Any]

RANKS = len(NATURAL_RANKS)
# The naturals come first, a suit at a time where suits matter. These rows follow them.
_OTHER_RANKS = (cards.THREE, cards.TWO, cards.JOKER)
THREES, TWOS, JOKERS = -3, -2, -1
NO_CARD = -1
POINT_UNIT = 5  # card values are counted in fives, to fit a byte
RANK_VALUES = np.array([RANK_POINTS[rank] // POINT_UNIT for rank in NATURAL_RANKS], np.int8)[:, None]
ROWS = np.arange(len(SUITS) * RANKS + len(_OTHER_RANKS), dtype=np.int8)[:, None]


def suits_of(rules: Rules) -> int:
    return len(SUITS) if rules.suits_matter else 1


def kinds_of(rules: Rules) -> int:
    return suits_of(rules) * RANKS + len(_OTHER_RANKS)


def kind_of(rules: Rules, card: Card) -> int:
    if not card.natural:
        return suits_of(rules) * RANKS + _OTHER_RANKS.index(card.rank)
    return card.rank - FOUR + (RANKS * SUITS.index(card.suit) if rules.suits_matter else 0)


def kind_points(rules: Rules) -> Array:
    ranks = [*NATURAL_RANKS] * suits_of(rules) + [*_OTHER_RANKS]
    return np.array([RANK_POINTS[rank] for rank in ranks], np.int16)[:, None]


def counted(rules: Rules, held: Iterable[Card]) -> Array:
    """The count of each kind, leaving out red threes."""
    kinds = [kind_of(rules, card) for card in held if not card.red_three]
    return np.bincount(np.array(kinds, np.intp), minlength=kinds_of(rules)).astype(np.int8)


def ones(truths: Array) -> Array:
    """Truths as 1 and 0. Multiplying by these is many times faster than `where` or a mask."""
    return truths.view(np.int8)


def total(counts: Array) -> Array:
    summed: Array = np.add.reduce(counts, axis=0, dtype=counts.dtype)
    return summed


def at_most(counts: Array, most: int) -> Array:
    """Several times faster than `minimum` with a plain number."""
    capped: Array = np.minimum(counts, np.full(counts.shape[-1], most, counts.dtype))
    return capped


def positive(counts: Array) -> Array:
    kept: Array = counts * ones(counts > 0)
    return kept


def one_at(rows: Array, height: int) -> Array:
    """A 1 in each column, in the row named for it; none for a row out of range."""
    return ones(ROWS[:height] == rows)


def highest_row(scores: Array) -> Array:
    """Each column's first row with its highest score; out of range if all are zero. None is negative."""
    height = len(scores)
    most = scores.max(axis=0)
    best = ones(scores == most + ones(most == 0))
    rows: Array = height - (best * (height - ROWS[:height])).max(axis=0)
    return rows


def highest(scores: Array) -> Array:
    return one_at(highest_row(scores), len(scores))


def spread(counts: Array, columns: Array, width: int) -> Array:
    """Counts that were worked out for a few columns, with zeros for the rest."""
    whole = np.zeros((*counts.shape[:-1], width), counts.dtype)
    whole[..., columns] = counts
    return whole


def by_suit(counts: Array) -> Array:
    """The naturals by suit, rank and deal, sharing their memory with `counts`."""
    return counts[:THREES].reshape(-1, RANKS, counts.shape[-1])


def by_rank(counts: Array) -> Array:
    return total(by_suit(counts))


def wilds_in(counts: Array) -> Array:
    wilds: Array = counts[TWOS] + counts[JOKERS]
    return wilds
