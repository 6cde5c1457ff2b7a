"""The end of a turn: the card that is least use to the hand and to the next player."""

from bot.computer.hard.model import runs
from bot.computer.hard.model.counts import (
    JOKERS,
    THREES,
    TWOS,
    Array,
    at_most,
    by_rank,
    by_suit,
    highest_row,
    one_at,
    ones,
    total,
    wilds_in,
)
from bot.computer.hard.model.player import Player
from bot.engine.rules import CANASTA_SIZE

# How gladly a card is thrown. Every sum stays between 1 and 127.
_BLACK_THREE, _NATURAL, _TWO, _JOKER = 127, 100, 2, 1
_EACH_HELD = 8
_EACH_SEEN = 2
_OWN_GROUP = 12
_EACH_NEIGHBOUR = 4
_EACH_CARD_GIVEN = 3
_MOST_HELD, _MOST_SEEN, _MOST_GIVEN = 3, 6, 12


def discard(player: Player) -> None:
    rules, batch, hand = player.rules, player.batch, player.hand
    following = (player.side + 1) % rules.sides
    theirs = batch.sizes[following]
    fits = ones(theirs > 0)
    if not rules.take_onto_canasta:
        fits *= ones(theirs < CANASTA_SIZE)
    gift = (at_most(total(batch.pile), _MOST_GIVEN - 1) + 1) * _EACH_CARD_GIVEN * (1 - batch.frozen)
    seen = by_rank(batch.pile) + total(batch.sizes - batch.wilds)
    ranks: Array = (
        _NATURAL
        - at_most(player.ranks(), _MOST_HELD) * _EACH_HELD
        + at_most(seen, _MOST_SEEN) * _EACH_SEEN
        - ones(player.sizes > 0) * _OWN_GROUP
        - fits * gift
    )
    held = ones(hand > 0)
    gladness = held.copy()
    naturals = by_suit(gladness)
    naturals[:] = ranks
    if rules.sequences:
        naturals[:, 1:] -= by_suit(held)[:, :-1] * _EACH_NEIGHBOUR
        naturals[:, :-1] -= by_suit(held)[:, 1:] * _EACH_NEIGHBOUR
        ends = runs.as_counts(runs.wanted(batch.runs[following]))
        naturals -= ends.reshape(naturals.shape) * (gift * (1 - fits))
    gladness[THREES], gladness[TWOS], gladness[JOKERS] = _BLACK_THREE, _TWO, _JOKER
    batch.top = highest_row(gladness * held)
    card = one_at(batch.top, len(hand)) * batch.live
    hand -= card
    batch.pile += card
    batch.frozen |= wilds_in(card)
