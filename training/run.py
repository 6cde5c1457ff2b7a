"""One training run in its folder: progress, checkpoints, the learning curve, and the weights to ship."""

import csv
import time
from copy import deepcopy
from dataclasses import asdict
from pathlib import Path
from pickle import UnpicklingError
from random import Random
from typing import Any
from zipfile import BadZipFile

import numpy as np
import torch

from bot.engine.rules.variants import rules_for
from training.duel import duel
from training.learner import Learner
from training.networks import PlayerNetwork
from training.recipe import TrainingRecipe

_PROGRESS_SECONDS = 30
_UPDATES_A_RIVAL = 50
_DUEL_SEED = 2**31  # no update is played from it
_COLUMNS = [
    "updates",
    "deals",
    "cpu_minutes",
    "entropy",
    "over_first",
    "first_95",
    "over_previous",
    "previous_95",
]


class RunError(Exception):
    """A run cannot start. The message says what to do."""


def train(recipe: TrainingRecipe, folder: Path, start_from: Path | None = None) -> Path:
    """Begin, or go on from the folder's last checkpoint. Return the file of weights."""
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    saved = [_load(path) for path in sorted(folder.glob("checkpoint-*.pt"))]
    if saved and saved[-1]["recipe"] != asdict(recipe):
        raise RunError(f"{folder} holds a run with other settings. Choose another --folder, or delete it.")
    beginning = _load(start_from) if start_from else None
    print("Compiling the simulator takes a minute or two, the first time.", flush=True)
    learner = Learner(recipe)
    try:
        if saved:
            learner.resume(saved[-1])
        elif beginning:
            learner.begin_from(beginning)
    except RuntimeError:
        raise RunError("That checkpoint has other widths or features than this recipe.") from None
    folder.mkdir(parents=True, exist_ok=True)
    run = _TrainingRun(learner, folder, saved)
    while learner.updates < recipe.updates:
        run.step()
    weights = folder / f"{recipe.game}.npz"
    np.savez_compressed(weights, allow_pickle=False, **learner.player.weights())
    print(f"The player is {weights}. To play it, copy it to bot/computer/expert/weights/.")
    return weights


def _load(path: Path) -> dict[str, Any]:
    try:
        if path.suffix == ".npz":
            with np.load(path) as weights:
                return {"player": {name: torch.from_numpy(weights[name]) for name in weights}}
        state: dict[str, Any] = torch.load(path, weights_only=True)
    except (OSError, RuntimeError, EOFError, UnpicklingError, BadZipFile, ValueError, LookupError) as error:
        raise RunError(f"{path} cannot be read as a checkpoint ({type(error).__name__}).") from None
    return state


class _TrainingRun:
    def __init__(self, learner: Learner, folder: Path, saved: list[dict[str, Any]]) -> None:
        self._learner, self._recipe, self._folder = learner, learner.recipe, folder
        self._frozen = [self._frozen_copy(state["player"]) for state in saved]
        self._curve: list[list[float]] = saved[-1]["curve"] if saved else []
        self._cpu_began = time.process_time() - (60 * self._curve[-1][2] if self._curve else 0)
        self._reported = time.monotonic()

    def step(self) -> None:
        learner, recipe = self._learner, self._recipe
        if self._frozen:
            learner.play_against(Random(learner.updates // _UPDATES_A_RIVAL).choice(self._frozen))
        learner.update()
        if learner.updates * recipe.checkpoints // recipe.updates > len(self._frozen):
            self._checkpoint()
        elif time.monotonic() - self._reported > _PROGRESS_SECONDS:
            self._report("")

    def _frozen_copy(self, state: dict[str, Any]) -> PlayerNetwork:
        player = deepcopy(self._learner.player)
        player.load_state_dict(state)
        return player

    def _checkpoint(self) -> None:
        """Save the run, and measure it against the first checkpoint and, as that lead goes flat, the last."""
        learner, rules = self._learner, rules_for(self._recipe.game, 4)
        rivals = (self._frozen[0], self._frozen[-1]) if self._frozen else ()
        leads = [duel(learner.player, rival, rules, self._recipe.duel_pairs, _DUEL_SEED) for rival in rivals]
        minutes = round((time.process_time() - self._cpu_began) / 60, 1)
        figures = [round(figure) for lead in leads for figure in lead]
        self._curve.append(
            [learner.updates, learner.deals_played, minutes, round(learner.entropy, 3), *figures]
        )
        self._frozen.append(self._frozen_copy(learner.player.state_dict()))
        # Renamed into place, so that a run which is stopped never leaves half a checkpoint.
        torch.save(
            learner.state() | {"recipe": asdict(self._recipe), "curve": self._curve}, self._folder / "part"
        )
        (self._folder / "part").replace(self._folder / f"checkpoint-{len(self._frozen):03}.pt")
        with (self._folder / "curve.csv").open("w", newline="") as file:
            csv.writer(file).writerows([_COLUMNS, *self._curve])
        self._report(f"; {leads[0]} over the first checkpoint, {leads[1]} over the last" if leads else "")

    def _report(self, more: str) -> None:
        learner, self._reported = self._learner, time.monotonic()
        done = f"{learner.updates:,} of {self._recipe.updates:,} updates"
        print(f"{done}, {learner.deals_played:,} deals, entropy {learner.entropy:.2f}{more}", flush=True)
