"""What every way of drawing a round is given, and the draw into pods whose members change partners."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from itertools import combinations, permutations
from random import Random
from typing import NamedTuple

POD = 4
COMPUTER = -1  # in a pod, in place of an entrant
Pod = tuple[int, ...]  # the entrants who meet in a round, by their places
Team = tuple[int, ...]  # those who share a row of the standings: one person, or a pair
Seating = tuple[int, int, int, int]  # by seat, so partners are two apart
_TRIES = 20
_GAMES_OF_FOUR = ((0, 1, 2, 3), (0, 2, 1, 3), (0, 3, 1, 2))


class Fixture(NamedTuple):
    """A game that was drawn, or that is played in place of one."""

    number: int  # in the season
    round: int
    pod: int
    seats: Seating  # of entrants, by their place in `Season.entrants`
    replay_of: int | None = None  # the number of the game that was drawn

    @property
    def fixture(self) -> int:
        return self.number if self.replay_of is None else self.replay_of


class DrawInput(NamedTuple):
    teams: Sequence[Team]  # those who play
    earlier: Sequence[Pod]
    points: Mapping[Team, Fraction]
    rounds_after: int


def draw_pods(given: DrawInput, random: Random) -> tuple[Pod, ...]:
    return draw([place for (place,) in given.teams], given.earlier, random)


def pod_sizes(entrants: int) -> list[int]:
    sizes = [POD] * (entrants // POD)
    for extra in range(entrants % POD if sizes else 0):
        sizes[-1 - extra % len(sizes)] += 1
    return sizes


def games_of(pod: Pod) -> list[Seating]:
    size = len(pod)
    pairings = _GAMES_OF_FOUR if size == POD else [(g, g + 1, g + 2, g + 4) for g in range(size)]
    games = []
    for number, places in enumerate(pairings):
        one, partner, other, theirs = (pod[place % size] for place in places)
        seats = [one, other, partner, theirs]
        # In a pod of four, the same member would otherwise lead every game.
        lead = seats.index(pod[number]) if size == POD else 0
        first, second, third, fourth = seats[lead:] + seats[:lead]
        games.append((first, second, third, fourth))
    return games


def repeats(pods: Iterable[Pod], earlier: Iterable[Pod]) -> int:
    """What a draw makes least: over pairs in a pod, the square of the pods that they have shared."""
    shared = _shared(earlier)
    return sum(shared[pair] ** 2 for pod in pods for pair in combinations(pod, 2))


def draw(entrants: Sequence[int], earlier: Sequence[Pod], random: Random) -> tuple[Pod, ...]:
    costs: dict[int, dict[int, int]] = {each: {} for each in entrants}
    for (one, other), times in _shared(earlier).items():
        costs.setdefault(one, {})[other] = times**2
    tries = []
    for _ in range(_TRIES):
        order = iter(random.sample(entrants, len(entrants)))
        pods = [[next(order) for _ in range(size)] for size in pod_sizes(len(entrants))]
        while _swap_for_better(pods, costs):
            pass
        drawn = tuple(map(tuple, pods))
        tries.append((repeats(drawn, earlier), drawn))
        if not tries[-1][0]:
            break
    return min(tries, key=lambda each: each[0])[1]


def _shared(pods: Iterable[Pod]) -> Counter[tuple[int, ...]]:
    return Counter(pair for pod in pods for pair in permutations(pod, 2))


def _swap_for_better(pods: list[list[int]], costs: dict[int, dict[int, int]]) -> bool:
    """One pass. A swap can only help if one of the two has met someone in their pod."""

    def among(entrant: int, pod: list[int], without: int) -> int:
        met = costs[entrant]
        return sum(met.get(each, 0) for each in pod if each != without)

    swapped = False
    for pod in pods:
        for index in range(len(pod)):
            one = pod[index]
            here = among(one, pod, one)
            better = (
                (others, place)
                for others in (pods if here else ())
                for place, other in enumerate(others if others is not pod else ())
                if among(one, others, other) + among(other, pod, one) < here + among(other, others, other)
            )
            if found := next(better, None):
                others, place = found
                pod[index], others[place], swapped = others[place], one, True
    return swapped
