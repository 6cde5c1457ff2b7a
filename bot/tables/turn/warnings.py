"""Reasons to think twice about a discard, from what its player can see."""

from bot.engine.cards import USELESS, Card, in_order
from bot.engine.effects import offered_to_next
from bot.engine.moves import Lay
from bot.engine.plan import Plan
from bot.engine.suggest import ways_to_take
from bot.engine.view import View
from bot.tables.turn.offers import offers


def could_be_melded(plan: Plan, card: Card) -> bool:
    """Onto a meld, or into a new one without spending a wild, and still leave the turn an ending."""
    if plan.points >= plan.view.minimum and len(plan.hand) > 2 and plan.destinations((card,)):
        return True
    for offer in offers(plan):
        cards = [each for step in offer.steps if isinstance(step, Lay) for each in step.cards]
        if card in cards and (offer.purpose == "out" or not any(each.wild for each in cards)):
            return True
    return False


def next_player_can_take(view: View, card: Card) -> bool:
    """By their melds, or by cards that they were seen to take with the pile."""
    board = offered_to_next(view, card)
    seat = board.turn.seat
    known = board.known[seat]
    hand = in_order([*known, *[USELESS] * (board.hand_sizes[seat] - len(known))])
    return bool(ways_to_take(View(board, seat, hand)))
