"""Draw, take the pile or pass."""

from dataclasses import replace

from bot.computer.advice import Advice, Reason
from bot.computer.normal.counting import Count
from bot.computer.normal.sambas import samba_worths
from bot.engine.cards import by_rank
from bot.engine.melds import MeldKind, count_canastas
from bot.engine.moves import Draw, Pass, Take
from bot.engine.plan import Plan
from bot.engine.suggest import ways_to_take

# Worths, in cards that fit one of the side's groups.
_STOCK_CARD = 1.7
_STOCK_CARD_IN_LONG_DEAL = 0.8  # there is time for even the pile's lone cards to find a group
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
_THREE_POINTS = 200.0  # of what a black three costs beyond its face, likewise


def begin_turn(count: Count) -> Advice:
    view, board = count.view, count.view.board
    takes = [(*_weigh(count, take), take) for take in ways_to_take(view)]
    if not takes:
        if not board.stock_size:
            return Advice(Pass(), Reason("pass"))
        return Advice(Draw(), Reason("draw-blocked" if board.blocked else "draw-no-take"))
    worth, reason, take = max(takes, key=lambda each: each[0])
    if not board.stock_size:
        return Advice(take, Reason("take-no-stock"))
    long_deal = count.naturals_abound or view.rules.clean or view.rules.dirty
    if worth < (_STOCK_CARD_IN_LONG_DEAL if long_deal else _STOCK_CARD) * view.rules.draw:
        return Advice(Draw(), Reason("draw-poor-pile"))
    return Advice(take, reason)


def _contents(count: Count, plan: Plan) -> float:
    """A card that finds no company only stands in the way of going out."""
    buried = plan.view.board.buried
    held = by_rank((*plan.hand, *buried))
    # Of a rank's groups this keeps the last, which is the unfinished one where only one may be.
    groups = {meld.rank: meld for _, meld in plan.numbered() if meld.kind is MeldKind.GROUP}
    sambas = samba_worths(count, replace(plan, hand=plan.hand + buried))
    worth = sum(points for card, points in sambas.items() if card not in plan.hand) / _SAMBA_POINTS
    for card in buried:
        if card.wild or card.red_three:
            worth += _WILD_CARD
        elif card.rank in groups:
            worth += not groups[card.rank].canasta
        elif card.natural and len(held[card.rank]) > 1:
            worth += _PAIRING_CARD if len(held[card.rank]) == 2 else _THIRD_CARD
        elif card.natural:
            worth += _LONE_CARD
        else:
            worth -= (plan.view.rules.black_three_in_hand - card.points) / _THREE_POINTS
    return worth


def _weigh(count: Count, take: Take) -> tuple[float, Reason]:
    """What the take is worth, and the most that speaks for it."""
    view = count.view
    pile, first = view.board.pile, take.steps[0]
    taken = len(view.board.buried) + 1
    plan = Plan.begin(view).extend(take.steps)
    top: dict[str, object] = {"card": pile[-1]}
    cards = Reason("take-cards" if taken == len(pile) else "take-top-cards", {"count": taken})
    gains = [(_contents(count, plan), cards)]
    if view.minimum:
        gains.append((_OPENS, Reason("take-opens", {"minimum": view.minimum})))
    if count_canastas(plan.melds) > count_canastas(view.melds):
        gains.append((_FINISHES_CANASTA, Reason("take-canasta")))
    if first.target and not (meld := view.melds[first.target - 1]).canasta:
        if meld.kind is MeldKind.SEQUENCE:
            gains.append((_GROWS_SEQUENCE, Reason("take-sequence", top)))
        else:
            gains.append((_GROWS_GROUP, Reason("take-group", top | {"rank": meld.rank})))
    if not first.target:
        gains.append((_STARTS_GROUP, Reason("take-new-group", {"rank": pile[-1].rank})))
    wilds = sum(card.wild for card in view.hand) - sum(card.wild for card in plan.hand)
    cost = _WILD_CARD * wilds
    return sum(gain for gain, _ in gains) - cost, max(reversed(gains), key=lambda gain: gain[0])[1]
