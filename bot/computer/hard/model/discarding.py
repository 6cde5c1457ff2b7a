"""The end of a turn: the card that is least use to the hand and to the next player, as `normal` sees it."""

import numpy as np

from bot.computer.hard.model import runs
from bot.computer.hard.model.counts import (
    JOKERS,
    POINT_UNIT,
    RANK_VALUES,
    THREES,
    TWOS,
    Array,
    at_most,
    by_rank,
    by_suit,
    highest_row,
    one_at,
    ones,
    positive,
    total,
    wilds_in,
)
from bot.computer.hard.model.player import Player
from bot.engine.cards import SUITS
from bot.engine.rules import CANASTA_SIZE

# What a card is worth to keep, in points.
_TWO, _JOKER, _BLACK_THREE = 500, 530, -80
_COMPANY = 30
_OWN_GROUP = 80
_UNSEEN_COPY = 5  # a pack
_NEIGHBOUR = 20
_NEAR_OWN_RUN = 80
# What a take is worth to the next player.
_PILE_CARD, _TOP_CARD, _DRAW_FORGONE = 36, 20, 100
_EACH_IN_GROUP, _RUN_END = 18, 200
_MOST_IN_PILE = 12  # beyond this the safest card goes anyway
_CERTAIN_BITS = 6  # chances are in 64ths
_MOST_A_COPY = 6
_CEILING = 2000  # above any cost


def discard(player: Player) -> None:
    batch, hand = player.batch, player.hand
    held = ones(hand > 0)
    costs = np.empty(hand.shape, np.int16)
    in_pile = at_most(total(batch.pile), _MOST_IN_PILE).astype(np.int16)
    stake = in_pile * _PILE_CARD + (_TOP_CARD - _DRAW_FORGONE * player.rules.draw)
    by_suit(costs)[:] = _rank_costs(player, stake)
    if player.rules.sequences:
        _add_run_costs(player, by_suit(costs), stake)
    costs[THREES], costs[TWOS], costs[JOKERS] = _BLACK_THREE, _TWO, _JOKER
    batch.top = highest_row((_CEILING - costs) * held)
    card = one_at(batch.top, len(hand)) * batch.live
    hand -= card
    batch.pile += card
    batch.frozen |= wilds_in(card)
    np.minimum(player.known, player.ranks(), out=player.known)


def _rank_costs(player: Player, stake: Array) -> Array:
    rules, batch, following = player.rules, player.batch, player.following()
    mine, piled = player.ranks(), by_rank(batch.pile)
    unseen = len(SUITS) * rules.packs - mine - piled - total(batch.sizes - batch.wilds) - following.known
    free = following.opened * (1 - batch.frozen)
    melded, unfinished = ones(following.sizes > 0), ones(following.sizes < CANASTA_SIZE)
    fits = melded * free if rules.take_onto_canasta else melded * free * unfinished
    certain = fits | ones(following.known >= 2)
    # The chance of a pair grows about in step with the copies left and with the size of the hand.
    copies = positive(unseen + 2 * following.known - ones(piled > 0) + (free * rules.take_with_wild - 1))
    each_copy = at_most(total(following.hand) // 2, _MOST_A_COPY)
    chance = copies * each_copy * (1 - (melded | certain)) + certain * 2**_CERTAIN_BITS
    worth = (mine - 1) * np.int16(_COMPANY)
    worth += ones(player.sizes > 0) * ones(player.sizes < CANASTA_SIZE) * _OWN_GROUP
    worth += unseen * (_UNSEEN_COPY // rules.packs) + RANK_VALUES * POINT_UNIT * (1 - player.opened)
    worth += following.sizes * (fits * unfinished * _EACH_IN_GROUP)
    costs: Array = worth + (chance * stake >> _CERTAIN_BITS)
    return costs


def _add_run_costs(player: Player, costs: Array, stake: Array) -> None:
    following, counts = player.following(), by_suit(player.hand)
    held, worth = ones(counts > 0), np.zeros_like(counts)
    worth[:, 1:] += held[:, :-1]
    worth[:, :-1] += held[:, 1:]
    near = runs.wanted(player.runs | runs.ends(player.runs))
    worth = worth * _NEIGHBOUR + runs.as_counts(near).reshape(costs.shape) * _NEAR_OWN_RUN
    costs += worth * ones(counts == 1)
    given = runs.as_counts(runs.wanted(following.runs)).reshape(costs.shape)
    costs += given * ((stake + _RUN_END) * (1 - player.batch.frozen))
