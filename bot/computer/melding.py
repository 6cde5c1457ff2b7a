"""Greedy melding for a turn that does not go out."""

from collections.abc import Iterator
from itertools import permutations

from bot.engine.cards import by_rank
from bot.engine.melds import MELD_SIZE, Meld, MeldKind
from bot.engine.moves import Lay, Merge, Step
from bot.engine.plan import Plan
from bot.engine.rules import CANASTA_SIZE
from bot.engine.suggest import openings
from bot.engine.suggest.sequences import sequence_lays

_KEEP = 2  # one to discard and one to hold: rule 16
_KEEP_TO_BUILD = 4  # a hand of one card can hardly meld again, so new melds wait for the canastas


def meld_greedily(plan: Plan) -> Plan:
    """Open if need be, then lay the best step that there is until none is left."""
    if plan.view.minimum:
        if not (ways := openings(plan)):
            return plan
        plan = ways[0]
    while following := _next_plan(plan):
        plan = following
    return plan


def canasta_lays(plan: Plan) -> Iterator[Lay]:
    """Legal lays that finish a canasta: sambas, then groups by fewest wilds."""
    for lay in sequence_lays(plan):
        if len(lay.cards) + (len(plan.meld(lay.target).cards) if lay.target else 0) == CANASTA_SIZE:
            yield lay
    ranks = by_rank(plan.hand)
    wilds = [card for card in reversed(plan.hand) if card.wild]  # jokers first: they cost most if caught
    lays = []
    for number, meld in _groups(plan):
        short = CANASTA_SIZE - len(meld.cards)
        cards = (*ranks.get(meld.rank, ()), *wilds)[:short]
        if len(cards) == short > 0 and plan.attempt(lay := Lay(cards, number)):
            lays.append(lay)
    yield from sorted(lays, key=lambda lay: sum(card.wild for card in lay.cards))


def _next_plan(plan: Plan) -> Plan | None:
    for step, keep in _steps(plan):
        following = plan.attempt(step)
        if following and len(following.hand) >= keep:
            return following
    return None


def _steps(plan: Plan) -> Iterator[tuple[Step, int]]:
    """Steps to try, best first, each with the cards that it must leave."""
    keep_for_new = _KEEP if plan.has_canastas else _KEEP_TO_BUILD
    groups, runs = _groups(plan), sequence_lays(plan)
    ranks = by_rank(card for card in plan.hand if card.natural)
    for (target, larger), (source, smaller) in permutations(groups, 2):
        if larger.rank == smaller.rank and not larger.canasta and not smaller.canasta:
            yield Merge(source, target), _KEEP
    yield from ((lay, _KEEP) for lay in canasta_lays(plan))
    yield from ((lay, _KEEP) for lay in runs if lay.target)
    for number, meld in groups:
        if meld.rank in ranks and not meld.canasta:
            yield Lay((ranks[meld.rank][0],), number), _KEEP
    for cards in sorted(ranks.values(), key=len, reverse=True):
        if len(cards) >= MELD_SIZE:
            yield Lay(tuple(cards)), keep_for_new
    yield from ((lay, keep_for_new) for lay in runs if not lay.target)
    for number, meld in groups:
        if meld.rank in ranks:
            yield Lay((ranks[meld.rank][0],), number), _KEEP
    # With the canastas made, a wild's best use is to clear a pair out of the hand.
    if plan.has_canastas and plan.hand and plan.hand[-1].wild:
        yield from ((Lay((*cards, plan.hand[-1])), _KEEP) for cards in ranks.values() if len(cards) == 2)


def _groups(plan: Plan) -> list[tuple[int, Meld]]:
    """The side's groups, the largest first."""
    groups = [(number, meld) for number, meld in plan.numbered() if meld.kind is MeldKind.GROUP]
    return sorted(groups, key=lambda group: -len(group[1].cards))
