"""Reasons for and against a move's melds, and for the cards that it could meld and does not."""

from collections.abc import Iterator

from bot.computer.advice import Reason
from bot.computer.danger import is_shut_out
from bot.engine.cards import Card, Cards, by_rank, without
from bot.engine.melds import MELD_SIZE, Meld, MeldKind
from bot.engine.moves import Merge
from bot.engine.plan import Plan, step_targets
from bot.engine.rules import CANASTA_SIZE
from bot.engine.suggest import openings

_MOST_NAMED = 2  # melds with a sentence of their own


def meld_reasons(plan: Plan) -> Iterator[Reason]:
    """The opening, the canastas, the unfinished melds that are now longest, and the points of the rest."""
    view = plan.view
    if not plan.steps:
        return
    if opens := bool(view.minimum) and plan.points >= view.minimum:
        yield Reason("open", {"points": plan.points, "minimum": view.minimum})
    merged = {step.source for step in plan.steps if isinstance(step, Merge)}
    touched = set(step_targets(len(view.melds), plan.steps)) - merged
    had_canasta = {number for number, meld in enumerate(view.melds, 1) if meld.canasta}
    grown = [plan.meld(number) for number in sorted(touched - had_canasta)]
    finished = [meld for meld in grown if meld.canasta]
    if finished:
        bonus = sum(meld.worth(view.rules) for meld in finished)
        yield Reason("meld-canasta", {"count": len(finished), "points": bonus})
    unfinished = [meld for meld in grown if not meld.canasta and meld.kind is not MeldKind.BLACK_THREES]
    named = sorted(unfinished, key=lambda meld: -len(meld.cards))[: 0 if opens else _MOST_NAMED]
    yield from map(_progress, named)
    if not opens and len(touched) > len(finished) + len(named):
        yield Reason("meld-points", {"points": plan.points})
    for number in sorted(touched & had_canasta):
        if lost := view.melds[number - 1].worth(view.rules) - plan.meld(number).worth(view.rules):
            yield Reason("meld-spoils", {"rank": plan.meld(number).rank, "points": lost})


def _progress(meld: Meld) -> Reason:
    lacking = {"count": CANASTA_SIZE - len(meld.cards)}
    if meld.kind is MeldKind.SEQUENCE:
        return Reason("meld-sequence", lacking | {"low": meld.cards[0], "high": meld.cards[-1]})
    if meld.kind is MeldKind.WILDS:
        return Reason("meld-wilds", lacking)
    return Reason("meld-group", lacking | {"rank": meld.rank})


def held_back_reasons(plan: Plan, discard: Card) -> Iterator[Reason]:
    view, kept = plan.view, without(plan.hand, [discard])
    if view.minimum and not plan.steps:
        if openings(plan):
            yield Reason("hold-unopened" if view.rules.open_first else "hold-opening")
        return
    meldable = {
        rank: tuple(cards)
        for rank, cards in by_rank(card for card in kept if card.natural).items()
        if _could_meld(plan, tuple(cards), kept)
    }
    melds = [meld for _, meld in plan.numbered()]
    pairs = [rank for rank, cards in meldable.items() if len(cards) >= 2]
    if pairs := [rank for rank in pairs if not is_shut_out(view.rules, melds, rank)]:
        yield Reason("hold-pair", {"rank": max(pairs, key=lambda rank: len(meldable[rank]))})
    elif meldable:
        yield Reason("hold-cards", {"cards": tuple(cards[0] for cards in meldable.values())})


def _could_meld(plan: Plan, cards: Cards, kept: Cards) -> bool:
    """Whether some of the cards could be melded, with a card still left to hold."""
    some = (cards[:count] for count in (1, MELD_SIZE) if count < len(kept) and count <= len(cards))
    return any(plan.destinations(each) for each in some)
