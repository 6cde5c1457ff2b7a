"""The player and its critic, in PyTorch. `bot.computer.expert.network` is the player again, in numpy."""

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from bot.computer.expert import inputs
from bot.computer.expert.faces import RANKS, SUIT_COUNT
from bot.computer.expert.network import POOLING
from bot.computer.expert.position import MOST_SIDES
from bot.computer.expert.steps import VERBS
from training import peeking
from training.batches import ChoiceBatch, PositionBatch
from training.records import Array
from training.row_sums import row_sums


class Rows(nn.Module):
    def __init__(self, rows: int, width: int, spread: float) -> None:
        super().__init__()
        self.rows = nn.Parameter(spread * torch.randn(rows, width))

    def forward(self, rows: Array) -> Tensor:
        return row_sums(self.rows, rows)


class Trunk(nn.Module):
    """A position as one vector."""

    def __init__(
        self, rows: tuple[int, int, int], amounts: int, widths: tuple[int, int, int], suits: bool
    ) -> None:
        super().__init__()
        part, wide, out = widths
        self.has_suits = suits
        self.ranks, self.suits = Rows(rows[0], part, 0.1), Rows(rows[1], part, 0.1)
        self.table = Rows(rows[2], wide, 0.05)
        self.gather = nn.Linear(2 * part + amounts, wide, bias=False)
        self.narrow = nn.Linear(wide, out, bias=False)
        nn.init.normal_(self.gather.weight, std=0.1)
        nn.init.normal_(self.narrow.weight, std=0.9 / wide**0.5)

    def forward(self, positions: PositionBatch) -> Tensor:
        ranks = self._pooled(self.ranks, positions.ranks, RANKS)
        suits = (
            self._pooled(self.suits, positions.suits, SUIT_COUNT)
            if self.has_suits
            else torch.zeros_like(ranks)
        )
        parts = torch.cat([ranks, suits, torch.from_numpy(positions.amounts)], dim=1)
        wide = torch.addmm(self.table(positions.table), parts, self.gather.weight.T)
        # Without the norm most of these units die.
        narrow: Tensor = self.narrow(functional.layer_norm(wide, wide.shape[1:]).relu_())
        return narrow

    @staticmethod
    def _pooled(table: Rows, rows: Array, parts: int) -> Tensor:
        pooled: Tensor = POOLING * table(rows.reshape(len(rows), parts, -1))
        return pooled


class PlayerNetwork(nn.Module):
    def __init__(self, width: int, suits: bool) -> None:
        super().__init__()
        rows = inputs.RANK_ROWS, inputs.SUIT_ROWS, inputs.TABLE_ROWS
        self.trunk = Trunk(rows, inputs.AMOUNTS, (width // 4, width, 64), suits)
        self.steps = Rows(inputs.STEP_ROWS, 64, 0.07)
        self.weigh = nn.Linear(64, 32)
        self.score = nn.Linear(32, VERBS, bias=False)
        nn.init.normal_(self.weigh.weight, std=0.17)
        nn.init.normal_(self.score.weight, std=0.03)

    def forward(self, choices: ChoiceBatch) -> Tensor:
        """A score for each step."""
        context = self.trunk(choices.positions).index_select(0, torch.from_numpy(choices.owners))
        hidden = self.weigh(context.add_(self.steps(choices.steps)).relu_()).relu_()
        scores: Tensor = self.score(hidden).gather(1, torch.from_numpy(choices.verbs)[:, None])[:, 0]
        return scores

    @torch.inference_mode()
    def scores(self, choices: ChoiceBatch) -> Array:
        return self.forward(choices).numpy()

    def weights(self) -> dict[str, Array]:
        """The weights as the bot ships them."""
        return {name: each.numpy().astype(np.float16) for name, each in self.state_dict().items()}


class CriticNetwork(nn.Module):
    def __init__(self, width: int, suits: bool) -> None:
        super().__init__()
        self.trunk = Trunk(peeking.ROWS_SEEN, inputs.AMOUNTS + peeking.OTHERS, (width // 4, width, 64), suits)
        self.value = nn.Linear(64, MOST_SIDES)
        nn.init.normal_(self.value.weight, std=0.02)

    def forward(self, seen: PositionBatch) -> Tensor:
        """What each side has still to gain, the actor's first."""
        values: Tensor = self.value(self.trunk(seen).relu())
        return values
