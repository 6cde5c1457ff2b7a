"""Melds that reach the opening minimum."""

from collections import deque
from itertools import accumulate

from bot.engine.cards import RANK_POINTS, Card, Cards, by_rank, points_of
from bot.engine.moves import Steps
from bot.engine.pile import buried_count
from bot.engine.plan import Plan
from bot.engine.suggest.groups import Recipe, groups_by_rank, spreads, steps_of
from bot.engine.suggest.sequences import loneliest_first, sequence_lays

# The search is exhaustive until it finds an opening; after this many tries it stops seeking a better one.
_TRIES_FOR_BETTER = 8


def openings(plan: Plan) -> list[Plan]:
    """The plan carried up to the minimum with two cards kept: by fewest wilds, and by fewest cards."""
    keep = max(0, 2 - buried_count(plan.view)) if plan.taking else 2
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
    return plan.points + points_of(
        card
        for card in plan.hand
        if card.wild
        or card in in_sequences
        or (card.natural and (card.rank in groups or len(ranks[card.rank]) >= enough))
    )


def _with_groups(plan: Plan, keep: int) -> list[Plan]:
    """For each count of wilds, the fewest cards in groups that reach the minimum."""
    rules, need = plan.view.rules, plan.view.minimum - plan.points
    groups = groups_by_rank(plan)
    naturals = loneliest_first((card for card in plan.hand if card.natural), plan.hand)
    wilds = [card for card in plan.hand if card.wild]  # twos, then jokers
    ranks = by_rank(naturals)
    best: dict[tuple[int, int], tuple[int, Recipe]] = {(0, 0): (0, ())}  # by wilds and cards used
    # For each count of wilds: what they can be worth, and the most cards still worth trying with them.
    wild_points = list(accumulate((card.points for card in reversed(wilds)), initial=0))
    most_cards = [len(plan.hand) - keep] * len(wild_points)
    for rank in sorted({*ranks, *groups}, reverse=True):
        held = len(ranks.get(rank, ()))
        options = [
            (used, count + used, count * RANK_POINTS[rank], spread.recipe)
            for count in range(0 if rank in groups else 2, held + 1)
            for (used, _), spread in spreads(rules, rank, groups.get(rank, ()), count, may_start=True).items()
            if used <= len(wilds) and count + used
        ]
        for (wilds_used, cards_used), (points, recipe) in list(best.items()):
            if points + wild_points[wilds_used] >= need or cards_used >= most_cards[wilds_used]:
                continue
            for used, size, gain, more in options:
                key = spent, laid = wilds_used + used, cards_used + size
                if spent > len(wilds) or laid > most_cards[spent]:
                    continue
                if key not in best or points + gain > best[key][0]:
                    best[key] = points + gain, recipe + more
                    if points + gain + wild_points[spent] >= need:
                        most_cards[spent:] = [min(most, laid) for most in most_cards[spent:]]
    plans: dict[int, Plan] = {}
    for (used, laid), (points, recipe) in sorted(best.items()):
        cheapest_first = (wilds[start : start + used] for start in range(len(wilds) - used + 1))
        chosen = next((some for some in cheapest_first if points + points_of(some) >= need), None)
        if chosen is not None and used not in plans and laid <= most_cards[used]:
            plans[used] = plan.extend(steps_of(recipe, naturals, chosen))
    return list(plans.values())
