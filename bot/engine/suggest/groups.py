"""The ways to lay some naturals of one rank, worked out on counts."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple, TypeVar

from bot.engine.cards import TWO, Card, by_rank
from bot.engine.melds import (
    MELD_SIZE,
    NO_CARDS,
    MeldKind,
    Shape,
    addition_fault,
    merge_fault,
    pays_as_sevens,
    shape_of,
)
from bot.engine.moves import Lay, Merge, Steps
from bot.engine.plan import Plan
from bot.engine.rules import CANASTA_SIZE, Rules

Groups = tuple[tuple[int, Shape], ...]  # the side's groups of one rank, by meld number
# Three packs hold no more. A referee's position may, and must not make the search explode.
_MOST_OF_A_RANK = 12
_Key = TypeVar("_Key")


class Addition(NamedTuple):
    rank: int
    target: int | None
    shape: Shape


GroupRecipe = tuple[Addition | Merge, ...]


class Arrangement(NamedTuple):
    bonus: int
    recipe: GroupRecipe


def groups_by_rank(plan: Plan) -> dict[int, Groups]:
    groups: dict[int, Groups] = {}
    for number, meld in plan.numbered():
        if meld.kind is MeldKind.GROUP:
            groups[meld.rank] = (*groups.get(meld.rank, ()), (number, shape_of(meld.cards)))
    return groups


class Tally(NamedTuple):
    """Canastas toward going out, each count no higher than the rules ask."""

    canastas: int = 0
    clean: int = 0  # those of sevens included
    dirty: int = 0
    wild: int = 0
    sevens: int = 0


def _tally_of(group: Shape, *, sevens: bool) -> Tally:
    if not group.canasta:
        return Tally()
    if group.wilds:
        return Tally(canastas=1, dirty=1)
    return Tally(canastas=1, clean=1, sevens=1 if sevens else 0)


@lru_cache(maxsize=4096)
def summed(one: Tally, other: Tally, most: Tally) -> Tally:
    return Tally(*(min(a + b, cap) for a, b, cap in zip(one, other, most, strict=True)))


def wanted_tally(rules: Rules) -> Tally:
    return Tally(rules.canastas, rules.clean_needed, rules.dirty, rules.wild_books, rules.sevens)


@lru_cache(maxsize=4096)
def spreads(
    rules: Rules, rank: int, groups: Groups, naturals: int, *, may_start: bool
) -> dict[tuple[int, int], Arrangement]:
    """As `tallied_spreads`, where the kinds of the canastas do not matter."""
    best: dict[tuple[int, int], Arrangement] = {}
    for (wilds, tally), spread in tallied_spreads(rules, rank, groups, naturals, may_start=may_start).items():
        _keep_better(best, (wilds, tally.canastas), spread)
    return best


@lru_cache(maxsize=4096)
def tallied_spreads(
    rules: Rules, rank: int, groups: Groups, naturals: int, *, may_start: bool
) -> dict[tuple[int, Tally], Arrangement]:
    """The best way to lay exactly these naturals, for each count of wilds used and canastas had."""
    if not groups and not naturals:
        return {(0, Tally()): Arrangement(0, ())}
    best: dict[tuple[int, Tally], Arrangement] = {}
    if not groups and not may_start:
        return best
    wanted = wanted_tally(rules)
    for added, result, recipe, rest in _first_group(rules, rank, groups, naturals):
        another = rules.several_groups or (rules.group_after_canasta and may_start and result.canasta)
        sevens = result.canasta and not result.wilds and pays_as_sevens(rules, rank)
        made = _tally_of(result, sevens=sevens)
        bonus = rules.bonuses.sevens if sevens else result.worth(rules)
        others = tallied_spreads(rules, rank, rest, naturals - added.naturals, may_start=another)
        for (wilds, tally), other in others.items():
            spread = Arrangement(bonus + other.bonus, recipe + other.recipe)
            _keep_better(best, (wilds + added.wilds, summed(tally, made, wanted)), spread)
    return best


def wild_spreads(plan: Plan) -> dict[tuple[int, Tally], Arrangement]:
    """The same for the hand's wilds in wild melds, with the bolivias that the side has: rule B1."""
    rules, held = plan.view.rules, sum(card.wild for card in plan.hand)
    melds = [(number, meld) for number, meld in plan.numbered() if meld.kind is MeldKind.WILDS]
    had = sum(meld.canasta for _, meld in melds)
    target, begun = next(((number, len(meld.cards)) for number, meld in melds if not meld.canasta), (None, 0))
    best = {}
    for used in range(held + 1 if rules.wild_melds else 1):
        made, over = divmod(begun + used, CANASTA_SIZE)
        if 0 < over < MELD_SIZE:
            continue
        sizes = [CANASTA_SIZE] * made
        if over:
            sizes.append(over)
        recipe = tuple(
            Addition(TWO, None if index else target, Shape(0, count))
            for index, size in enumerate(sizes)
            if (count := size - (0 if index else begun))
        )
        tally = Tally(min(had + made, rules.canastas), wild=min(had + made, rules.wild_books))
        best[used, tally] = Arrangement(made * rules.bonuses.bolivia, recipe)
    return best


def _keep_better(best: dict[_Key, Arrangement], key: _Key, spread: Arrangement) -> None:
    if key not in best or _merit(spread) > _merit(best[key]):
        best[key] = spread


def _merit(spread: Arrangement) -> tuple[int, int]:
    return spread.bonus, -len(spread.recipe)


def _first_group(
    rules: Rules, rank: int, groups: Groups, naturals: int
) -> Iterator[tuple[Shape, Shape, GroupRecipe, Groups]]:
    """Each choice for the first group, or a new one: cards added, result, steps, groups left."""
    number, held = groups[0] if groups else (None, NO_CARDS)
    rest = groups[1:]
    for count in range(naturals, -1, -1)[: max(_MOST_OF_A_RANK, 4 * rules.packs) + 1]:
        for wilds in range(rules.max_wilds + 1):
            added = Shape(count, wilds)
            if addition_fault(rules, held, added):
                continue
            grown = held.plus(added)
            recipe: GroupRecipe = (Addition(rank, number, added),) if added.size else ()
            yield added, grown, recipe, rest
            if (
                not rules.several_groups
                or number is None
                or grown.canasta
                or 2 * len(groups) > _MOST_OF_A_RANK
            ):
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


def steps_of(recipe: GroupRecipe, naturals: Iterable[Card], wilds: Iterable[Card]) -> Steps:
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
