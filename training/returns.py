"""How much better each remembered choice turned out than the critic expected."""

from typing import NamedTuple

import numpy as np

from bot.computer.expert.position import MOST_SIDES
from training.batches import Array, Log
from training.compiling import compiled


class Lessons(NamedTuple):
    """A row for each sample."""

    advantages: Array
    targets: Array  # for the critic, with the side that chose first
    counted: Array  # 1 for the targets that it should learn
    players: Array


@compiled
def lessons_from(
    log: Log, entries: int, opinions: Array, deals: int, trace: float, critic_trace: float, large_table: int
) -> Lessons:
    """Generalised advantage estimation, for every side at once. The last entries begin each deal's trace."""
    samples = len(opinions) - deals
    advantages, players = np.zeros(samples, np.float32), np.zeros(samples, np.int64)
    targets, counted = np.zeros_like(opinions), np.zeros_like(opinions)
    outcomes, critic_outcomes = np.zeros((deals, MOST_SIDES)), np.zeros((deals, MOST_SIDES))
    for entry in range(entries - 1, -1, -1):
        deal, sample, sides = log.deal[entry], log.sample[entry], log.sides[entry]
        mean = opinions[sample, :sides].mean() if sample >= 0 else 0.0
        for offset in range(sides):
            side = (log.side[entry] + offset) % sides
            standing = log.values[entry, side]
            value = standing + (opinions[sample, offset] - mean if sample >= 0 else 0.0)
            if not 0 <= sample < samples:
                outcomes[deal, side] = critic_outcomes[deal, side] = value
                continue
            if offset == 0:
                advantages[sample], players[sample] = outcomes[deal, side] - value, log.players[entry]
            if not log.typical[entry]:
                continue
            targets[sample, offset] = critic_outcomes[deal, side] - standing
            counted[sample, offset] = 1 / sides
            # The critic cannot see every seat of a large table, and trusting it teaches melding too soon.
            if offset == 0 or log.players[entry] < large_table:
                outcomes[deal, side] += (1 - trace) * (value - outcomes[deal, side])
                critic_outcomes[deal, side] += (1 - critic_trace) * (value - critic_outcomes[deal, side])
    return Lessons(advantages, targets, counted, players)
