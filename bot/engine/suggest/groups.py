"""The ways to lay some naturals of one rank, worked out on counts."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from bot.engine.cards import Card, by_rank
from bot.engine.melds import NO_CARDS, MeldKind, Shape, addition_fault, merge_fault, shape_of
from bot.engine.moves import Lay, Merge, Steps
from bot.engine.plan import Plan
from bot.engine.rules import Rules

Groups = tuple[tuple[int, Shape], ...]  # the side's groups of one rank, by meld number
# Three packs hold no more. A referee's position may, and must not make the search explode.
_MOST_OF_A_RANK = 12


class Addition(NamedTuple):
    rank: int
    target: int | None
    shape: Shape


Recipe = tuple[Addition | Merge, ...]


class Spread(NamedTuple):
    bonus: int
    recipe: Recipe


def groups_by_rank(plan: Plan) -> dict[int, Groups]:
    groups: dict[int, Groups] = {}
    for number, meld in plan.numbered():
        if meld.kind is MeldKind.GROUP:
            groups[meld.rank] = (*groups.get(meld.rank, ()), (number, shape_of(meld.cards)))
    return groups


@lru_cache(maxsize=4096)
def spreads(
    rules: Rules, rank: int, groups: Groups, naturals: int, *, may_start: bool
) -> dict[tuple[int, int], Spread]:
    """The best way to lay exactly these naturals, for each count of wilds used and canastas had."""
    if not groups and not naturals:
        return {(0, 0): Spread(0, ())}
    best: dict[tuple[int, int], Spread] = {}
    if not groups and not may_start:
        return best
    for added, result, recipe, rest in _first_group(rules, rank, groups, naturals):
        others = spreads(rules, rank, rest, naturals - added.naturals, may_start=rules.several_groups)
        for (wilds, canastas), other in others.items():
            key = wilds + added.wilds, min(canastas + result.canasta, rules.canastas)
            spread = Spread(result.worth(rules) + other.bonus, recipe + other.recipe)
            if key not in best or _merit(spread) > _merit(best[key]):
                best[key] = spread
    return best


def _merit(spread: Spread) -> tuple[int, int]:
    return spread.bonus, -len(spread.recipe)


def _first_group(
    rules: Rules, rank: int, groups: Groups, naturals: int
) -> Iterator[tuple[Shape, Shape, Recipe, Groups]]:
    """Each choice for the first group, or a new one: cards added, result, steps, groups left."""
    number, held = groups[0] if groups else (None, NO_CARDS)
    rest = groups[1:]
    for count in range(naturals, -1, -1)[: _MOST_OF_A_RANK + 1]:
        for wilds in range(rules.max_wilds + 1):
            added = Shape(count, wilds)
            if addition_fault(rules, held, added):
                continue
            grown = held.plus(added)
            recipe: Recipe = (Addition(rank, number, added),) if added.size else ()
            yield added, grown, recipe, rest
            if number is None or grown.canasta or 2 * len(groups) > _MOST_OF_A_RANK:
                continue
            # Merging is only ever needed to make a canasta, and three groups always do.
            for others in (*combinations(rest, 1), *combinations(rest, 2)):
                if result := _canasta_by_merging(rules, grown, [shape for _, shape in others]):
                    merges = tuple(Merge(source, number) for source, _ in others)
                    yield added, result, recipe + merges, tuple(g for g in rest if g not in others)


def _canasta_by_merging(rules: Rules, group: Shape, others: list[Shape]) -> Shape | None:
    for other in others:
        if other.canasta or merge_fault(rules, group, other):
            return None
        group = group.plus(other)
    return group if group.canasta else None


def steps_of(recipe: Recipe, naturals: Iterable[Card], wilds: Iterable[Card]) -> Steps:
    """Fill a recipe with real cards, taking them in the order given."""
    ranks = {rank: iter(cards) for rank, cards in by_rank(naturals).items()}
    spare = iter(wilds)
    return tuple(
        step
        if isinstance(step, Merge)
        else Lay(
            (
                *[next(ranks[step.rank]) for _ in range(step.shape.naturals)],
                *[next(spare) for _ in range(step.shape.wilds)],
            ),
            step.target,
        )
        for step in recipe
    )
