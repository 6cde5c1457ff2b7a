"""Samba's sequences, each as a bit for every rank in it."""

import numpy as np

from bot.computer.hard.model.counts import RANKS, THREES, Array, by_suit, ones, total
from bot.computer.hard.model.player import Player
from bot.engine.melds import MELD_SIZE
from bot.engine.rules import CANASTA_SIZE

_BITS = (1 << np.arange(RANKS, dtype=np.int16))[:, None]
_RUNS = [
    (2**length - 1) << low
    for length in range(MELD_SIZE, CANASTA_SIZE + 1)
    for low in range(RANKS - length + 1)
]


def _longest_runs() -> Array:
    """For a sequence, or none, and the ranks held in its suit: the longest that it can become."""
    held = np.arange(2**RANKS)
    table = np.zeros((2**RANKS, 2**RANKS), np.int16)
    for run in (0, *_RUNS):
        for longer in _RUNS:
            if longer & run == run:
                table[run, (held | run) & longer == longer] = longer
    return table.ravel()


_LONGEST = _longest_runs()


def as_bits(counts: Array) -> Array:
    """For each suit, the ranks held."""
    bits: Array = np.add.reduce((by_suit(counts) > 0).astype(np.int16) * _BITS, axis=1, dtype=np.int16)
    return bits


def as_counts(bits: Array) -> Array:
    return ones(bits[:, None] & _BITS != 0).reshape(-1, bits.shape[-1])


def ends(runs: Array) -> Array:
    """The ranks that would lengthen each sequence."""
    bits: Array = (runs * 2 | runs >> 1) & ~runs
    return bits


def wanted(runs: Array) -> Array:
    """For each suit, the ranks that would lengthen any of a side's sequences."""
    bits: Array = np.bitwise_or.reduce(ends(runs), axis=0)
    return bits


def longest_held(hand: Array) -> Array:
    """Each suit's longest new sequence."""
    bits: Array = _LONGEST.take(as_bits(hand))
    return bits


def lay_runs(player: Player, spare: Array) -> None:
    """Lengthen and begin sequences, where that takes no more than the spare cards."""
    batch, held = player.batch, as_bits(player.hand)
    laid = np.zeros_like(held)
    for runs in player.runs:
        added = _LONGEST.take(runs.astype(np.intp) << RANKS | held & ~laid) ^ runs
        count = total(np.bitwise_count(added).view(np.int8))
        affordable = ones(count <= spare)
        spare = spare - count * affordable
        added *= affordable
        laid |= added
        runs |= added
        finished = ones(np.bitwise_count(runs) == CANASTA_SIZE)
        runs *= 1 - finished
        sambas = total(finished)
        batch.closed[player.side] += sambas
        batch.bonus[player.side] += sambas * np.int16(player.rules.bonuses.samba)
    player.lay_kind(slice(THREES), as_counts(laid))
