"""Melds for a turn that does not go out, among them those that play a hand down to its foot."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import permutations

from bot.computer.needs import dirtying_lays, groups_of, kept_clean, kept_for_samba, wastes_clean
from bot.engine.cards import Card, by_rank, without
from bot.engine.melds import MELD_SIZE, NO_CARDS, addition_fault, count_canastas, shape_of
from bot.engine.moves import Finish, Lay, Merge, Step, Steps
from bot.engine.plan import Plan
from bot.engine.rules import CANASTA_SIZE
from bot.engine.suggest import openings, way_to_foot
from bot.engine.suggest.sequences import bolivia_lay, sequence_lays, wilds_of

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
    """Legal lays that finish a canasta: a bolivia, sambas, then groups by fewest wilds."""
    if (wild_lay := bolivia_lay(plan)) and plan.length_after(wild_lay) == CANASTA_SIZE:
        yield wild_lay
    for lay in sequence_lays(plan):
        if len(lay.cards) + (len(plan.meld(lay.target).cards) if lay.target else 0) == CANASTA_SIZE:
            yield lay
    ranks = by_rank(without(plan.hand, kept_for_samba(plan)))
    wilds = wilds_of(plan)
    lays = []
    for number, meld in groups_of(plan):
        short = CANASTA_SIZE - len(meld.cards)
        cards = (*ranks.get(meld.rank, ()), *wilds)[:short]
        if len(cards) == short > 0 and plan.attempt(lay := Lay(cards, number)):
            lays.append(lay)
    yield from sorted(lays, key=lambda lay: sum(card.wild for card in lay.cards))


def _next_plan(plan: Plan) -> Plan | None:
    for step, keep in _steps(plan):
        following = plan.attempt(step)
        if following and len(following.hand) >= keep and not wastes_clean(plan, step):
            return following
    return None


def _steps(plan: Plan) -> Iterator[tuple[Step, int]]:
    """Steps to try, best first, each with the cards that it must leave."""
    shedding = plan.has_canastas or plan.view.before_foot
    keep_for_new = _KEEP if shedding else _KEEP_TO_BUILD
    groups, runs = groups_of(plan), sequence_lays(plan)
    ranks = by_rank(card for card in without(plan.hand, kept_for_samba(plan)) if card.natural)
    for (target, larger), (source, smaller) in permutations(groups, 2):
        if larger.rank == smaller.rank and not larger.canasta and not smaller.canasta:
            yield Merge(source, target), _KEEP
    if wild_lay := bolivia_lay(plan):
        yield wild_lay, _KEEP
    yield from ((lay, _KEEP) for lay in canasta_lays(plan))
    yield from ((lay, _KEEP) for lay in dirtying_lays(plan))
    yield from ((lay, _KEEP) for lay in runs if lay.target)
    for number, meld in groups:
        if meld.rank in ranks and not meld.canasta:
            yield Lay((ranks[meld.rank][0],), number), _KEEP
    for cards in sorted(ranks.values(), key=len, reverse=True):
        if len(cards) >= MELD_SIZE:
            yield _new_group(plan, cards), keep_for_new
    yield from ((lay, keep_for_new) for lay in runs if not lay.target)
    for number, meld in groups:
        if meld.rank in ranks:
            yield Lay((ranks[meld.rank][0],), number), _KEEP
    # With the canastas made or the foot to reach, a wild's best use is to clear a pair out of the hand.
    if shedding and plan.hand and plan.hand[-1].wild:
        yield from ((Lay((*cards, plan.hand[-1])), _KEEP) for cards in ranks.values() if len(cards) == 2)


def _new_group(plan: Plan, cards: list[Card]) -> Lay:
    """All these naturals, or seven where books are closed."""
    too_many = addition_fault(plan.view.rules, NO_CARDS, shape_of(tuple(cards)))
    return Lay(tuple(cards[:CANASTA_SIZE] if too_many else cards))


def wilds_spent(plan: Plan) -> int:
    return sum(card.wild for card in plan.view.hand) - len(wilds_of(plan))


def finishing_lays(plan: Plan) -> Iterator[Lay]:
    """`canasta_lays`, then groups that are whole canastas from the hand alone."""
    yield from canasta_lays(plan)
    wilds = wilds_of(plan)
    for cards in sorted(by_rank(card for card in plan.hand if card.natural).values(), key=len, reverse=True):
        whole = (*cards, *wilds)[:CANASTA_SIZE]
        if len(whole) == CANASTA_SIZE and plan.attempt(Lay(whole)):
            yield Lay(whole)


def meld_for_last_turn(start: Plan, discard: Card) -> Plan:
    """Lay all that will go down but the discard and one card to hold, as no later turn will come."""
    plan = replace(start, hand=without(start.hand, [discard]), combining=False)
    while following := next(
        (each for each in map(plan.attempt, _last_lays(plan)) if each and each.hand), None
    ):
        plan = following
    return start.extend(plan.steps) if plan.points >= start.view.minimum else start


def _last_lays(plan: Plan) -> Iterator[Lay]:
    groups, wilds = groups_of(plan), wilds_of(plan)
    ranks = by_rank(card for card in plan.hand if card.natural)
    yield from finishing_lays(plan)
    yield from (Lay((ranks[meld.rank][0],), number) for number, meld in groups if meld.rank in ranks)
    yield from (_new_group(plan, cards) for cards in ranks.values() if len(cards) >= MELD_SIZE)
    yield from sequence_lays(plan)
    if wilds:
        yield from (Lay((*cards, wilds[0])) for cards in ranks.values() if len(cards) == 2)
        yield from (Lay((wilds[0],), number) for number, meld in groups if meld.wilds or not meld.canasta)


def holding_back(plan: Plan) -> Iterator[Plan]:
    """The plan with one more card kept in hand, or a whole meld, or all of them; never a canasta fewer."""
    start, steps = Plan.begin(plan.view), plan.steps
    variants: list[Steps] = []
    for index, step in enumerate(steps):
        if isinstance(step, Lay):
            shorter = [Lay(without(step.cards, [card]), step.target) for card in dict.fromkeys(step.cards)]
            variants += [(*steps[:index], lay, *steps[index + 1 :]) for lay in shorter if lay.cards]
            variants.append((*steps[:index], *steps[index + 1 :]))
    for variant in dict.fromkeys([*variants, ()] if steps else []):
        other = start.attempt(*variant)
        if not other or count_canastas(other.melds) < count_canastas(plan.melds):
            continue
        if not other.steps or other.points >= plan.view.minimum:
            yield other


def reach_foot(plan: Plan, clean_from: int = CANASTA_SIZE) -> Finish | None:
    """A move that carries on from the plan and brings the foot.

    No wild goes on a group that is needed clean, nor on a clean one of `clean_from` cards or more.
    """
    if not plan.view.before_foot:
        return None
    plan = _emptied(plan, clean_from) or plan
    return Finish(plan.steps, next(iter(plan.hand), None)) if len(plan.hand) <= 1 else None


def _emptied(plan: Plan, clean_from: int) -> Plan | None:
    needed = kept_clean(plan)
    clean = {
        number: meld
        for number, meld in groups_of(plan)
        if number in needed or (not meld.wilds and clean_from <= len(meld.cards) < CANASTA_SIZE)
    }
    for number, meld in clean.items():
        naturals = tuple(card for card in plan.hand if card.rank == meld.rank)
        lays = (Lay(naturals[:size], number) for size in range(len(naturals), 0, -1))
        plan = next(filter(None, map(plan.attempt, lays)), plan)
    # The search cannot spoil a group that it does not see.
    others = tuple(None if number in clean else meld for number, meld in enumerate(plan.melds, 1))
    found = way_to_foot(replace(plan, melds=others, combining=False))
    return plan.attempt(*found.steps[len(plan.steps) :]) if found else None
