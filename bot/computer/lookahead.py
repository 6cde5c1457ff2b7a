"""What a seat would see after part of its turn. Nothing hidden is needed for that."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from bot.engine.cards import in_order, without
from bot.engine.errors import Illegal
from bot.engine.judge import adds_to_earlier_meld, check_finish, check_pass, check_take, is_legal_finish
from bot.engine.moves import Ask, Finish, Move, Pass, Take
from bot.engine.plan import Plan
from bot.engine.turn import put
from bot.engine.view import Phase, Turn, View


def finish_of(move: Move) -> Finish | None:
    return move.finish if isinstance(move, Ask) else move if isinstance(move, Finish) else None


def after_melds(plan: Plan) -> View:
    view, board = plan.view, plan.view.board
    known = Counter(board.known[view.seat]) - Counter(without(view.hand, plan.hand))
    board = replace(
        board,
        melds=put(board.melds, view.side, tuple(filter(None, plan.melds))),
        hand_sizes=put(board.hand_sizes, view.seat, len(plan.hand)),
        known=put(board.known, view.seat, tuple(known.elements())),
    )
    return replace(view, board=board, hand=plan.hand)


def after_take(view: View, take: Take) -> View:
    """The view with the pile's cards in hand. If that hand is empty, a foot is still face down."""
    plan, buried = Plan.begin(view).extend(take.steps), view.board.buried
    kept = tuple(card for card in buried if not view.rules.lays_out(card))
    board, hand = after_melds(plan).board, in_order(plan.hand + kept)
    begun = sum(meld is not None for meld in plan.melds[len(view.melds) :])
    board = replace(
        board,
        turn=Turn(view.seat, Phase.PLAY, took=True, begun=begun, added=adds_to_earlier_meld(plan)),
        pile=board.pile[: -1 - len(buried)],
        red_threes=put(board.red_threes, view.side, board.red_threes[view.side] + without(buried, kept)),
        hand_sizes=put(board.hand_sizes, view.seat, len(hand)),
        known=put(board.known, view.seat, in_order(board.known[view.seat] + kept)),
    )
    return View(board, view.seat, hand, in_order(kept))


def barred(view: View) -> View:
    """The view as if partner had said no."""
    return replace(view, board=replace(view.board, turn=replace(view.board.turn, barred=True)))


def goes_out(view: View, move: Move) -> bool:
    if view.before_foot or not (finish := finish_of(move)):
        return False
    return len(Plan.begin(view).extend(finish.steps).hand) == bool(finish.discard)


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
