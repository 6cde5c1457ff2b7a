"""The trained network, in numpy. `training/networks.py` is the same in PyTorch."""

from collections.abc import Mapping
from functools import cache
from importlib.resources import files

import numpy as np
from numpy.typing import NDArray

from bot.computer.expert import inputs
from bot.computer.expert.faces import RANKS, SUIT_COUNT
from bot.computer.expert.position import Position, Scratch
from bot.computer.expert.steps import verb_in

Floats = NDArray[np.float32]
POOLING = 0.4  # of the ranks' sum, and the suits'
_NORM_EPSILON = 1e-5


class Network:
    def __init__(self, weights: Mapping[str, Floats]) -> None:
        self._weights = {name: np.asarray(each, np.float32) for name, each in weights.items()}

    def scores(self, position: Position, scratch: Scratch) -> list[float]:
        """A score for each of `scratch.steps`. The difference of two is their log odds in self-play."""
        weights, steps = self._weights, scratch.steps[: scratch.step_count]
        ranks, suits = [0] * RANKS * inputs.RANK_FEATURES, [0] * SUIT_COUNT * inputs.SUIT_FEATURES
        table, amounts = [0] * inputs.TABLE_FEATURES, [0.0] * inputs.AMOUNTS
        inputs.write_position(position, scratch, ranks, suits, table, amounts)
        rows = [[0] * inputs.STEP_FEATURES for _ in steps]
        for step, own in zip(steps, rows, strict=True):
            inputs.write_step(position, scratch, step, ranks, own)

        parts = np.concatenate(
            [
                self._pooled("trunk.ranks.rows", ranks, RANKS),
                self._pooled("trunk.suits.rows", suits, SUIT_COUNT) * position.setup.sequences,
                np.array(amounts, np.float32),
            ]
        )
        wide = weights["trunk.table.rows"][table].sum(axis=0) + weights["trunk.gather.weight"] @ parts
        wide = (wide - wide.mean()) / np.sqrt(wide.var() + _NORM_EPSILON)
        context = weights["trunk.narrow.weight"] @ _rectified(wide)
        each = _rectified(context + weights["steps.rows"][rows].sum(axis=1))
        hidden = _rectified(each @ weights["weigh.weight"].T + weights["weigh.bias"])
        scores: list[float] = (
            (hidden * weights["score.weight"][list(map(verb_in, steps))]).sum(axis=1).tolist()
        )
        return scores

    def _pooled(self, name: str, rows: list[int], parts: int) -> Floats:
        each = self._weights[name][rows].reshape(parts, len(rows) // parts, -1).sum(axis=1)
        pooled: Floats = POOLING * _rectified(each).sum(axis=0)
        return pooled


def _rectified(values: Floats) -> Floats:
    return np.maximum(values, 0)


@cache
def network_for(game: str) -> Network | None:
    path = files(__package__) / "weights" / f"{game}.npz"
    if not path.is_file():
        return None
    with path.open("rb") as file, np.load(file) as weights:
        return Network(weights)
