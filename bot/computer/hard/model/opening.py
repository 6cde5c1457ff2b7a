"""A side's first melds: its richest groups, until they reach the minimum."""

from typing import NamedTuple

import numpy as np

from bot.computer.hard.model import runs
from bot.computer.hard.model.counts import (
    JOKERS,
    POINT_UNIT,
    RANK_VALUES,
    THREES,
    Array,
    at_most,
    highest,
    ones,
    spread,
    total,
    wilds_in,
)
from bot.computer.hard.model.player import Player
from bot.engine.cards import JOKER, RANK_POINTS, TWO
from bot.engine.melds import MELD_SIZE

_TWO, _JOKER = RANK_POINTS[TWO] // POINT_UNIT, RANK_POINTS[JOKER] // POINT_UNIT
_MOST_GROUPS = 4
_WILDS_A_GROUP = 2
_MOST_WILDS = 4


class Opening(NamedTuple):
    found: Array
    naturals: Array
    wilds: Array


def find_opening(
    player: Player, ranks: Array, where: Array, *, first: Array | None = None, credit: Array | None = None
) -> Opening:
    """An opening from these naturals and the hand's wilds.

    `first` marks a rank that it must include, and `credit` is the value of other cards laid with it.
    """
    columns = np.flatnonzero(where != 0)
    wilds, jokers = at_most(wilds_in(player.hand)[columns], _MOST_WILDS), player.hand[JOKERS][columns]
    ranks, first = ranks.take(columns, axis=1), None if first is None else first.take(columns, axis=1)
    need = np.full_like(wilds, player.minimum // POINT_UNIT)
    if credit is not None:
        need -= credit[columns]
    values, pairs = ranks * RANK_VALUES, ones(ranks == 2)
    triples = ones(ranks >= MELD_SIZE)
    chosen, short = np.zeros_like(ranks), ones(need > 0)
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


def open_from_hand(player: Player, where: Array, keep: int) -> None:
    """Open wherever the hand can, with its sequences first."""
    ranks, spare, credit = player.ranks(), total(player.hand) - keep, None
    if player.rules.sequences:
        bits = runs.longest_held(player.hand)
        in_runs = total(runs.as_counts(bits).reshape(-1, *ranks.shape))
        ranks, spare, credit = ranks - in_runs, spare - total(in_runs), total(in_runs * RANK_VALUES)
    opening = find_opening(player, ranks, where, credit=credit)
    where = opening.found * ones(total(opening.naturals + opening.wilds) <= spare)
    if player.rules.sequences:
        player.runs[0] |= bits * where
        player.lay_kind(slice(THREES), runs.as_counts(bits * where))
    lay_opening(player, opening, where)


def lay_opening(player: Player, opening: Opening, where: Array) -> None:
    player.lay_naturals(opening.naturals * where)
    player.lay_wilds(opening.wilds * where)
    player.opened |= where
