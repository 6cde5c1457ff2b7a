"""What each side stands to gain if the deal goes on."""

from dataclasses import replace
from typing import Literal

from bot.computer.normal.counting import Count
from bot.engine.cards import ACE, FOUR, card_of
from bot.engine.melds import Meld, MeldKind, canastas_lacking
from bot.engine.plan import Plan
from bot.engine.rules import CANASTA_SIZE
from bot.engine.scoring import Ending, earns_red_threes, score_deal

_GROUP_GAP = 0.6  # the chance of finding each card that a group lacks
_SEQUENCE_GAP = 0.6
_WILD_GAP = 0.6
_CARD_IN_HAND = 25.0
_CARD_CAUGHT = 20  # a high guess at what an unseen card costs its holder
_CANASTA_TO_COME = 250.0  # for each that a side still lacks to go out


def lead_in_prospects(count: Count) -> float:
    """Our side's prospects less those of the best placed other side."""
    view = count.view
    others = [_prospects(count, side) for side in range(view.rules.sides) if side != view.side]
    return _prospects(count, view.side) - max(others)


def game_result(count: Count, plan: Plan) -> Literal["won", "lost"] | None:
    """How the game would end if this plan went out, where the unseen hands can hardly change that."""
    view, board = count.view, count.view.board
    melds = list(board.melds)
    melds[view.side] = tuple(meld for meld in plan.melds if meld)
    no_hands = ((),) * view.rules.players
    most = score_deal(replace(board, melds=tuple(melds)), no_hands, Ending("out", view.seat)).totals
    least = list(most)
    for seat in range(view.rules.players):
        least[view.rules.side_of(seat)] -= _CARD_CAUGHT * _cards_left(count, seat) * (seat != view.seat)
    others = [side for side in range(view.rules.sides) if side != view.side]
    # With no target, only the count of deals can end the game.
    if not view.rules.ends_game(least, board.number if view.rules.target is None else None):
        return None
    if all(least[view.side] > most[side] for side in others):
        return "won"
    return "lost" if any(least[side] > most[view.side] for side in others) else None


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
