"""With no stock, whether a discard leaves the next player only the pass, which ends the deal."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import combinations

from bot.computer.counting import Count
from bot.engine.cards import Card, Cards, in_order
from bot.engine.suggest import ways_to_take
from bot.engine.view import Turn, View


def forces_pass(count: Count, card: Card) -> bool:
    """Whatever they hold."""
    board, seat = count.view.board, count.next_seat
    if board.stock_size:
        return False
    board = replace(board, turn=Turn(seat), pile=(*board.pile, card))
    return board.blocked or not any(_may_take(View(board, seat, hand)) for hand in _best_hands(count))


def _best_hands(count: Count) -> Iterator[Cards]:
    """More cards never stop a take, so one hand of all the unseen stands for any that holds several."""
    board, seat = count.view.board, count.next_seat
    known, hidden = board.known[seat], board.hand_sizes[seat] - len(board.known[seat])
    choices = combinations(count.unseen, hidden) if hidden < 2 else [tuple(count.unseen.elements())]
    for cards in choices:
        yield in_order((*known, *(card for card in cards if not card.red_three)))


def _may_take(view: View) -> bool:
    # Among all the unseen cards the search for an opening is slow, and all but sure to find one.
    if view.minimum and len(view.hand) > view.board.hand_sizes[view.seat]:
        matching = sum(card.rank == view.board.pile[-1].rank for card in view.hand)
        if matching >= 2:
            return True
    return bool(ways_to_take(view))
