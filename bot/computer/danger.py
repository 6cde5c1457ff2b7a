"""What a discard may hand to the next player: how likely a take is, its cost, and what is a sure gift."""

from typing import Literal

from bot.computer.counting import Count
from bot.engine.cards import Card, Cards
from bot.engine.effects import offered_to_next
from bot.engine.judge import take_leaves_enough
from bot.engine.melds import Meld, MeldKind
from bot.engine.pile import fits_alone, is_shut_out
from bot.engine.rules import CANASTA_SIZE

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
    return count.view.rules.within_take(count.view.board.pile)


def pile_worth(count: Count) -> float:
    return _PILE_CARD * len(at_stake(count))


def is_frozen_for_next(count: Count) -> bool:
    return count.view.board.needs_pair(count.view.rules.side_of(count.next_seat))


def next_may_take(count: Count, card: Card) -> bool:
    """Whether some hand would let the next player take the card."""
    return card.natural and not is_shut_out(count.view.rules, count.melds_of(count.next_seat), card.rank)


def melds_fitted(count: Count, card: Card) -> list[Meld]:
    """The next player's melds that take this card by itself, were the pile not frozen: rule 12."""
    return [meld for meld in count.melds_of(count.next_seat) if fits_alone(count.view.rules, card, meld)]


def meld_fitted(count: Count, card: Card) -> Meld | None:
    """Of the unfinished melds that the card fits, the one that is nearest to a canasta."""
    unfinished = [meld for meld in melds_fitted(count, card) if not meld.canasta]
    return max(unfinished, key=lambda meld: len(meld.cards), default=None)


def take_chance(count: Count, card: Card) -> float:
    if not next_may_take(count, card):
        return 0.0
    board, seat = count.view.board, count.next_seat
    needs_pair, melds = is_frozen_for_next(count), count.melds_of(seat)
    if not needs_pair and melds_fitted(count, card):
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
    for each in at_stake(count):
        if each.wild:
            stake += _WILD_IN_PILE
        elif each.rank in groups:
            stake += _FITS_THEIRS
    if meld := meld_fitted(count, card):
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
    left = board.hand_sizes[seat] + len(offered_to_next(count.view, card).brought)
    if not alone:
        left -= 2
    if left < 2 and not board.pile:  # going out on a pile of one card is not counted on
        return bool(board.foot(seat))
    return take_leaves_enough(board, seat, left, count.melds_of(seat))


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
