"""Melds that reach the opening minimum."""

from collections import deque
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

from bot.engine.cards import Card, Cards, by_rank
from bot.engine.moves import Steps
from bot.engine.pile import buried_count
from bot.engine.plan import Plan
from bot.engine.rules import Rules
from bot.engine.suggest.groups import GroupRecipe, Groups, groups_by_rank, spreads, steps_of, wild_spreads
from bot.engine.suggest.sequences import loneliest_first, sequence_lays

# The search is exhaustive until it finds an opening; after this many tries it stops seeking a better one.
_TRIES_FOR_BETTER = 8


def openings(plan: Plan) -> list[Plan]:
    """The plan carried up to the minimum with two cards kept: by fewest wilds, and by fewest cards."""
    keep = 2
    if plan.view.before_foot:
        keep = 0
    elif plan.taking:
        keep = max(0, keep - buried_count(plan.view))
    found: list[Plan] = []
    queue: deque[tuple[Plan, Steps]] = deque([(plan, ())])
    seen: set[Cards] = set()
    while queue and not (found and len(seen) >= _TRIES_FOR_BETTER):
        earlier, steps = queue.popleft()
        current = earlier.extend(steps)
        if current.hand in seen or len(current.hand) < keep:
            continue
        seen.add(current.hand)
        lays = sequence_lays(current)
        if _most_points(current, {card for lay in lays for card in lay.cards}) >= plan.view.minimum:
            found += _with_groups(current, keep)
            queue += [(current, (lay,)) for lay in lays if current.points < plan.view.minimum]
    if not found:
        return []
    points_of = plan.view.rules.points_of
    most_wilds_kept = max(found, key=lambda each: (_wilds_kept(each), len(each.hand), points_of(each.hand)))
    most_cards_kept = max(found, key=lambda each: (len(each.hand), _wilds_kept(each), points_of(each.hand)))
    if len(most_cards_kept.hand) == len(most_wilds_kept.hand):
        return [most_wilds_kept]
    return [most_wilds_kept, most_cards_kept]


def _wilds_kept(plan: Plan) -> int:
    return sum(card.wild for card in plan.hand)


def _most_points(plan: Plan, in_sequences: set[Card]) -> int:
    """An upper bound on what the plan can reach, which ends most hopeless searches at once."""
    groups, ranks = groups_by_rank(plan), by_rank(plan.hand)
    enough = 2 if _wilds_kept(plan) else 3
    return plan.points + plan.view.rules.points_of(
        card
        for card in plan.hand
        if card.wild
        or card in in_sequences
        or (card.natural and (card.rank in groups or len(ranks[card.rank]) >= enough))
    )


class _Spent(NamedTuple):
    wilds: int
    cards: int  # those wilds included


class _Laid(NamedTuple):
    points: int  # of the naturals alone: which wilds go with them is settled last
    recipe: GroupRecipe


def _with_groups(plan: Plan, keep: int) -> list[Plan]:
    """For each count of wilds, the fewest cards in groups that reach the minimum."""
    need, groups = plan.view.minimum - plan.points, groups_by_rank(plan)
    naturals = loneliest_first((card for card in plan.hand if card.natural), plan.hand)
    wilds = [card for card in plan.hand if card.wild]  # twos, then jokers
    ranks = by_rank(naturals)
    best = {_Spent(0, 0): _Laid(0, ())}
    # For each count of wilds: what they can be worth, and the most cards still worth trying with them.
    wild_points = list(accumulate((card.points for card in reversed(wilds)), initial=0))
    most_cards = [len(plan.hand) - keep] * len(wild_points)
    each_rank = [
        _options(plan.view.rules, rank, groups.get(rank, ()), len(ranks.get(rank, ())))
        for rank in sorted({*ranks, *groups}, reverse=True)
    ]
    wild_melds = [
        (_Spent(used, used), _Laid(0, each.recipe)) for (used, _), each in wild_spreads(plan).items() if used
    ]
    for options in (*each_rank, wild_melds):
        for spent, laid in list(best.items()):
            if laid.points + wild_points[spent.wilds] >= need or spent.cards >= most_cards[spent.wilds]:
                continue
            for cost, gain in options:
                used, cards = spent.wilds + cost.wilds, spent.cards + cost.cards
                if used > len(wilds) or cards > most_cards[used]:
                    continue
                total, points = _Spent(used, cards), laid.points + gain.points
                if total not in best or points > best[total].points:
                    best[total] = _Laid(points, laid.recipe + gain.recipe)
                    if points + wild_points[used] >= need:
                        most_cards[used:] = [min(most, cards) for most in most_cards[used:]]
    plans: dict[int, Plan] = {}
    for spent, laid in sorted(best.items()):
        cheapest_first = (wilds[start : start + spent.wilds] for start in range(len(wilds) - spent.wilds + 1))
        chosen = next(
            (some for some in cheapest_first if laid.points + plan.view.rules.points_of(some) >= need), None
        )
        if chosen is not None and spent.wilds not in plans and spent.cards <= most_cards[spent.wilds]:
            plans[spent.wilds] = plan.extend(steps_of(laid.recipe, naturals, chosen))
    return list(plans.values())


@lru_cache(maxsize=1024)
def _options(rules: Rules, rank: int, groups: Groups, held: int) -> list[tuple[_Spent, _Laid]]:
    """Every way to lay some of one rank."""
    return [
        (_Spent(wilds, count + wilds), _Laid(count * rules.rank_points(rank), spread.recipe))
        for count in range(0 if groups else 2, held + 1)
        for (wilds, _), spread in spreads(rules, rank, groups, count, may_start=True).items()
        if count + wilds
    ]
