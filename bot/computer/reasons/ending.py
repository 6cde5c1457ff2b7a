"""Reasons for and against the end of a turn, and an answer to a partner who would go out."""

from collections.abc import Iterator

from bot.computer.advice import Reason
from bot.computer.counting import Count
from bot.computer.lookahead import goes_out
from bot.computer.partnership import canastas_in_hand, reaches_partner
from bot.computer.reasons.discarding import discard_reasons
from bot.computer.reasons.melding import held_back_reasons, meld_reasons
from bot.computer.verdicts import likely_verdict, verdict
from bot.engine.judge import check_finish
from bot.engine.moves import Answer, Finish
from bot.engine.plan import Plan
from bot.engine.scoring import cost_of
from bot.engine.suggest import way_out

_YES = Answer(yes=True)


def finish_reasons(count: Count, finish: Finish, other: Finish | None, *, asks: bool) -> Iterator[Reason]:
    view, card = count.view, finish.discard
    plan = Plan.begin(view).extend(finish.steps)
    if goes_out(view, finish):
        yield from _going_out(count, plan, finish, asks=asks)
        return
    if result := verdict(count, finish):
        yield Reason("block-wins" if result == "won" else "block-loses")
        yield from meld_reasons(plan)
        return
    if out := way_out(Plan.begin(view, combining=True)):
        yield _staying_in(count, out)
    yield from meld_reasons(plan)
    if view.before_foot and plan.cards_left(card) == 0:
        yield Reason("foot-discard" if card else "foot-meld")
    elif card:
        yield from held_back_reasons(plan, card, other)
    if card:
        yield from discard_reasons(count, plan, card)


def _opponents_cards(count: Count) -> int:
    board = count.view.board
    return sum(board.hand_sizes[seat] + board.foot(seat) for seat in count.opponents)


def _going_out(count: Count, plan: Plan, finish: Finish, *, asks: bool) -> Iterator[Reason]:
    view, result = count.view, verdict(count, finish)
    if result:
        yield Reason("out-wins" if result == "won" else "out-loses")
    elif likely := likely_verdict(count, finish):
        yield Reason("out-likely-wins" if likely == "won" else "out-likely-loses")
    concealed = check_finish(plan, finish.discard) == "concealed"
    bonus = view.rules.concealed_bonus if concealed else view.rules.out_bonus
    yield Reason("out-scores", {"points": bonus, "count": _opponents_cards(count)})
    yield from (reason for reason in meld_reasons(plan) if reason.code in ("meld-canasta", "meld-spoils"))
    if not result and count.threatened:
        yield Reason("threat")
    if count.partner is not None and not result:
        yield Reason(
            "ask-partner" if asks else "out-partner", {"count": view.board.hand_sizes[count.partner]}
        )


def _staying_in(count: Count, out: Finish) -> Reason:
    if verdict(count, out) == "lost":
        return Reason("stay-loses")
    if likely_verdict(count, out) == "lost":
        return Reason("stay-likely-loses")
    return Reason("stay-at-risk" if count.threatened else "stay-safely")


def answer_reasons(count: Count, answer: Answer) -> Iterator[Reason]:
    view = count.view
    if answer.yes and verdict(count, _YES) == "won":
        yield Reason("out-wins")
        return
    if not answer.yes and likely_verdict(count, _YES) == "lost":
        yield Reason("answer-likely-loses")
    if not reaches_partner(view):
        yield Reason("answer-stock")
    elif view.melds and (bonus := canastas_in_hand(view).bonus):
        yield Reason("answer-forgoes" if answer.yes else "answer-canasta", {"points": bonus})
    yield Reason("answer-hands", {"points": cost_of(view.rules, view.hand), "count": _opponents_cards(count)})
    if count.threatened:
        yield Reason("threat")
