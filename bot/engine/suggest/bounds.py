"""Upper bounds on the canastas that a plan can reach, which end most hopeless searches at once."""

from collections import Counter
from itertools import accumulate

from bot.engine.cards import NATURAL_RANKS, SUITS, card_of
from bot.engine.melds import MeldKind, canastas_lacking
from bot.engine.plan import Plan
from bot.engine.rules import CANASTA_SIZE


def most_group_canastas(plan: Plan) -> int:
    sizes = Counter(card.rank for card in plan.hand if card.natural)
    rules, made, begun_wilds = plan.view.rules, 0, 0
    for _, meld in plan.numbered():
        if meld.kind is not MeldKind.SEQUENCE and meld.canasta:
            made += 1
        elif meld.kind is MeldKind.WILDS:
            begun_wilds = len(meld.cards)
        elif meld.kind is MeldKind.GROUP:
            sizes[meld.rank] += len(meld.cards)
    # The wilds that each further canasta of a rank would add to the cost.
    counts = range(1, canastas_lacking(rules, ()) + 1)
    costs = [
        min(max(0, count * CANASTA_SIZE - size), CANASTA_SIZE)
        for size in sizes.values()
        for count in counts
        if count * CANASTA_SIZE - size <= count * rules.max_wilds
    ]
    if rules.wild_melds:
        costs += [CANASTA_SIZE - begun_wilds, *[CANASTA_SIZE] * len(counts)]
    wilds = sum(card.wild for card in plan.hand)
    return made + sum(spent <= wilds for spent in accumulate(sorted(costs)))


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
