import os
import subprocess
import sys
from collections import Counter
from dataclasses import replace
from functools import cache
from random import Random

import pytest

from benchmarks.strength import each_move
from bot.computer import expert, hard, normal
from bot.computer.expert import building
from bot.computer.worker import workers_move
from bot.engine.rules.variants import GAMES, rules_for
from tests.cli.running import PATIENCE_SECONDS
from tests.computer.positions import turn
from tests.positions import TABLES, random_house, reshuffle_unseen


@cache
def played(game, players):
    rules = rules_for(game, players, random_house(Random(players), game) if players % 2 else None)
    return list(each_move(rules, players, ["hard"] * players))


def views(game):
    return [each.before.view(each.before.actor) for each in played(game, 4)]


@pytest.mark.parametrize(("game", "players"), TABLES)
def test_it_plays_a_deal_by_itself_and_by_its_own_view_alone(game, players, monkeypatch):
    monkeypatch.delattr(building, "normal")  # so that a move which the engine would refuse fails here
    moves, rng = played(game, players), Random(0)
    assert moves[-1].after.ending
    for each in moves[::13]:
        seat = each.before.actor
        assert hard.choose(reshuffle_unseen(each.before, seat, rng).view(seat)) == each.move


def test_the_steps_of_a_move_share_one_leeway():
    pick, scores = hard.NearBest(4.0), {1: 10.0, 2: 9.0, 3: 7.0, 4: 5.5}
    assert [pick(scores) for _ in range(3)] == [3, 2, 1]


@pytest.mark.parametrize("game", GAMES)
def test_it_often_differs_from_expert_but_never_by_more_than_its_leeway(game, monkeypatch):
    given_up = Counter()  # by each move's picker

    class Watched(hard.NearBest):
        def __call__(self, scores):
            step = super().__call__(scores)
            given_up[self] += max(scores.values()) - scores[step]
            return step

    seen = views(game)
    monkeypatch.setattr(hard, "NearBest", Watched)
    assert sum(hard.choose(view) != expert.choose(view) for view in seen) > len(seen) / 10
    assert 0 < max(given_up.values()) <= hard.leeway(game)


def test_its_moves_do_not_depend_on_the_hash_seed():
    code = """
from benchmarks.strength import each_move
from bot.engine.notation import write_move
from bot.engine.rules.variants import GAMES, rules_for

for game in GAMES:
    print([write_move(each.move) for each in each_move(rules_for(game, 4), 0, ["hard"] * 4)])
"""
    first, second = (
        subprocess.check_output(
            [sys.executable, "-c", code], env=os.environ | {"PYTHONHASHSEED": seed}, timeout=PATIENCE_SECONDS
        )
        for seed in "12"
    )
    assert first == second
    assert len(first.splitlines()) == len(GAMES)


async def test_the_worker_makes_the_same_move():
    view = next(view for view in views("canasta") if hard.choose(view) != expert.choose(view))
    assert await workers_move(view, "hard") == hard.choose(view)


def test_a_game_with_no_weights_is_played_as_normal():
    deal = turn("QS QH 2C 9D 4H 6D", "9S 9H 9C")
    view = replace(deal, rules=replace(deal.rules, game="pennies")).view(0)
    assert hard.choose(view) == normal.choose(view)
