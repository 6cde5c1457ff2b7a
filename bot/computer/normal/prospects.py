"""What each side stands to gain if the deal goes on."""

from statistics import fmean

from bot.computer.counting import Count
from bot.engine.cards import ACE, FOUR, card_of
from bot.engine.melds import Meld, MeldKind, canastas_lacking
from bot.engine.rules import CANASTA_SIZE
from bot.engine.scoring import earns_red_threes

_GROUP_GAP = 0.6  # the chance of finding each card that a group lacks
_SEQUENCE_GAP = 0.6
_WILD_GAP = 0.6
_CARD_IN_HAND = 25.0
_CANASTA_TO_COME = 250.0  # for each that a side still lacks to go out


def lead_in_prospects(count: Count) -> float:
    """Our side's prospects less the mean of the others'."""
    view = count.view
    others = [_prospects(count, side) for side in range(view.rules.sides) if side != view.side]
    return _prospects(count, view.side) - fmean(others)


def _cards_left(count: Count, seat: int) -> int:
    return count.view.board.hand_sizes[seat] + count.view.board.foot(seat)


def _prospects(count: Count, side: int) -> float:
    board, rules = count.view.board, count.view.rules
    melds, seats = board.melds[side], rules.seats_of(side)
    points = _CARD_IN_HAND * sum(_cards_left(count, seat) for seat in seats)
    points += sum(_meld_prospect(count, meld) for meld in melds if not meld.canasta)
    if side == count.view.side:
        return points  # it is about to go out, so it has all that follows
    points += _CANASTA_TO_COME * canastas_lacking(rules, melds)
    if not earns_red_threes(rules, melds):
        points += 2 * rules.bonuses.red_three * len(board.red_threes[side])  # from minus to plus
    return points


def _meld_prospect(count: Count, meld: Meld) -> float:
    gaps, bonuses = CANASTA_SIZE - len(meld.cards), count.view.rules.bonuses
    if meld.kind is MeldKind.WILDS:
        return bonuses.bolivia * _WILD_GAP**gaps if count.unseen_wilds >= gaps else 0.0
    if meld.kind is not MeldKind.SEQUENCE:
        return bonuses.mixed * _GROUP_GAP**gaps
    room = 0
    for ranks in (range(meld.rank - 1, FOUR - 1, -1), range(meld.cards[-1].rank + 1, ACE + 1)):
        for card in (card_of(rank, meld.cards[0].suit) for rank in ranks):
            if not count.is_live(card) and card not in count.view.hand:
                break
            room += 1
    return bonuses.samba * _SEQUENCE_GAP**gaps if room >= gaps else 0.0
