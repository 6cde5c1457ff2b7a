"""Draw, take the pile or pass."""

from dataclasses import replace

from bot.computer.counting import Count
from bot.computer.lookahead import after_taking
from bot.computer.melding import wilds_spent
from bot.computer.normal.big_canastas import samba_worths
from bot.computer.normal.laying import lay_melds
from bot.engine.cards import by_rank
from bot.engine.effects import after_melds
from bot.engine.judge import check_pass, passes
from bot.engine.melds import MeldKind, count_canastas
from bot.engine.moves import Draw, Move, Pass, Take
from bot.engine.plan import Plan
from bot.engine.scoring import cost_of, points_on_table
from bot.engine.suggest import ways_to_take
from bot.engine.view import View

# Worths, in cards that fit one of the side's groups.
_STOCK_CARD = 1.4
_STOCK_CARD_IF_KEEN = 0.8  # a long deal has time for even the pile's lone cards to find a group
_LONE_CARD = 0.15
_PAIRING_CARD = 0.3
_THIRD_CARD = 0.8
_WILD_CARD = 2.5
_OPENS = 4.5
_FINISHES_CANASTA = 3.0
_STARTS_GROUP = 1.4
_GROWS_GROUP = 1.2
_GROWS_SEQUENCE = 4.5
_SAMBA_POINTS = 450.0  # of `samba_worths`, to one such card
_THREE_POINTS = 200.0  # of what a three costs beyond its face, likewise


def choose_beginning(count: Count) -> Move:
    view = count.view
    takes = ways_to_take(view)
    if not view.board.stock_size:
        gain, take = max(((_last_gain(view, take), take) for take in takes), key=_first, default=(0, None))
        return take if take and (gain > 0 or not passes(check_pass, view)) else Pass()
    worth, take = max(((_weigh(count, take), take) for take in takes), key=_first, default=(0, None))
    long_deal = count.naturals_abound or view.rules.clean or view.rules.dirty
    # Among many sides, a pile that is left seldom comes round again.
    draw = (_STOCK_CARD_IF_KEEN if long_deal or count.many_sides else _STOCK_CARD) * view.rules.draw
    return take if take and worth >= draw else Draw()


def _first(pair: tuple[float, Take]) -> float:
    return pair[0]


def _last_gain(view: View, take: Take) -> float:
    """The points that a take brings, if the next player then passes."""
    after = after_taking(view, take)
    melded = after_melds(lay_melds(Count(after)))
    costs = sorted(map(view.rules.cost, melded.hand))
    before = points_on_table(view.board, view.side) - cost_of(view.rules, view.hand)
    return points_on_table(melded.board, view.side) - sum(costs[:-1]) - before


def _contents(count: Count, plan: Plan) -> float:
    """What the pile's cards are worth in hand. One that finds no company only hinders going out."""
    rules, buried = plan.view.rules, plan.view.board.buried
    held = by_rank((*plan.hand, *buried))
    # Of a rank's groups this keeps the last, which is the unfinished one where only one may be.
    groups = {meld.rank: meld for _, meld in plan.numbered() if meld.kind is MeldKind.GROUP}
    sambas = samba_worths(count, replace(plan, hand=plan.hand + buried))
    worth = sum(points for card, points in sambas.items() if card not in plan.hand) / _SAMBA_POINTS
    for card in buried:
        if card.wild or rules.lays_out(card):
            worth += _WILD_CARD
        elif card.rank in groups:
            if not groups[card.rank].canasta:
                worth += 1
        elif card.natural and len(held[card.rank]) > 1:
            worth += _PAIRING_CARD if len(held[card.rank]) == 2 else _THIRD_CARD
        elif card.natural:
            worth += _LONE_CARD
        else:
            worth -= (rules.cost(card) - rules.points(card)) / _THREE_POINTS
    return worth


def _weigh(count: Count, take: Take) -> float:
    view, target = count.view, take.steps[0].target
    plan = Plan.begin(view).extend(take.steps)
    worth = _contents(count, plan)
    if view.minimum:
        worth += _OPENS
    if count_canastas(plan.melds) > count_canastas(view.melds):
        worth += _FINISHES_CANASTA
    if not target:
        worth += _STARTS_GROUP
    elif not (meld := view.melds[target - 1]).canasta:
        worth += _GROWS_SEQUENCE if meld.kind is MeldKind.SEQUENCE else _GROWS_GROUP
    return worth - _WILD_CARD * wilds_spent(plan)
