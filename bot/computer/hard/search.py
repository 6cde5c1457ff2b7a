"""Flat Monte Carlo: every candidate on the same sampled deals, and the close ones on more."""

import time
from zlib import crc32

import numpy as np

from bot.computer.hard.model.sampling import sample, unseen_cards
from bot.computer.hard.outcome import leads, position_after
from bot.engine.moves import Move
from bot.engine.view import Phase, View

_ROLLOUTS_A_ROUND = 4500
_MOST_DEALS_A_ROUND = 1500
_ROUNDS = 2
_LONG_DEAL = 64  # turns left in the stock, beyond which one round takes as long as a turn can afford
# In standard errors of the difference between two candidates.
_CLEARLY_BEHIND = 1.5
_LEAD_TO_OVERRULE = 1.0
_LEAST_GAIN = 5  # points; a smaller lead is as likely to be the model's fault
_MOST_SECONDS = 0.3  # a safety net for a slow machine: no round starts later than this


def best_move(view: View, moves: list[Move]) -> Move:
    """The first move, unless another leads it by more than the sampling error."""
    if len(moves) == 1 or (unseen := unseen_cards(view)) is None:
        return moves[0]
    deadline = time.monotonic() + _MOST_SECONDS
    random = np.random.default_rng(crc32(" ".join((*view.hand, *view.board.pile, *unseen)).encode()))
    positions = [position_after(view, move) for move in moves]
    running = np.arange(len(moves))
    results = np.zeros((len(moves), 0))
    for _ in range(_rounds(view)):
        deals = min(_ROLLOUTS_A_ROUND // len(running), _MOST_DEALS_A_ROUND)
        more = leads(view, [positions[index] for index in running], sample(view, unseen, deals, random))
        results = np.hstack([results, more])
        handicapped = results - _LEAST_GAIN * (running > 0)[:, None]
        gaps = handicapped[handicapped.mean(axis=1).argmax()] - handicapped
        behind, errors = gaps.mean(axis=1), gaps.std(axis=1) / np.sqrt(gaps.shape[1])
        best = running[behind.argmin()] if behind[0] > _LEAD_TO_OVERRULE * errors[0] else 0
        close = behind <= _CLEARLY_BEHIND * errors
        if close.sum() == 1 or time.monotonic() > deadline:
            break
        close[0] = True
        running, results = running[close], results[close]
    return moves[best]


def _rounds(view: View) -> int:
    """Most of a turn's time goes to its ending, which has more candidates than its beginning."""
    long_deal = view.board.stock_size > _LONG_DEAL * view.rules.draw
    return 1 if long_deal or view.has_turn(Phase.DRAW) else _ROUNDS
