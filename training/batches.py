"""The arrays that compiled self-play fills and the networks read."""

from typing import NamedTuple

import numpy as np

from bot.computer.expert import inputs
from bot.computer.expert.faces import RANKS, SUIT_COUNT
from bot.computer.expert.position import MOST_SIDES
from training import peeking
from training.records import Array

_STEPS_A_CHOICE = 48  # room for the mean, many times over


class PositionBatch(NamedTuple):
    ranks: Array
    suits: Array
    table: Array
    amounts: Array

    @classmethod
    def blank(cls, count: int, ranks: int, suits: int, table: int, amounts: int) -> "PositionBatch":
        widths = RANKS * ranks, SUIT_COUNT * suits, table
        first, second, third = (np.zeros((count, width), np.int32) for width in widths)
        return cls(first, second, third, np.zeros((count, amounts), np.float32))

    def first(self, count: int) -> "PositionBatch":
        return PositionBatch(*(array[:count] for array in self))

    def joined(self, more: "PositionBatch") -> "PositionBatch":
        """These positions with more features for each rank and suit, and for the table."""
        lines = len(self.table)
        return PositionBatch(
            *(
                np.concatenate([each.reshape(lines, parts, -1) for each in pair], axis=2).reshape(lines, -1)
                for *pair, parts in zip(self, more, (RANKS, SUIT_COUNT, 1, 1), strict=True)
            )
        )


class ChoiceBatch(NamedTuple):
    """Positions as their players see them, and the steps on offer in each, one after another."""

    positions: PositionBatch
    steps: Array
    verbs: Array
    owners: Array  # the position of each step
    firsts: Array  # the first step of each position, and at the end their number

    @classmethod
    def blank(cls, count: int) -> "ChoiceBatch":
        widths = inputs.RANK_FEATURES, inputs.SUIT_FEATURES, inputs.TABLE_FEATURES, inputs.AMOUNTS
        steps = _STEPS_A_CHOICE * (count + 2)
        return cls(
            PositionBatch.blank(count, *widths),
            np.zeros((steps, inputs.STEP_FEATURES), np.int32),
            *(np.zeros(length, np.int64) for length in (steps, steps, count + 1)),
        )

    def first(self, count: int) -> "ChoiceBatch":
        steps = self.firsts[count]
        return ChoiceBatch(
            self.positions.first(count),
            self.steps[:steps],
            self.verbs[:steps],
            self.owners[:steps],
            self.firsts[: count + 1],
        )


class Log(NamedTuple):
    """The remembered choices and the ends of deals, in their order."""

    deal: Array
    sample: Array  # its place among the samples, or -1 for the end of a deal
    players: Array
    sides: Array
    side: Array  # that chose
    values: Array  # the standing on the table, or at an end the rewards
    typical: Array  # remembered whatever was chosen, so that the critic may learn from it


class Memory(NamedTuple):
    """What one update learns from."""

    choices: ChoiceBatch  # their positions go on with where each deal stands now
    hidden: PositionBatch  # what the critic sees besides
    picks: Array
    weights: Array  # how many choices each stands for
    log: Log
    counts: Array  # of samples, log entries and finished deals

    @classmethod
    def blank(cls, deals: int, rounds: int) -> "Memory":
        samples = deals * (rounds + 1)
        entries = 2 * samples
        deal, sample, players, sides, side = (np.zeros(entries, np.int64) for _ in range(5))
        values, typical = np.zeros((entries, MOST_SIDES), np.float32), np.zeros(entries, np.bool_)
        log = Log(deal, sample, players, sides, side, values, typical)
        hidden = PositionBatch.blank(samples, *peeking.HIDDEN_WIDTHS)
        picks, weights = np.zeros(samples, np.int64), np.zeros(samples, np.float32)
        return cls(ChoiceBatch.blank(samples), hidden, picks, weights, log, np.zeros(3, np.int64))


SAMPLES, ENTRIES, DEALS = range(3)
