"""Quick estimates of what a hand could do: add to its side's melds, finish a canasta, or open."""

from bot.computer.expert.faces import (
    BLACK,
    DEUCE,
    JOKER,
    RANKS,
    RED,
    SUIT_COUNT,
    WILD,
    CardCounts,
)
from bot.computer.expert.position import Setup, SideCounts, face_points, group_size, rank_points, wild_room
from bot.computer.expert.sambas import laid_ranks
from bot.engine.rules import CANASTA_SIZE


def stray_cards(hand: CardCounts, side: SideCounts) -> int:
    """How many cards of the hand no group would take."""
    strays, wilds = hand.kinds[RED] + (hand.kinds[BLACK] if hand.kinds[BLACK] < 3 else 0), hand.kinds[WILD]
    for rank in range(RANKS):
        held = hand.kinds[rank]
        if side.naturals[rank] or side.finished[rank] or held > 2:
            continue
        if held == 2 and wilds:
            wilds -= 1
        else:
            strays += held
    return strays


def canasta_gap(setup: Setup, hand: CardCounts, side: SideCounts) -> int:
    """The fewest cards that the hand lacks for one more canasta of a rank."""
    gap = CANASTA_SIZE
    for rank in range(RANKS):
        size, held = group_size(side, rank), hand.kinds[rank]
        if size < CANASTA_SIZE and side.naturals[rank] + held >= 2:
            wilds = min(hand.kinds[WILD], setup.max_wilds - side.wilds[rank])
            gap = min(gap, CANASTA_SIZE - size - held - wilds)
    return max(gap, 0)


def clean_gap(hand: CardCounts, side: SideCounts) -> int:
    """The fewest cards that the hand lacks for one more canasta with no wild."""
    gap = CANASTA_SIZE
    for rank in range(RANKS):
        if not side.wilds[rank] and side.naturals[rank] < CANASTA_SIZE:
            gap = min(gap, CANASTA_SIZE - side.naturals[rank] - hand.kinds[rank])
    return max(gap, 0)


def paired_ranks(hand: CardCounts) -> int:
    count = 0
    for rank in range(RANKS):
        count += hand.kinds[rank] >= 2
    return count


def can_open(setup: Setup, side: SideCounts, hand: CardCounts) -> bool:
    if opening_points(setup, side, hand, 0) >= side.owed:
        return True
    if not setup.sequences:
        return False
    useful = 0
    for suit in range(SUIT_COUNT):
        if _in_runs(side, hand, suit):
            useful |= 1 << suit
    suits = useful
    while suits:
        if opening_points(setup, side, hand, suits) >= side.owed:
            return True
        suits = (suits - 1) & useful
    return False


def opening_points(setup: Setup, side: SideCounts, hand: CardCounts, suits: int) -> int:
    """The points that the hand can lay: sequences in the `suits` (a bit each), then groups."""
    in_runs = 0
    for suit in range(SUIT_COUNT):
        if suits >> suit & 1:
            in_runs |= _in_runs(side, hand, suit) << suit * RANKS
    points, room, spare_wilds = 0, 0, hand.kinds[WILD]
    for rank in range(RANKS - 1, -1, -1):
        held = hand.kinds[rank]
        for suit in range(SUIT_COUNT):
            if in_runs >> (suit * RANKS + rank) & 1:
                held -= 1
                points += rank_points(setup, rank)
        if not side.naturals[rank]:
            if held < 2 or (held == 2 and not spare_wilds):
                continue
            spare_wilds -= held == 2
        points += held * rank_points(setup, rank)
        room += wild_room(setup, side.naturals[rank] + held, side.wilds[rank])
    if setup.wild_melds and (side.wilds[WILD] or spare_wilds >= 3):
        room = hand.kinds[WILD]
    jokers = min(room, hand.faces[JOKER])
    deuces = min(room - jokers, hand.faces[DEUCE])
    return points + jokers * face_points(setup, JOKER) + deuces * face_points(setup, DEUCE)


def _in_runs(side: SideCounts, hand: CardCounts, suit: int) -> int:
    """The ranks in hand that lie in a row of three, counting those already laid."""
    laid = laid_ranks(side, suit)
    ranks = hand.suits[suit] | laid
    starts = ranks & ranks >> 1 & ranks >> 2
    return (starts | starts << 1 | starts << 2) & ~laid
