"""The end of a turn: going out or playing on, and the same question when partner asks it."""

from bot.computer.advice import Advice, Reason
from bot.computer.foot import reach_foot
from bot.computer.melding import canasta_lays
from bot.computer.normal.counting import Count
from bot.computer.normal.discarding import choose_discard
from bot.computer.normal.laying import PROMISES_CLEAN, lay_melds
from bot.computer.normal.prospects import game_result, lead_in_prospects
from bot.engine.melds import count_canastas
from bot.engine.moves import Answer, Ask, Finish
from bot.engine.plan import Plan
from bot.engine.scoring import cost_of
from bot.engine.suggest import way_out
from bot.engine.suggest.wilds import open_wild_meld

_BIG_HAND = 12
_LEAD_TO_PLAY_ON = 2.5  # in bonuses for going out, which playing on puts at stake


def end_turn(count: Count) -> Advice:
    view = count.view
    verdict = None
    start = Plan.begin(view, combining=True)
    if finish := way_out(start):
        out, verdict = _whether_out(count, Plan.begin(view).extend(finish.steps))
        if out:
            return Advice(Ask(finish), Reason("ask")) if view.must_ask else Advice(finish, verdict)
    plan = lay_melds(count)
    if finish := reach_foot(plan, PROMISES_CLEAN) or reach_foot(plan) or reach_foot(start):
        return Advice(finish, Reason("foot-discard" if finish.discard else "foot-meld"))
    discard, reason = choose_discard(count, plan)
    return Advice(Finish(plan.steps, discard), verdict or _meld_reason(plan) or reason)


def answer(count: Count) -> Advice:
    view = count.view
    if count.stock_ending:
        return Advice(Answer(yes=True), Reason("yes-stock"))
    spare = len(view.hand) - 2
    if view.melds and any(len(lay.cards) <= spare for lay in canasta_lays(Plan.begin(view))):
        return Advice(Answer(yes=False), Reason("no-canasta"))
    if count.threatened:
        return Advice(Answer(yes=True), Reason("yes-threat"))
    cost = {"points": cost_of(view.rules, view.hand)}
    if len(view.hand) >= _BIG_HAND:
        return Advice(Answer(yes=False), Reason("no-big-hand", cost))
    return Advice(Answer(yes=True), Reason("yes-little", cost))


def _whether_out(count: Count, plan: Plan) -> tuple[bool, Reason]:
    view = count.view
    if len(view.hand) < 2:
        return True, Reason("out-last-card")
    result = game_result(count, plan)
    if result == "won":
        return True, Reason("out-wins")
    if result == "lost":
        return False, Reason("stay-loses")
    if count.stock_ending:
        return True, Reason("out-stock")
    lead = lead_in_prospects(count)
    if lead > _LEAD_TO_PLAY_ON * view.rules.out_bonus:
        return False, Reason("stay-prospects")
    if count.threatened:
        return True, Reason("out-threat")
    if count.partner is not None and (held := view.board.hand_sizes[count.partner]) >= _BIG_HAND:
        if lead > 0:
            return False, Reason("stay-partner", {"count": held})
        return True, Reason("out-catches")
    return True, Reason("out-prospects")


def _meld_reason(plan: Plan) -> Reason | None:
    view = plan.view
    if view.minimum and plan.steps:
        return Reason("open", {"points": plan.points, "minimum": view.minimum})
    if count_canastas(plan.melds) > count_canastas(view.melds):
        return Reason("meld-canasta")
    if open_wild_meld(plan)[1] > open_wild_meld(Plan.begin(view))[1]:
        return Reason("meld-wilds")
    return None
