"""Whether a move is legal. That depends only on what its player can see, so a view is enough."""

from collections.abc import Callable, Iterable
from typing import Literal, TypeVarTuple

from bot.engine.cards import Card, without
from bot.engine.errors import Illegal
from bot.engine.melds import Meld, MeldKind, count_canastas, kinds_lacking
from bot.engine.moves import Answer, Ask, Draw, Finish, Merge, Move, Pass, Take
from bot.engine.pile import buried_count, top_card
from bot.engine.plan import Plan
from bot.engine.view import Board, Phase, View

Arguments = TypeVarTuple("Arguments")
Out = Literal["out", "concealed"]
_PHASES = {
    Draw: Phase.DRAW,
    Take: Phase.DRAW,
    Pass: Phase.DRAW,
    Finish: Phase.PLAY,
    Ask: Phase.PLAY,
    Answer: Phase.ASKED,
}


def passes(check: Callable[[*Arguments], object], *arguments: *Arguments) -> bool:
    """A check as a question, for when its reason is not wanted."""
    try:
        check(*arguments)
    except Illegal:
        return False
    return True


def check_turn(view: View, kind: type[Move]) -> None:
    """Refuse unless it is this seat's moment for a move of this kind."""
    board, wanted = view.board, _PHASES[kind]
    phase = board.turn.phase
    if phase is Phase.OVER:
        raise Illegal("deal-over")
    if wanted is Phase.ASKED and (phase is not wanted or view.seat != board.actor):
        raise Illegal("no-question")
    if phase is Phase.ASKED and wanted is not phase:
        raise Illegal("answer-first" if view.seat == board.actor else "awaiting-answer")
    if view.seat != board.actor:
        raise Illegal("not-your-turn")
    if phase is not wanted:
        if phase is Phase.PLAY:
            raise Illegal("already-drawn")
        raise Illegal("draw-first" if board.stock_size else "stock-empty")


def check_pass(view: View) -> None:
    """Rule 21."""
    if view.board.stock_size:
        raise Illegal("pass-with-stock")
    plan = Plan.begin(view)
    if (
        view.rules.must_take
        and can_touch_pile(view)
        and any(is_legal_take(plan.then(lay)) for lay in plan.destinations(()))
    ):
        raise Illegal("must-take", card=view.board.pile[-1])


def can_touch_pile(view: View) -> bool:
    return passes(top_card, view)


def check_take(plan: Plan) -> Out | None:
    """Judge a whole take, and say whether it goes out: rules 13, 16 and 17."""
    if not plan.steps:
        raise Illegal("top-card-first")
    if has_black_threes(plan):
        raise Illegal("black-threes-in-take")
    _check_minimum(plan)
    left = len(plan.hand) + buried_count(plan.view)
    if not take_leaves_enough(plan.view.board, plan.view.seat, left, plan.melds):
        raise Illegal("last-discard") if plan.has_canastas else why_not_out(plan, "take-strands")
    return None if left or plan.view.before_foot else _way_out(plan)


def take_leaves_enough(board: Board, seat: int, left: int, melds: Iterable[Meld | None]) -> bool:
    """Whether a take may leave the seat so many cards, and its side these melds: rules 16, H6 and S9."""
    if left >= 2 or board.foot(seat):
        return True
    if not board.may_go_out(board.rules.side_of(seat), melds):
        return False
    return left == 1 or not board.rules.last_discard


def is_legal_take(plan: Plan) -> bool:
    return passes(check_take, plan)


def check_finish(plan: Plan, discard: Card | None) -> Out | None:
    """Judge the end of a turn, but for `must-ask`, and say whether it goes out: rules 10 and 15 to 19."""
    turn = plan.view.board.turn
    if without(plan.hand, [discard] if discard else []):
        if has_black_threes(plan):
            raise Illegal("black-threes-going-out")
        if plan.steps:
            _check_minimum(plan)
        if discard is None:
            raise Illegal("discard-needed")
        return None
    if plan.view.before_foot:
        if plan.steps:
            _check_minimum(plan)
        return None
    if not plan.has_canastas:
        raise why_not_out(plan)
    if turn.barred:
        raise Illegal("partner-said-no")
    if discard is None and plan.view.rules.last_discard:
        raise Illegal("last-discard")
    out = _way_out(plan)
    if out != "concealed":
        _check_minimum(plan)
    return out


def why_not_out(plan: Plan, code: str = "canastas-needed") -> Illegal:
    """What a side lacks that may not go out. `code` says it where canastas of any kind would do."""
    view, rules = plan.view, plan.view.rules
    if view.before_foot:
        return Illegal("foot-first")
    if view.board.has_feet_down(view.side):
        return Illegal("partner-not-in-foot")
    if kinds_lacking(rules, plan.melds):
        return Illegal("kinds-needed", lacking=kinds_lacking(rules, plan.melds))
    return Illegal(code, need=rules.canastas, have=count_canastas(plan.melds))


def is_legal_finish(plan: Plan, discard: Card | None) -> bool:
    return passes(check_finish, plan, discard)


def check_may_ask(view: View) -> None:
    if view.rules.partner_of(view.seat) is None:
        raise Illegal("no-partner")
    if view.board.turn.barred:
        raise Illegal("partner-said-no")
    if not view.may_ask:
        raise Illegal("ask-with-one-card")


def has_black_threes(plan: Plan) -> bool:
    return any(meld and meld.kind is MeldKind.BLACK_THREES for meld in plan.melds[len(plan.view.melds) :])


def adds_to_earlier_meld(plan: Plan) -> bool:
    turn = plan.view.board.turn
    earlier = len(plan.view.melds) - turn.begun
    return turn.added or any(
        number is not None and number <= earlier
        for step in plan.steps
        for number in (step.target, step.source if isinstance(step, Merge) else None)
    )


def _check_minimum(plan: Plan) -> None:
    if plan.points < plan.view.minimum:
        raise Illegal("below-minimum", points=plan.points, minimum=plan.view.minimum)


def _way_out(plan: Plan) -> Out:
    """Rule 19."""
    view = plan.view
    own = plan.melds[len(view.melds) - view.board.turn.begun :]
    concealed = view.seat not in view.board.melded and count_canastas(own) and not adds_to_earlier_meld(plan)
    return "concealed" if concealed and view.rules.concealed else "out"
