"""The discard: what a card would give the next player, weighed against what it is worth to keep."""

from bot.computer.counting import Count
from bot.computer.danger import danger, pile_worth
from bot.computer.melding import holding_back
from bot.computer.needs import wants_clean
from bot.computer.normal.big_canastas import samba_worths
from bot.engine.cards import THREE, Card, by_rank
from bot.engine.moves import Finish
from bot.engine.plan import Plan

# What a card is worth to keep, in points.
_WILD = 500.0
_SPARE_WILD = 0.7  # each further wild in the hand is worth this share of the last
_THREE = -80.0  # it only stands in the way of going out
_PAIR = 25.0
_PAIR_TAKES_PILE = 0.12  # of the pile's worth
_LIVELY_PAIR = 3  # unseen copies from which a pair has its full worth
_THIRD = 40.0
_FITS_GROUP = 80.0
_WANTED_SEVEN = 120.0
_LIVE_COPY = 5.0  # for each unseen copy a pack
_CAUGHT = 0.2  # the share of its points that a card can be expected to cost
_UNMELDED = 40.0  # the price of each card that is kept back
_WORTH_RETHINKING = 150.0


def _best_discard(count: Count, plan: Plan) -> tuple[Card, float]:
    """The cheapest card to throw, and what throwing it costs."""
    costs = {card: worth + danger(count, card) for card, worth in _worths(count, plan).items()}
    card = min(costs, key=costs.__getitem__)
    return card, costs[card]


def with_discard(count: Count, plan: Plan) -> Finish:
    """End the turn, keeping a card back from the melds if every other discard gives too much away."""
    card, least = _best_discard(count, plan)
    finish = Finish(plan.steps, card)
    if least < _WORTH_RETHINKING:
        return finish
    for other in holding_back(plan):
        card, cost = _best_discard(count, other)
        cost += _UNMELDED * (len(other.hand) - len(plan.hand))
        if cost < least:
            finish, least = Finish(other.steps, card), cost
    return finish


def _worths(count: Count, plan: Plan) -> dict[Card, float]:
    rules, ranks, sambas = plan.view.rules, by_rank(plan.hand), samba_worths(count, plan)
    wilds = sum(card.wild for card in plan.hand)
    groups = {meld.rank for _, meld in plan.numbered() if meld.is_group_of(meld.rank) and not meld.canasta}
    worths: dict[Card, float] = {}
    for card in dict.fromkeys(plan.hand):
        if card.wild:
            worth = _WILD * _SPARE_WILD ** (wilds - 1) + rules.points(card)
        elif card.rank == THREE:
            worth = _THREE - (rules.cost(card) - rules.points(card))
        else:
            held, live = len(ranks[card.rank]), count.unseen_ranks[card.rank]
            worth = _LIVE_COPY * live / rules.packs
            if card.rank in groups:
                worth += _FITS_GROUP
            if wants_clean(plan, card.rank):
                worth += _WANTED_SEVEN
            if held == 2:
                worth += (_PAIR + _PAIR_TAKES_PILE * pile_worth(count)) * min(
                    1.0, (live + 1) / (_LIVELY_PAIR + 1)
                )
            elif held > 2:
                worth += _PAIR + _THIRD * (held - 2)
            if plan.hand.count(card) == 1:
                worth += sambas.get(card, 0)
            # High cards help to open, and afterwards only cost points.
            worth += rules.points(card) * (-_CAUGHT if plan.melds else 1)
        worths[card] = worth
    return worths
