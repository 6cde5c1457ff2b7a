"""Ways that the cards a seat cannot see may lie."""

from collections import Counter
from typing import NamedTuple

import numpy as np

from bot.computer.hard.model import runs
from bot.computer.hard.model.batch import Batch
from bot.computer.hard.model.counts import (
    JOKERS,
    NO_CARD,
    THREES,
    TWOS,
    Array,
    by_rank,
    by_suit,
    counted,
    kinds_of,
)
from bot.computer.hard.model.stock import Stock
from bot.engine.cards import Card, full_deck
from bot.engine.view import View

# How likely each is to be in a hand that has had a turn, against any other card; from deals of `normal`.
_WILD_ODDS = 0.45
_BLACK_THREE_ODDS = 0.1
_FITS_OWN_MELD_ODDS = 0.1
_OTHERS_GROUP_ODDS = 1.2
_PILE_ODDS = (1.0, 0.75, 0.45)  # by the copies of its rank in the pile


class Sample(NamedTuple):
    hands: Array  # by seat, kind and deal; the viewer's is empty
    stock: Stock


def unseen_cards(view: View) -> list[Card] | None:
    """The stock and the hidden part of the other hands; None if the position is not made of whole packs."""
    board = view.board
    others = [seat for seat in range(view.rules.players) if seat != view.seat]
    left = Counter(full_deck(view.rules.packs))
    left.subtract(card for side in board.melds for meld in side for card in meld.cards)
    for cards in (view.hand, board.pile, *board.red_threes, *(board.known[seat] for seat in others)):
        left.subtract(cards)
    hidden = [board.hand_sizes[seat] - len(board.known[seat]) for seat in others]
    threes = sum(count for card, count in left.items() if card.red_three)
    if min(*left.values(), *hidden, board.stock_size - threes) < 0:
        return None
    return list(left.elements()) if left.total() == board.stock_size + sum(hidden) else None


def sample(view: View, unseen: list[Card], deals: int, random: np.random.Generator) -> Sample:
    rules, board, kinds = view.rules, view.board, kinds_of(view.rules)
    left = np.tile(np.arange(kinds).repeat(counted(rules, unseen)), (deals, 1))
    each_deal = np.arange(deals)[:, None]
    hands = np.zeros((rules.players, kinds, deals), np.int8)
    for seat in range(rules.players):
        if seat == view.seat:
            continue
        hidden = board.hand_sizes[seat] - len(board.known[seat])
        # The first few to arrive in a race of exponentials are a weighted draw without replacement.
        arrivals = random.standard_exponential(left.shape, np.float32) / _odds(view, seat)[left]
        left = left.take(arrivals.argsort(axis=1) + each_deal * left.shape[1])
        held = np.bincount((left[:, :hidden] * deals + each_deal).ravel(), minlength=kinds * deals)
        hands[seat] = held.reshape(kinds, deals) + counted(rules, board.known[seat])[:, None]
        left = left[:, hidden:]
    return Sample(hands, _shuffled(left, board.stock_size, random))


def _shuffled(left: Array, size: int, random: np.random.Generator) -> Stock:
    """A stock of each row's cards, made up to this size with red threes."""
    deals, length = left.shape
    kinds = np.full((length + 1, deals), NO_CARD, np.int8)
    kinds[:length] = random.permuted(left, axis=1).T
    red_threes = np.zeros_like(kinds)
    for places in random.integers(length + 1, size=(size - length, deals)):
        red_threes[places, np.arange(deals)] += 1
    last_threes = red_threes[length].copy()
    red_threes[length] = 0
    return Stock(kinds, red_threes, last_threes, np.full(deals, length, np.int16))


def _odds(view: View, seat: int) -> Array:
    """Players shed black threes, lay what fits their melds, and hold back what fits other sides'."""
    rules, board, side = view.rules, view.board, view.rules.side_of(seat)
    odds = np.ones(kinds_of(rules), np.float32)
    if len(board.pile) < rules.players and not any(board.melds):
        return odds
    table = Batch.of(view)
    ranks = np.take(_PILE_ODDS, by_rank(table.pile), mode="clip")
    ranks[table.sizes.any(axis=0)] = _OTHERS_GROUP_ODDS
    naturals = by_suit(odds[:, None])
    naturals[:] = ranks
    if seat in board.melded:
        naturals[:, table.sizes[side] > 0] = _FITS_OWN_MELD_ODDS
        if rules.sequences:
            odds[np.flatnonzero(runs.as_counts(runs.wanted(table.runs[side])))] = _FITS_OWN_MELD_ODDS
    odds[[THREES, TWOS, JOKERS]] = _BLACK_THREE_ODDS, _WILD_ODDS, _WILD_ODDS
    return odds
