"""Upper bounds on the canastas that a plan can reach, which end most hopeless searches at once."""

from collections import Counter
from itertools import accumulate

from bot.engine.cards import NATURAL_RANKS, SUITS, card_of
from bot.engine.melds import MeldKind
from bot.engine.plan import Plan
from bot.engine.rules import CANASTA_SIZE


def most_group_canastas(plan: Plan) -> int:
    sizes = Counter(card.rank for card in plan.hand if card.natural)
    made = 0
    for _, meld in plan.numbered():
        if meld.kind is MeldKind.GROUP and meld.canasta:
            made += 1
        elif meld.kind is MeldKind.GROUP:
            sizes[meld.rank] += len(meld.cards)
    # The wilds that each further canasta of a rank would add to the cost.
    costs = sorted(
        max(0, count * CANASTA_SIZE - size)
        for size in sizes.values()
        for count in range(1, plan.view.rules.canastas + 1)
        if count * CANASTA_SIZE - size <= count * plan.view.rules.max_wilds
    )
    wilds = sum(card.wild for card in plan.hand)
    return made + sum(spent <= wilds for spent in accumulate(costs))


def most_sambas(plan: Plan) -> int:
    if not plan.view.rules.sequences:
        return 0
    cards = Counter(plan.hand)
    for _, meld in plan.numbered():
        if meld.kind is MeldKind.SEQUENCE:
            cards.update(meld.cards)
    most = 0
    for suit in SUITS:
        copies = [cards[card_of(rank, suit)] for rank in NATURAL_RANKS]
        for low in range(len(copies) - CANASTA_SIZE + 1):
            run = slice(low, low + CANASTA_SIZE)
            if found := min(copies[run]):
                most, copies[run] = most + found, [count - found for count in copies[run]]
    return most
