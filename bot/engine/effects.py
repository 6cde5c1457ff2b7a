"""What part of a turn does to all that its seat can see. `apply` and those who look ahead both ask here."""

from dataclasses import replace

from bot.engine.cards import Card, Cards, in_order, without
from bot.engine.judge import adds_to_earlier_meld
from bot.engine.plan import Plan
from bot.engine.tuples import put
from bot.engine.view import Board, Phase, Turn, View


def still_known(known: Cards, played: Cards) -> Cards:
    """The cards that a hand is known to hold, once these have left it."""
    left = list(known)
    for card in played:
        if card in left:
            left.remove(card)
    return tuple(left)


def after_melds(plan: Plan) -> View:
    """The view with the plan's melds on the table."""
    view, board = plan.view, plan.view.board
    known = still_known(board.known[view.seat], without(view.hand, plan.hand))
    board = replace(
        board,
        melds=put(board.melds, view.side, tuple(filter(None, plan.melds))),
        hand_sizes=put(board.hand_sizes, view.seat, len(plan.hand)),
        known=put(board.known, view.seat, known),
    )
    return View(board, view.seat, plan.hand, view.fresh)


def after_take(plan: Plan) -> View:
    """The view once the plan has taken the pile. If the hand is empty, a foot is still face down."""
    view, board = plan.view, after_melds(plan).board
    buried, brought = board.buried, board.brought
    hand = in_order(plan.hand + brought)
    begun = sum(meld is not None for meld in plan.melds[len(view.melds) :])
    board = replace(
        board,
        turn=Turn(view.seat, Phase.PLAY, took=True, begun=begun, added=adds_to_earlier_meld(plan)),
        pile=board.pile[: -1 - len(buried)],
        red_threes=put(board.red_threes, view.side, board.red_threes[view.side] + without(buried, brought)),
        hand_sizes=put(board.hand_sizes, view.seat, len(hand)),
        known=put(board.known, view.seat, in_order(board.known[view.seat] + brought)),
    )
    return View(board, view.seat, hand, in_order(brought))


def offered_to_next(view: View, discard: Card) -> Board:
    """The board with this discard on the pile, and the next seat to take it or draw."""
    next_seat = (view.seat + 1) % view.rules.players
    return replace(view.board, turn=Turn(next_seat), pile=(*view.board.pile, discard))
