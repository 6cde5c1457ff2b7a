"""A quick estimate of the points that a hand can still add to an opening."""

from bot.computer.expert.faces import DEUCE, JOKER, RANKS, SUIT_COUNT, WILD, Counts, face_points, rank_points
from bot.computer.expert.position import Setup, Side, wild_room
from bot.computer.expert.sambas import laid_ranks


def can_open(setup: Setup, side: Side, hand: Counts) -> bool:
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


def opening_points(setup: Setup, side: Side, hand: Counts, suits: int) -> int:
    """With sequences laid in the suits whose bits are set, and then groups, the dearest pairs first."""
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
                points += rank_points(rank)
        if not side.naturals[rank]:
            if held < 2 or (held == 2 and not spare_wilds):
                continue
            spare_wilds -= held == 2
        points += held * rank_points(rank)
        room += wild_room(setup, side.naturals[rank] + held, side.wilds[rank])
    if setup.wild_melds and (side.wilds[WILD] or spare_wilds >= 3):
        room = hand.kinds[WILD]
    jokers = min(room, hand.faces[JOKER])
    return points + jokers * face_points(JOKER) + min(room - jokers, hand.faces[DEUCE]) * face_points(DEUCE)


def _in_runs(side: Side, hand: Counts, suit: int) -> int:
    """The ranks in hand that lie in a row of three, counting those already laid."""
    laid = laid_ranks(side, suit)
    ranks = hand.suits[suit] | laid
    starts = ranks & ranks >> 1 & ranks >> 2
    return (starts | starts << 1 | starts << 2) & ~laid
