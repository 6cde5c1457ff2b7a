"""Reasons for and against a discard: what the card was good for, and what the next player can do with it."""

from collections.abc import Iterator

from bot.computer.advice import Reason
from bot.computer.counting import Count
from bot.computer.danger import (
    at_stake,
    gift,
    is_frozen_for_next,
    melds_fitted,
    next_may_take,
)
from bot.engine.cards import Card
from bot.engine.plan import Plan


def discard_reasons(count: Count, plan: Plan, card: Card) -> Iterator[Reason]:
    view = count.view
    if card.natural:
        yield risk_of(count, card)
        if _is_lone(plan, card):
            yield Reason("discard-lone", {"card": card})
        elif len(plan.hand) > 2 and plan.destinations((card,)):
            yield Reason("discard-meldable", {"card": card})
    elif card.wild:
        yield Reason("discard-freeze" if view.board.would_freeze(card) else "discard-wild")
    else:
        yield Reason("discard-red-three" if card.red else "discard-black-three")
        if view.rules.cost(card) > view.rules.points(card):
            yield Reason("discard-dear-three", {"card": card, "points": view.rules.cost(card)})


def _is_lone(plan: Plan, card: Card) -> bool:
    """Whether the hand and the side's table have none of its rank, and no neighbour for a sequence."""
    cards = [*plan.hand, *(each for _, meld in plan.numbered() for each in meld.cards)]
    near = (
        other.natural and other.suit == card.suit and 0 < abs(other.rank - card.rank) <= 1 for other in cards
    )
    return sum(other.rank == card.rank for other in cards) == 1 and not (
        plan.view.rules.sequences and any(near)
    )


def risk_of(count: Count, card: Card) -> Reason:
    """What the next player might do with a natural that is discarded."""
    seat, rank = count.next_seat, card.rank
    stake: dict[str, object] = {"count": len(at_stake(count)) + 1}
    loose, known, unseen = not is_frozen_for_next(count), count.known(seat, rank), count.unseen_ranks[rank]
    if not next_may_take(count, card):
        return Reason("risk-none", {"card": card})
    if gift(count, card) == "seventh":
        return Reason("risk-canasta", stake | {"card": card})
    if loose and melds_fitted(count, card):
        return Reason("risk-fits", stake | {"card": card})
    if known >= 2:
        return Reason("risk-known-pair", stake | {"rank": rank})
    one_will_do = loose and count.view.rules.take_with_wild
    chance = count.chance_of_holding(seat, (1 if one_will_do else 2) - known, unseen)
    if one_will_do and known:
        return Reason("risk-known-one", stake | {"rank": rank})
    if chance <= 0:
        return Reason("risk-none", {"card": card})
    fields = stake | {"rank": rank, "unseen": unseen}
    return Reason("risk-one" if one_will_do else "risk-pair-begun" if known else "risk-pair", fields)
