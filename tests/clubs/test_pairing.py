"""The draws of pairs and of an evening's tables, as properties of whole seasons."""

import subprocess
import sys
from collections import Counter
from itertools import combinations
from random import Random

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from bot.club.draw import COMPUTER, DrawInput
from bot.club.pairing import draw_pairs, draw_tables


def season_of_pairs(count, rounds, seed, absent=0.0):
    """Each round's teams and pods, with results at random."""
    random, teams = Random(seed), [(2 * n, 2 * n + 1) for n in range(count)]
    points, earlier = dict.fromkeys(teams, 0), []
    for number in range(1, rounds + 1):
        coming = [team for team in teams if random.random() >= absent]
        pods = draw_pairs(DrawInput(coming, earlier, points, rounds - number), random)
        assert sorted(place for pod in pods for place in pod) == [place for team in coming for place in team]
        assert all(pod[0] // 2 == pod[len(pod) // 2] // 2 for pod in pods), "partners sit opposite"
        yield coming, pods, dict(points)
        earlier += pods
        points = {team: each + random.randint(0, 20) for team, each in points.items()}


def meeting(pod):
    return frozenset(place // 2 for place in pod)


@settings(max_examples=40)
@given(st.integers(2, 16) | st.integers(2, 200), st.integers(1, 8), st.integers(0, 99))
@example(200, 8, 0)
@example(199, 8, 0)
def test_no_rematch_or_second_bye_comes_before_it_must(count, rounds, seed):
    met = Counter(meeting(pod) for _, pods, _ in season_of_pairs(count, rounds, seed) for pod in pods)
    cycle = count - 1 + count % 2
    assert max(met.values()) == -(-rounds // cycle)
    byes = [met[frozenset([team])] for team in range(count)]
    assert max(byes) - min(byes) <= 1 and sum(byes) == rounds * (count % 2)


@pytest.mark.parametrize("count", range(2, 9))
def test_with_rounds_enough_all_play_all(count):
    for seed in range(15):
        rounds = season_of_pairs(count, count - 1 + count % 2, seed)
        met = {meeting(pod) for _, pods, _ in rounds for pod in pods}
        assert met >= set(map(frozenset, combinations(range(count), 2)))


def fewest_rematches(teams, met):
    if len(teams) < 2:
        return 0
    first, *others = teams
    return min(
        (frozenset([first, other]) in met) + fewest_rematches([t for t in others if t != other], met)
        for other in others
    )


@settings(max_examples=40)
@given(st.integers(4, 10), st.integers(0, 999))
def test_with_pairs_coming_and_going_a_round_has_a_rematch_only_if_every_draw_would(count, seed):
    met = set()
    for coming, pods, _ in season_of_pairs(count, 6, seed, absent=0.2):
        if len(coming) % 2 == 0 and not fewest_rematches([team[0] // 2 for team in coming], met):
            assert not met & set(map(meeting, pods))
        met |= set(map(meeting, pods))


def test_pairs_meet_others_on_like_points():
    _, (_, pods, points) = season_of_pairs(60, 2, 1)
    gaps = [
        abs(points[min(pod[::2]), max(pod[::2])] - points[min(pod[1::2]), max(pod[1::2])]) for pod in pods
    ]
    assert max(gaps) <= 2


@pytest.mark.parametrize(
    ("people", "rounds"), [(1, 1), (4, 3), (8, 4), (13, 4), (16, 4), (60, 8), (58, 4), (201, 8)]
)
def test_an_evening_repeats_no_partner_and_spreads_its_computers(people, rounds):
    random, earlier = Random(people), []
    for _ in range(rounds):
        pods = draw_tables(DrawInput([(n,) for n in range(people)], earlier, {}, 0), random)
        assert sorted(n for pod in pods for n in pod if n != COMPUTER) == list(range(people))
        assert people < 9 or max(pod.count(COMPUTER) for pod in pods) <= 1
        earlier += pods
    partners = Counter(frozenset(side) for pod in earlier for side in (pod[::2], pod[1::2]))
    assert max(partners.values()) == 1
    if people > 50:
        met = Counter(frozenset(couple) for pod in earlier for couple in combinations(pod, 2))
        assert max(met.values()) == 1


def test_the_bot_starts_without_the_matching_library():
    code = "import sys, bot.cli.serve; sys.exit('rustworkx' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


@pytest.mark.parametrize("count", [5, 9, 21])
@pytest.mark.parametrize("seed", range(5))
def test_the_bye_goes_to_the_lowest_pair_that_has_had_the_fewest(count, seed):
    random, earlier, rested = Random(seed), [], set()
    teams = [(2 * n, 2 * n + 1) for n in range(count)]
    for _ in range(2):
        points = dict(zip(teams, random.sample(range(60), count), strict=True))
        pods = draw_pairs(DrawInput(teams, earlier, points, 0), random)
        [bye] = [pod for pod in pods if len(pod) == 2]
        assert bye == min(set(teams) - rested, key=points.get)
        rested.add(bye)
        earlier += pods
