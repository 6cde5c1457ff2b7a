import subprocess
import sys
from dataclasses import replace
from functools import cache
from importlib.resources import files
from random import Random

import numpy as np
import pytest

from benchmarks.strength import each_move, play_out
from bot.computer import expert, normal
from bot.computer.expert import building, inputs
from bot.engine.cards import full_deck
from bot.engine.rules.variants import GAMES, rules_for
from bot.engine.turn import apply
from tests.computer.positions import turn
from tests.positions import KINGS, NINES, TABLES, position, random_house, reshuffle_unseen


@cache
def played(game, players):
    rules = rules_for(game, players, random_house(Random(players), game) if players % 2 else None)
    return list(each_move(rules, players, ["expert"] * players))


@pytest.mark.parametrize("game", GAMES)
def test_each_game_has_small_weights_that_fit_todays_features(game):
    path = files(expert) / "weights" / f"{game}.npz"
    assert len(path.read_bytes()) <= 2_000_000
    with np.load(path) as weights:
        rows = [
            len(weights[f"{name}.rows"]) for name in ("trunk.ranks", "trunk.suits", "trunk.table", "steps")
        ]
    assert rows == [inputs.RANK_ROWS, inputs.SUIT_ROWS, inputs.TABLE_ROWS, inputs.STEP_ROWS]


@pytest.mark.parametrize(("game", "players"), TABLES)
def test_it_plays_a_deal_by_itself_and_by_its_own_view_alone(game, players, monkeypatch):
    monkeypatch.delattr(building, "normal")  # so that a move which the engine would refuse fails here
    moves, rng = played(game, players), Random(0)
    assert moves[-1].after.ending
    for each in moves[::13]:
        seat = each.before.actor
        assert expert.choose(reshuffle_unseen(each.before, seat, rng).view(seat)) == each.move


def test_it_makes_bolivias():
    deals = (play_out(rules_for("bolivia", 2), seed, ["expert"] * 2) for seed in range(3))
    assert any(line.item == "bolivia" for deal in deals for side in deal.score().sides for line in side.lines)


def test_it_plays_on_from_positions_that_no_pack_could_deal():
    for seed in range(30):
        rng = Random(seed)
        faces = rng.sample(
            [card for card in full_deck(1) if card not in ("3H", "3D")], rng.choice([2, 8, 30])
        )
        *hands, stock, pile = (" ".join(rng.choices(faces, k=rng.choice([2, 3, 9, 25]))) for _ in range(6))
        melds = rng.sample([KINGS, NINES, "QS QH 2C"], rng.randrange(4))
        deal = position("", *melds, game=rng.choice(GAMES), hands=hands, stock=stock, pile=pile)
        for _ in range(6):
            if not deal.ending:
                deal, _ = apply(deal, expert.choose(deal.view(deal.actor)))


def test_it_takes_over_a_seat_with_two_groups_of_a_rank_and_no_stock():
    deal = position("4C 5C 8D", "KS KH KD", "KS KC 2C 2D", game="samba", stock="", pile="9S KC")
    assert apply(deal, expert.choose(deal.view(0)))[0].turn.took


def test_a_game_with_no_weights_is_played_as_normal():
    deal = turn("QS QH 2C 9D 4H 6D", "9S 9H 9C")
    view = replace(deal, rules=replace(deal.rules, game="pennies")).view(0)
    assert expert.choose(view) == normal.choose(view)


def test_the_bot_itself_never_imports_numpy():
    code = "import sys, bot.cli.serve; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
