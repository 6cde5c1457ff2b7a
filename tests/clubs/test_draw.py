from collections import Counter
from itertools import combinations, product
from random import Random

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from bot.club.draw import draw, games_of, pod_sizes, repeats


@pytest.mark.parametrize(
    ("entrants", "sizes"),
    [(3, []), (4, [4]), (7, [7]), (9, [4, 5]), (11, [5, 6]), (15, [5, 5, 5]), (23, [4, 4, 5, 5, 5])],
)
def test_extra_places_go_to_the_last_pods_first(entrants, sizes):
    assert pod_sizes(entrants) == sizes


@settings(max_examples=15)
@example(4, 0)
@example(200, 0)
@given(st.integers(4, 200), st.integers(0, 99))
def test_everyone_plays_in_one_pod_and_no_swap_would_mix_them_better(count, seed):
    random, earlier = Random(seed), []
    for _ in range(3):
        entrants = random.sample(range(count + 2), count)
        pods = draw(entrants, earlier, random)
        assert sorted(each for pod in pods for each in pod) == sorted(entrants)
        assert list(map(len, pods)) == pod_sizes(count)
        for one, other in combinations(pods, 2) if repeats(pods, earlier) else ():
            for a, b in product(one, other):
                swapped = [tuple({a: b, b: a}.get(each, each) for each in pod) for pod in (one, other)]
                assert repeats(swapped, earlier) >= repeats([one, other], earlier)
        assert count < 24 or not repeats(pods, earlier)
        earlier += pods


def test_meeting_twice_counts_four_times_as_much_as_once():
    assert repeats([(0, 1, 2, 3)], [(0, 1, 4, 5), (0, 1, 6, 7), (2, 3, 8, 9)]) == 5


def sides(game):
    return frozenset(game[0::2]), frozenset(game[1::2])


@pytest.mark.parametrize("size", [4, 5])
def test_each_partners_every_other_once_and_opposes_them_twice(size):
    games = [sides(game) for game in games_of(tuple(range(size)))]
    pairs = list(map(frozenset, combinations(range(size), 2)))
    assert Counter(side for game in games for side in game) == dict.fromkeys(pairs, 1)
    assert Counter(frozenset(pair) for game in games for pair in product(*game)) == dict.fromkeys(pairs, 2)


@pytest.mark.parametrize("size", [4, 5, 6, 7])
def test_nobody_leads_twice_and_all_play_alike(size):
    games = games_of(tuple(range(size)))
    assert len({game[0] for game in games}) == len(games)
    assert set(Counter(each for game in games for each in game).values()) == {3 if size == 4 else 4}
    assert size == 4 or sides(games[1]) == ({1, 2}, {3, 5 % size})
