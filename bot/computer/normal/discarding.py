"""The discard: what a card would give the next player, weighed against what it is worth to keep."""

from bot.computer.advice import Reason
from bot.computer.normal.counting import Count
from bot.computer.normal.danger import danger, is_frozen_for_next, meld_fitted, pile_worth
from bot.computer.normal.sambas import samba_worths
from bot.engine.cards import THREE, Card, by_rank
from bot.engine.plan import Plan

# What a card is worth to keep, in points.
_WILD = 500.0
_SPARE_WILD = 0.7  # each further wild in the hand is worth this share of the last
_BLACK_THREE = -80.0  # it only stands in the way of going out
_PAIR = 25.0
_PAIR_TAKES_PILE = 0.12  # of the pile's worth
_LIVELY_PAIR = 3  # unseen copies from which a pair has its full worth
_THIRD = 40.0
_FITS_GROUP = 80.0
_LIVE_COPY = 5.0  # for each unseen copy a pack
_CAUGHT = 0.2  # the share of its points that a card can be expected to cost


def choose_discard(count: Count, plan: Plan) -> tuple[Card, Reason]:
    worths = _worths(count, plan)
    dangers = {card: danger(count, card) for card in worths}
    card = min(worths, key=lambda each: worths[each] + dangers[each])
    # What would have gone, had the next player been no concern.
    spare = min(worths, key=lambda each: (worths[each], each is not card))
    return card, _reason(count, card, spare, forced=len(worths) == 1)


def _worths(count: Count, plan: Plan) -> dict[Card, float]:
    ranks, sambas = by_rank(plan.hand), samba_worths(count, plan)
    wilds = sum(card.wild for card in plan.hand)
    groups = {meld.rank for _, meld in plan.numbered() if meld.is_group_of(meld.rank) and not meld.canasta}
    worths: dict[Card, float] = {}
    for card in dict.fromkeys(plan.hand):
        if card.wild:
            worth = _WILD * _SPARE_WILD ** (wilds - 1) + card.points
        elif card.rank == THREE:
            worth = _BLACK_THREE - (plan.view.rules.black_three_in_hand - card.points)
        else:
            held, live = len(ranks[card.rank]), count.unseen_ranks[card.rank]
            worth = _LIVE_COPY * live / plan.view.rules.packs + _FITS_GROUP * (card.rank in groups)
            if held == 2:
                worth += (_PAIR + _PAIR_TAKES_PILE * pile_worth(count)) * min(
                    1.0, (live + 1) / (_LIVELY_PAIR + 1)
                )
            elif held > 2:
                worth += _PAIR + _THIRD * (held - 2)
            if plan.hand.count(card) == 1:
                worth += sambas.get(card, 0)
            # High cards help to open, and afterwards only cost points.
            worth += card.points * (-_CAUGHT if plan.melds else 1)
        worths[card] = worth
    return worths


def _reason(count: Count, card: Card, spare: Card, *, forced: bool) -> Reason:
    if forced:
        return Reason("discard-only", {"card": card})
    if card.rank == THREE:
        return Reason("discard-black-three")
    if card.wild:
        freezes = count.view.rules.pile_freezes and not count.view.board.frozen
        return Reason("discard-freeze" if freezes else "discard-wild")
    if card is spare:
        return Reason("discard-spare", {"card": card})
    if danger(count, card) < 0:
        return Reason("discard-bait")
    pair_only, seat = is_frozen_for_next(count), count.next_seat
    if count.known(seat, spare.rank) >= 2 > count.known(seat, card.rank):
        return Reason("discard-known-pair", {"card": card, "rank": spare.rank})
    if not pair_only and meld_fitted(count, spare) and not meld_fitted(count, card):
        return Reason("discard-their-meld", {"card": card, "other": spare})
    needs_pair = pair_only or not (count.view.rules.take_with_wild or meld_fitted(count, card))
    if needs_pair and count.known(seat, card.rank) + count.unseen_ranks[card.rank] < 2:
        return Reason("discard-no-pair", {"rank": card.rank})
    return Reason("discard-safer", {"card": card, "other": spare})
