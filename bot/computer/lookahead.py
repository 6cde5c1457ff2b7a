"""What a seat would see after part of its turn. Nothing hidden is needed for that."""

from collections.abc import Iterator
from dataclasses import replace

from bot.engine.effects import after_take
from bot.engine.errors import Illegal
from bot.engine.judge import check_finish, check_pass, check_take, is_legal_finish
from bot.engine.moves import Ask, Finish, Move, Pass, Take
from bot.engine.plan import Plan
from bot.engine.view import View


def finish_of(move: Move) -> Finish | None:
    return move.finish if isinstance(move, Ask) else move if isinstance(move, Finish) else None


def after_taking(view: View, take: Take) -> View:
    """The view with the pile's cards in hand."""
    return after_take(Plan.begin(view).extend(take.steps))


def barred(view: View) -> View:
    """The view as if partner had said no."""
    return replace(view, board=replace(view.board, turn=replace(view.board.turn, barred=True)))


def goes_out(view: View, move: Move) -> bool:
    if view.before_foot or not (finish := finish_of(move)):
        return False
    return Plan.begin(view).extend(finish.steps).cards_left(finish.discard) == 0


def ways_to_discard(plan: Plan) -> Iterator[Finish]:
    """Each way to end the turn with these melds, and stay in."""
    if len(plan.hand) > 1:
        cards = dict.fromkeys(plan.hand)
        yield from (Finish(plan.steps, card) for card in cards if is_legal_finish(plan, card))


def is_legal(view: View, move: Move) -> bool:
    """Whether the engine allows a move that is of the right kind for the moment, `must-ask` apart."""
    try:
        if isinstance(move, Take):
            check_take(Plan.begin(view).extend(move.steps))
        elif isinstance(move, Finish):
            check_finish(Plan.begin(view).extend(move.steps), move.discard)
        elif isinstance(move, Pass):
            check_pass(view)
    except Illegal:
        return False
    return True
