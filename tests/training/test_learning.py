"""A few seconds of real training."""

import csv
import subprocess
import sys
from dataclasses import replace
from importlib.resources import files

import numpy as np
import pytest
import torch

from benchmarks.strength import each_move
from bot.computer import expert
from bot.computer.expert.building import MoveBuilder
from bot.computer.expert.network import Network
from bot.computer.expert.position import MOST_SIDES
from bot.computer.expert.reading import position_of
from bot.engine.rules.variants import rules_for
from tests.positions import position
from training import selfplay
from training.batches import ChoiceBatch, Memory
from training.duel import duel
from training.learner import Learner, returns_from
from training.networks import PlayerNetwork
from training.recipe import TrainingRecipe
from training.records import dtype_of, record_of
from training.rewards import unit, write_standing
from training.row_sums import row_sums
from training.run import RunError, train
from training.starts import mixed_starts

BRIEF = TrainingRecipe("canasta", updates=6, deals=16, rounds=8, checkpoints=3, duel_pairs=4, league=0.25)


def weights_in(path):
    with np.load(path) as weights:
        return {name: weights[name].tobytes() for name in weights}


@pytest.mark.parametrize("shape", [(50, 7), (50, 4, 3)])
def test_row_sums_and_their_gradients_are_pytorchs(shape):
    torch.manual_seed(0)
    table = torch.randn(30, 32, requires_grad=True)
    rows = np.random.default_rng(0).integers(30, size=shape, dtype=np.int32)
    plain = table[torch.from_numpy(rows).long()].sum(dim=-2)
    ours, theirs = row_sums(table, rows), plain.relu().sum(dim=1) if len(shape) == 3 else plain
    weights = torch.randn_like(ours)
    torch.testing.assert_close(ours, theirs)
    torch.testing.assert_close(*(torch.autograd.grad(each, table, weights)[0] for each in (ours, theirs)))


@pytest.mark.parametrize("game", ["canasta", "bolivia"])
def test_the_bot_scores_each_step_as_training_does(game):
    torch.manual_seed(0)
    rules = rules_for(game, 4)
    player = PlayerNetwork(128, rules.suits_matter)
    network = Network({name: each.numpy() for name, each in player.state_dict().items()})
    deals, choices = np.zeros(1, selfplay.DEAL), ChoiceBatch.blank(1)
    for each in list(each_move(rules, 0, ["normal"] * 4))[::5]:
        builder = MoveBuilder(each.before.view(each.before.actor))
        builder.steps()
        for name, value in (("position", builder.position), ("scratch", builder.scratch)):
            deals[name] = np.array(record_of(value), dtype_of(value))
        selfplay.observe(deals, choices)
        expected = player.scores(choices.first(1))
        assert network.scores(builder.position, builder.scratch) == pytest.approx(expected, abs=1e-4)


def test_a_little_training_beats_none():
    learner = Learner(TrainingRecipe("canasta", updates=60, deals=128, rate=0.01))
    untrained = Learner(learner.recipe).player
    while learner.updates < 60:
        learner.update()
    lead = duel(learner.player, untrained, rules_for("canasta", 4), 100, 0)
    assert lead.points > lead.margin > 0
    assert duel(untrained, untrained, rules_for("canasta", 4), 10, 0).points == 0


def test_a_seed_gives_the_same_player_even_if_the_run_was_stopped(tmp_path):
    whole = weights_in(train(BRIEF, tmp_path))
    curve = list(csv.DictReader((tmp_path / "curve.csv").read_text().splitlines()))
    assert [row["updates"] for row in curve] == ["2", "4", "6"] and curve[-1]["over_previous"]
    for later in ("checkpoint-002.pt", "checkpoint-003.pt"):
        (tmp_path / later).unlink()
    assert weights_in(train(BRIEF, tmp_path)) == whole
    assert weights_in(train(replace(BRIEF, seed=2), tmp_path / "other")) != whole
    with pytest.raises(RunError, match="other settings"):
        train(replace(BRIEF, seed=2), tmp_path)


def test_one_games_checkpoint_starts_another_games_run(tmp_path):
    train(BRIEF, tmp_path)
    samba, checkpoint = replace(BRIEF, game="samba"), tmp_path / "checkpoint-003.pt"
    assert train(samba, tmp_path / "samba", checkpoint).name == "samba.npz"
    with pytest.raises(RunError, match="other widths"):
        train(replace(samba, critic_width=64), tmp_path / "narrow", checkpoint)
    with pytest.raises(RunError, match="cannot be read"):
        train(samba, tmp_path / "lost", tmp_path / "curve.csv")


def test_a_shipped_player_is_given_a_critic_without_being_changed(tmp_path):
    shipped = files(expert) / "weights" / "canasta.npz"
    assert weights_in(train(replace(BRIEF, player_rate=0), tmp_path, shipped)) == weights_in(shipped)
    first, last = (torch.load(tmp_path / f"checkpoint-00{each}.pt")["critic"] for each in (1, 3))
    assert not torch.equal(first["value.weight"], last["value.weight"])
    (tmp_path / "cut.npz").write_bytes(shipped.read_bytes()[:1000])
    with pytest.raises(RunError, match="cannot be read"):
        train(BRIEF, tmp_path / "lost", tmp_path / "cut.npz")


def test_bait_pays_for_each_card_of_a_wild_meld_and_for_no_other_wild():
    seen = position_of(position("4C 5C", "2S 2H 2D 2C", "KS KH 2S", game="bolivia").view(0))
    plain, baited = [0.0] * MOST_SIDES, [0.0] * MOST_SIDES
    write_standing(seen, 0, plain)
    write_standing(seen, 100, baited)
    assert (baited[0] - plain[0]) * unit(seen.setup) == pytest.approx(400)


@pytest.mark.parametrize(
    ("setting", "remedy"), [("--width=100", "multiples of 64"), ("--players=5", "one of [2, 3, 4, 6]")]
)
def test_the_command_names_a_bad_setting(setting, remedy):
    command = [sys.executable, "-m", "training", "canasta", setting]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    assert done.returncode == 2 and remedy in done.stderr


@pytest.mark.parametrize(("players", "trusted"), [(3, True), (5, False)])
def test_at_a_large_table_the_critics_guess_at_anothers_turn_does_not_judge_a_choice(players, trusted):
    log = Memory.blank(1, 4).log
    log.sample[:4], log.side[:4] = [0, 1, -1, 2], [0, 1, 1, 0]
    log.players[:], log.sides[:], log.typical[:] = players, players, True
    log.values[2, 0] = 1  # how the deal ends for the first to choose
    opinions = np.zeros((3, MOST_SIDES), np.float32)
    opinions[1, players - 1] = -9  # of that side, at the next one's choice
    advantage = returns_from(log, 4, opinions, 1, 0.75, 0.85, 5).advantages[0]
    assert advantage < 0 if trusted else advantage == 1


def test_hand_and_foot_is_learned_over_ready_made_and_random_sheets():
    ready, random = (
        mixed_starts(TrainingRecipe("hand-and-foot", ready_made=share), 200)["setup"] for share in (1, 0)
    )
    assert set(ready["red_three_cost"]) == {0, 500} and set(ready["wild_books"]) == {0, 1}
    assert len(set(random["red_three_cost"])) > 20 and set(random["players"]) == {2, 3, 4, 5, 6}
