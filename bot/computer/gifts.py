"""What a discard hands to the next player for certain, by the cards that everyone has seen."""

from typing import Literal

from bot.computer.counting import Count
from bot.computer.danger import at_stake, is_frozen_for_next, melds_fitted
from bot.engine.cards import Card
from bot.engine.rules import CANASTA_SIZE

Gift = Literal["seventh", "pile"]
BIG_PILE = 8  # with the discard


def surely_takeable(count: Count, card: Card) -> bool:
    board, seat = count.view.board, count.next_seat
    if not card.natural or not count.melds_of(seat):
        return False
    alone = not is_frozen_for_next(count) and bool(melds_fitted(count, card))
    if not alone and count.known(seat, card.rank) < 2:
        return False
    left = board.hand_sizes[seat] - (0 if alone else 2) + sum(not each.red_three for each in at_stake(count))
    return left >= 2 or bool(board.foot(seat)) or (count.has_canastas(seat) and bool(board.pile))


def gift(count: Count, card: Card) -> Gift | None:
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
