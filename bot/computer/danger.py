"""What a discard may hand to the next player: how likely a take is, its cost, and what is a sure gift."""

from collections.abc import Sequence
from typing import Literal

from bot.computer.counting import Count
from bot.engine.cards import Card, Cards
from bot.engine.melds import MELD_SIZE, Meld, MeldKind, Shape, addition_fault, shape_of
from bot.engine.rules import CANASTA_SIZE, Rules

# Points that a take swings.
_PILE_CARD = 45.0
_FINDS_A_GROUP = 65.0  # more for each, where naturals abound
_WILD_IN_PILE = 100.0
_FITS_THEIRS = 20.0
_TOP_CARD = 20.0
_DRAW_FORGONE = 110.0  # for each card that the taker does not draw
_NEARS_CANASTA = 250.0
_NEARS_SAMBA = 600.0

_PAIRS_ARE_KEPT = 1.5  # against the odds of a hand dealt at random
_ONCE_DISCARDED = 0.6  # a rank in the pile has been refused already
_ONCE_MELDED = 0.15  # cards of a melded rank are mostly laid down
_OPENS_WITH = 45.0  # the minimum that a hand with a pair can be counted on to reach

Gift = Literal["seventh", "pile"]
BIG_PILE = 8  # with the discard


def at_stake(count: Count) -> Cards:
    """The cards of the pile that would go with this turn's discard."""
    pile, limit = count.view.board.pile, count.view.rules.take_limit
    return pile if limit is None else pile[max(0, len(pile) - limit) :]


def pile_worth(count: Count) -> float:
    return _PILE_CARD * len(at_stake(count))


def is_frozen_for_next(count: Count) -> bool:
    return count.view.board.needs_pair(count.view.rules.side_of(count.next_seat))


def is_shut_out(rules: Rules, melds: Sequence[Meld], rank: int) -> bool:
    """Whether a side with these melds cannot take this rank even with a pair: rules S7 and S8."""
    growing = (meld for meld in melds if meld.is_group_of(rank) and not meld.canasta)
    full = any(addition_fault(rules, shape_of(meld.cards), Shape(MELD_SIZE, 0)) for meld in growing)
    return full or (rules.open_first and not melds)


def next_may_take(count: Count, card: Card) -> bool:
    """Whether some hand would let the next player take the card."""
    return card.natural and not is_shut_out(count.view.rules, count.melds_of(count.next_seat), card.rank)


def melds_fitted(count: Count, card: Card) -> list[Meld]:
    """The next player's melds that take this card by itself, were the pile not frozen: rule 12."""
    onto_canasta = count.view.rules.take_onto_canasta
    return [
        meld
        for meld in count.melds_of(count.next_seat)
        if (_extends(meld, card) if meld.kind is MeldKind.SEQUENCE else meld.is_group_of(card.rank))
        and (not meld.canasta or (onto_canasta and meld.kind is MeldKind.GROUP))
    ]


def _extends(sequence: Meld, card: Card) -> bool:
    ends = sequence.rank - 1, sequence.cards[-1].rank + 1
    return card.natural and card.suit == sequence.cards[0].suit and card.rank in ends


def meld_fitted(count: Count, card: Card) -> Meld | None:
    """Of the melds that the card fits, the one that is nearest to a canasta."""
    return max(melds_fitted(count, card), key=lambda meld: len(meld.cards) * (not meld.canasta), default=None)


def take_chance(count: Count, card: Card) -> float:
    if not next_may_take(count, card):
        return 0.0
    board, seat = count.view.board, count.next_seat
    needs_pair, melds = is_frozen_for_next(count), count.melds_of(seat)
    if not needs_pair and meld_fitted(count, card):
        return 1.0
    known, unseen = count.known(seat, card.rank), count.unseen_ranks[card.rank]
    doubt = _ONCE_DISCARDED if any(other.rank == card.rank for other in board.pile) else 1.0
    if any(meld.is_group_of(card.rank) for meld in melds):
        doubt *= _ONCE_MELDED
    chance = 1.0
    if known < 2:
        chance = min(1.0, count.chance_of_holding(seat, 2 - known, unseen) * _PAIRS_ARE_KEPT) * doubt
    if not needs_pair and board.rules.take_with_wild:
        single = 1.0 if known else count.chance_of_holding(seat, 1, unseen) * doubt
        has_wild = any(other.wild for other in board.known[seat])
        wild = 1.0 if has_wild else count.chance_of_holding(seat, 1, count.unseen_wilds)
        chance += max(0.0, single - chance) * wild
    if not melds:
        within_reach = _OPENS_WITH + 2 * board.rules.points(card)
        chance *= min(1.0, within_reach / board.minimum(board.rules.side_of(seat)))
    return chance


def danger(count: Count, card: Card) -> float:
    """The points that this discard can be expected to give away; below zero, a take would be a loss."""
    if not (chance := take_chance(count, card)):
        return 0.0
    groups = {
        meld.rank
        for meld in count.melds_of(count.next_seat)
        if meld.is_group_of(meld.rank) and not meld.canasta
    }
    stake = _TOP_CARD - _DRAW_FORGONE * count.view.rules.draw + pile_worth(count)
    if count.naturals_abound:
        stake += _FINDS_A_GROUP * len(at_stake(count))
    stake += sum(_WILD_IN_PILE * each.wild + _FITS_THEIRS * (each.rank in groups) for each in at_stake(count))
    if (meld := meld_fitted(count, card)) and not meld.canasta:
        prize = _NEARS_SAMBA if meld.kind is MeldKind.SEQUENCE else _NEARS_CANASTA
        stake += prize / (CANASTA_SIZE - len(meld.cards))
    return chance * stake / (count.view.rules.sides - 1)  # a lead is over the mean of the other sides


def surely_takeable(count: Count, card: Card) -> bool:
    board, seat = count.view.board, count.next_seat
    if not next_may_take(count, card) or not count.melds_of(seat):
        return False
    alone = not is_frozen_for_next(count) and bool(melds_fitted(count, card))
    if not alone and count.known(seat, card.rank) < 2:
        return False
    brought = sum(not board.rules.lays_out(each) for each in at_stake(count))
    left = board.hand_sizes[seat] - (0 if alone else 2) + brought
    goes_out = count.has_canastas(seat) and bool(board.pile) and left >= board.rules.last_discard
    return left >= 2 or bool(board.foot(seat)) or goes_out


def gift(count: Count, card: Card) -> Gift | None:
    """What the discard hands to the next player for certain, by the cards that everyone has seen."""
    if not surely_takeable(count, card):
        return None
    one_short, seat = CANASTA_SIZE - 1, count.next_seat
    alone = [] if is_frozen_for_next(count) else melds_fitted(count, card)
    groups = [meld for meld in count.melds_of(seat) if meld.is_group_of(card.rank)]
    if any(len(meld.cards) == one_short for meld in alone) or any(
        len(meld.cards) + count.known(seat, card.rank) == one_short for meld in groups
    ):
        return "seventh"
    # With no stock there is no time to use the cards, and they may well count against their taker.
    return "pile" if len(at_stake(count)) + 1 >= BIG_PILE and count.view.board.stock_size else None
