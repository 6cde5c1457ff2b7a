"""What a hand could do with its side's melds, roughly."""

from bot.computer.expert.faces import BLACK, RANKS, WILD, Counts
from bot.computer.expert.position import Setup, Side, group_size
from bot.engine.rules import CANASTA_SIZE


def stray_cards(hand: Counts, side: Side) -> int:
    """Those that no group would take."""
    strays, wilds = hand.kinds[BLACK] if hand.kinds[BLACK] < 3 else 0, hand.kinds[WILD]
    for rank in range(RANKS):
        held = hand.kinds[rank]
        if side.naturals[rank] or side.finished[rank] or held > 2:
            continue
        if held == 2 and wilds:
            wilds -= 1
        else:
            strays += held
    return strays


def canasta_gap(setup: Setup, hand: Counts, side: Side) -> int:
    """The fewest cards that it lacks for one more canasta of a rank."""
    gap = CANASTA_SIZE
    for rank in range(RANKS):
        size, held = group_size(side, rank), hand.kinds[rank]
        if size < CANASTA_SIZE and side.naturals[rank] + held >= 2:
            wilds = min(hand.kinds[WILD], setup.max_wilds - side.wilds[rank])
            gap = min(gap, CANASTA_SIZE - size - held - wilds)
    return max(gap, 0)


def clean_gap(hand: Counts, side: Side) -> int:
    """Likewise, for one with no wild."""
    gap = CANASTA_SIZE
    for rank in range(RANKS):
        if not side.wilds[rank] and side.naturals[rank] < CANASTA_SIZE:
            gap = min(gap, CANASTA_SIZE - side.naturals[rank] - hand.kinds[rank])
    return max(gap, 0)


def paired_ranks(hand: Counts) -> int:
    count = 0
    for rank in range(RANKS):
        count += hand.kinds[rank] >= 2
    return count
