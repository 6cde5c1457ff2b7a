"""A side's first melds: its richest groups, until they reach the minimum."""

from typing import NamedTuple

import numpy as np

from bot.computer.hard.model.counts import (
    JOKERS,
    Array,
    at_most,
    highest,
    ones,
    spread,
    total,
    wilds_in,
)
from bot.computer.hard.model.player import Player
from bot.engine.cards import JOKER, NATURAL_RANKS, RANK_POINTS, TWO
from bot.engine.melds import MELD_SIZE

_UNIT = 5  # points are counted in fives, to fit a byte
_VALUES = np.array([RANK_POINTS[rank] // _UNIT for rank in NATURAL_RANKS], np.int8)[:, None]
_TWO, _JOKER = RANK_POINTS[TWO] // _UNIT, RANK_POINTS[JOKER] // _UNIT
_MOST_GROUPS = 4
_WILDS_A_GROUP = 2
_MOST_WILDS = 4


class Opening(NamedTuple):
    found: Array
    naturals: Array
    wilds: Array


def find_opening(player: Player, ranks: Array, where: Array, first: Array | None = None) -> Opening:
    """An opening from these naturals and the hand's wilds; `first` marks a rank that it must include."""
    columns = np.flatnonzero(where != 0)
    wilds, jokers = at_most(wilds_in(player.hand)[columns], _MOST_WILDS), player.hand[JOKERS][columns]
    ranks, first = ranks.take(columns, axis=1), None if first is None else first.take(columns, axis=1)
    need = np.full_like(wilds, player.minimum // _UNIT)
    values, pairs = ranks * _VALUES, ones(ranks == 2)
    triples = ones(ranks >= MELD_SIZE)
    chosen, short = np.zeros_like(ranks), np.ones_like(wilds)
    for step in range(_MOST_GROUPS):
        wild_free = ones(total(chosen * pairs) < wilds)
        offers = (values + triples * _TWO) * (triples + pairs * wild_free) * (1 - chosen)
        group = (highest(offers) if first is None or step else first) * short
        chosen += group
        need -= total(values * group)
        usable = np.minimum(wilds, total(chosen) * _WILDS_A_GROUP)
        short = ones(usable * _TWO + np.minimum(usable, jokers) * (_JOKER - _TWO) < need)
        if not short.any():
            break
    placed = chosen * pairs
    for _ in range(_MOST_WILDS):
        used = total(placed)
        more = ones(used * _TWO + np.minimum(used, jokers) * (_JOKER - _TWO) < need) * (1 - short)
        if not more.any():
            break
        placed += highest(ranks * chosen * ones(placed < _WILDS_A_GROUP)) * more
    return Opening(*(spread(part, columns, len(where)) for part in (1 - short, ranks * chosen, placed)))


def lay_opening(player: Player, opening: Opening, where: Array) -> None:
    player.lay_naturals(opening.naturals * where)
    player.lay_wilds(opening.wilds * where)
    player.opened |= where
