"""Draws in which each pod is one table: fixed pairs against each other, or partners who change."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import combinations, count, permutations, product
from random import Random
from typing import TypeVar

from bot.club.draw import COMPUTER, POD, DrawInput, Pod, Seating

Item = TypeVar("Item")
Couple = tuple[int, int]
Cost = Callable[[int, int], int]

# Each outweighs any sum of those below it.
_SECOND_BYE, _REMATCH, _BYE_A_PLACE_UP = 10**18, 10**13, 10**9
_TWO_COMPUTERS, _SAME_PARTNER = 10**9, 10**4
_NO_DEAD_END_FROM = 16  # teams: in eight rounds, each then always has half the field left to meet
_SEARCH_STEPS = 30_000
_TRIES = 12
_GROUP = 100  # people: among so many, eight rounds leave everyone strangers enough to meet


def game_of(pod: Pod) -> list[Seating]:
    """A pod is its table's seats in order. One of two is a pair with a bye."""
    return [(pod[0], pod[1], pod[2], pod[3])] if len(pod) == POD else []


def draw_pairs(given: DrawInput, random: Random, *, byes: bool = True) -> tuple[Pod, ...]:
    """Pairs on like points meet, and never twice if that can be avoided.

    The lowest pair that has had the fewest has a bye, or without `byes` plays two computers.
    """
    teams = sorted(random.sample(given.teams, len(given.teams)), key=lambda each: -given.points.get(each, 0))
    points = [round(given.points.get(team, 0)) for team in teams]
    rest = len(teams)  # stands for the bye, and ranks last
    nodes = range(rest + rest % 2)
    index = {place: n for n, team in enumerate(teams) for place in team}
    met: Counter[Couple] = Counter()
    for pod in given.earlier:
        sides = (pod[::2], pod[1::2]) if len(pod) == POD else (pod, (COMPUTER,))
        one, other = (rest if max(side) == COMPUTER else index.get(max(side)) for side in sides)
        if one is not None and other is not None:
            met[min(one, other), max(one, other)] += 1

    def cost(one: int, other: int) -> int:
        again = met[one, other] ** 2 * (_SECOND_BYE if other == rest else _REMATCH)
        if other == rest:
            return again + (rest - 1 - one) * _BYE_A_PLACE_UP
        return again + min((points[one] - points[other]) ** 2, _BYE_A_PLACE_UP // 1000)

    matched = _cheapest_matching(nodes, cost)
    if len(nodes) < _NO_DEAD_END_FROM:
        matched = _with_foresight(matched, nodes, met, given.rounds_after)
    padded = [(*team, COMPUTER)[:2] for team in teams] + [(COMPUTER, COMPUTER)]
    return tuple(
        padded[one] if other == rest and byes else _seated(padded[one], padded[other], random)
        for one, other in matched
    )


def draw_tables(given: DrawInput, random: Random) -> tuple[Pod, ...]:
    """Partners are repeated least, and then opponents. Computers fill up, at different tables."""
    people = [place for (place,) in given.teams]
    people += [COMPUTER] * (-len(people) % POD)
    partnered: Counter[Couple] = Counter()
    shared: Counter[Couple] = Counter()
    for pod in given.earlier:
        partnered.update((pod[n], pod[n - 2]) for n in range(POD))
        shared.update(permutations(pod, 2))

    def at_one_table(one: int, other: int) -> int:
        return _TWO_COMPUTERS if one == other else shared[one, other] ** 2

    def as_partners(one: int, other: int) -> int:
        return _SAME_PARTNER * partnered[one, other] ** 2 + at_one_table(one, other)

    def as_opponents(ours: Couple, theirs: Couple) -> int:
        return sum(at_one_table(*each) for each in product(ours, theirs))

    def attempt() -> tuple[int, tuple[Pod, ...]]:
        cost, pods = 0, list[Pod]()
        for group in _groups(random.sample(people, len(people))):
            pairs = _coupled(group, as_partners)
            tables = _coupled(pairs, as_opponents)
            cost += sum(as_partners(*each) for each in pairs) + sum(as_opponents(*each) for each in tables)
            pods += (_seated(ours, theirs, random) for ours, theirs in tables)
        return cost, tuple(pods)

    # Only in a small field can the choice of partners leave no good choice of opponents.
    return min((attempt() for _ in range(_TRIES if len(people) <= 32 else 1)), key=lambda each: each[0])[1]


def _groups(people: list[int]) -> list[list[int]]:
    """Whole tables of them, to be matched apart, since matching compares everyone with everyone."""
    groups = [list[int]() for _ in range(max(1, len(people) // _GROUP))]
    for index, person in enumerate(people):
        groups[index // POD % len(groups)].append(person)
    return groups


def _coupled(items: Sequence[Item], cost: Callable[[Item, Item], int]) -> list[tuple[Item, Item]]:
    matched = _cheapest_matching(range(len(items)), lambda one, other: cost(items[one], items[other]))
    return [(items[one], items[other]) for one, other in matched]


def _seated(ours: Sequence[int], theirs: Sequence[int], random: Random) -> Pod:
    seats, lead = (ours[0], theirs[0], ours[1], theirs[1]), random.randrange(POD)
    return seats[lead:] + seats[:lead]


def _cheapest_matching(nodes: range, cost: Cost) -> list[Couple]:
    """Everyone matched, at the least sum of costs. Each couple has its lower node first."""
    import rustworkx  # 3 MB, which a bot that draws no pairs and no evening never needs

    # Left a multigraph: any other searches for a twin of each new edge, and keeps the GIL meanwhile.
    graph: rustworkx.PyGraph[int, int] = rustworkx.PyGraph()
    graph.add_nodes_from(nodes)
    costs = {couple: cost(*couple) for couple in combinations(nodes, 2)}
    dearest = max(costs.values(), default=0)
    graph.add_edges_from([(*couple, dearest + 1 - each) for couple, each in costs.items()])
    found = rustworkx.max_weight_matching(graph, max_cardinality=True, weight_fn=int)
    return sorted((min(couple), max(couple)) for couple in found)


def _with_foresight(
    best: list[Couple], nodes: range, met: Counter[Couple], rounds_after: int
) -> list[Couple]:
    """`best`, unless it would force a rematch in a later round that another draw would not.

    This is what makes all play all where there are rounds enough.
    """
    couples = list(combinations(nodes, 2))
    fewest = min((met[each] for each in couples), default=0)
    fresh = {each for each in couples if met[each] == fewest}
    steps = count()

    def matchings(left: list[int], among: set[Couple]) -> Iterator[list[Couple]]:
        """Those of neighbours in the standings first, from the bottom, where any bye is."""
        if not left:
            yield []
        for other in reversed(left[:-1]):
            if (other, left[-1]) in among and next(steps) < _SEARCH_STEPS:
                for more in matchings([each for each in left[:-1] if each != other], among):
                    yield [*more, (other, left[-1])]

    def lasts(among: set[Couple], rounds: int) -> bool:
        return rounds <= 0 or any(lasts(among - set(each), rounds - 1) for each in matchings([*nodes], among))

    to_meet = Counter(node for couple in fresh for node in couple)
    ahead = min(rounds_after, min((to_meet[node] for node in nodes), default=0) - 1)
    if lasts(fresh - set(best), ahead):
        return best
    steps = count()
    return next((each for each in matchings([*nodes], fresh) if lasts(fresh - set(each), ahead)), best)
