"""The end of a turn: going out or playing on, and the same question when partner asks it."""

from bot.computer.counting import Count
from bot.computer.melding import reach_foot
from bot.computer.normal.discarding import with_discard
from bot.computer.normal.laying import PROMISES_CLEAN, lay_melds
from bot.computer.normal.prospects import lead_in_prospects
from bot.computer.partnership import between_partners, canastas_in_hand, reaches_partner
from bot.computer.safeguards import SHORT_HAND
from bot.computer.verdicts import likely_verdict
from bot.engine.melds import count_canastas
from bot.engine.moves import Answer, Finish
from bot.engine.plan import Plan
from bot.engine.suggest import way_out

_BIG_HAND = 12
_NEARLY_EMPTY = 3
_LEAD_TO_PLAY_ON = 2.5  # in bonuses for going out, which playing on hands to a lone rival


def choose_ending(count: Count) -> Finish:
    start = Plan.begin(count.view, combining=True)
    out, plan = way_out(start), lay_melds(count)
    if out and _should_go_out(count, out, plan):
        return out
    return (
        reach_foot(plan, PROMISES_CLEAN) or reach_foot(plan) or reach_foot(start) or with_discard(count, plan)
    )


def choose_answer(count: Count) -> Answer:
    view, yes = count.view, Answer(yes=True)
    if not reaches_partner(view) or likely_verdict(count, yes) == "won":
        return yes
    sizes = view.board.hand_sizes
    if any(count.has_canastas(seat) and sizes[seat] <= SHORT_HAND for seat in between_partners(view)):
        return Answer(canastas_in_hand(view).bonus < max(1, view.rules.bonuses.natural))
    if view.melds and canastas_in_hand(view).bonus:
        return Answer(yes=False)
    return Answer(count.threatened or len(view.hand) < _BIG_HAND)


def _should_go_out(count: Count, finish: Finish, staying: Plan) -> bool:
    view = count.view
    if len(view.hand) < 2:
        return True
    if verdict := likely_verdict(count, finish):
        return verdict == "won"
    # Playing on is worth little with cards that can only be melded by going out.
    forgone = count_canastas(Plan.begin(view).extend(finish.steps).melds) > count_canastas(staying.melds)
    if count.stock_ending or (forgone and len(staying.hand) <= _NEARLY_EMPTY):
        return True
    lead = lead_in_prospects(count)
    if lead > (0 if count.many_sides else _LEAD_TO_PLAY_ON * view.rules.out_bonus):
        return False
    big_hand = count.partner is not None and view.board.hand_sizes[count.partner] >= _BIG_HAND
    return count.threatened or not big_hand or lead <= 0
