"""One network against another in the simulator, each taking its best step, with the sides swapped."""

from random import Random
from typing import NamedTuple

import numpy as np

from bot.engine.rules import Rules
from training import selfplay
from training.batches import ChoiceBatch
from training.networks import PlayerNetwork
from training.records import Array
from training.starts import plain_starts

_AT_ONCE = 250
_EVEN_SIDES, _ODD_SIDES = 0b010101, 0b101010
_Z_95 = 1.96


class Lead(NamedTuple):
    points: float  # a deal
    margin: float  # half of its 95% interval

    def __str__(self) -> str:
        return f"{self.points:+.0f} ± {self.margin:.0f}"


def duel(player: PlayerNetwork, rival: PlayerNetwork, rules: Rules, pairs: int, seed: int) -> Lead:
    selfplay.seed_chance(seed)
    starts = plain_starts(rules, pairs, Random(seed))
    leads = np.concatenate(
        [
            _leads(player, rival, rules, starts[first : first + _AT_ONCE])
            for first in range(0, pairs, _AT_ONCE)
        ]
    )
    return Lead(leads.mean(), _Z_95 * leads.std() / np.sqrt(pairs))


def _leads(player: PlayerNetwork, rival: PlayerNetwork, rules: Rules, starts: Array) -> Array:
    deals = np.zeros(len(starts), selfplay.DEAL)
    for index in range(len(starts)):
        selfplay.deal_afresh(deals, index, starts, index)
    deals = np.concatenate([deals, deals])
    deals["rivals"] = np.repeat([_ODD_SIDES, _EVEN_SIDES], len(starts))
    choices = ChoiceBatch.blank(len(deals))
    selfplay.observe(deals, choices)
    while len((offered := choices.first(len(deals))).steps):
        selfplay.play_best(deals, choices.firsts, player.scores(offered), rival.scores(offered))
        selfplay.observe(deals, choices)
    scores = deals["scores"][:, : rules.sides]
    even_leads = scores[:, 0::2].mean(axis=1) - scores[:, 1::2].mean(axis=1)
    leads: Array = (even_leads[: len(starts)] - even_leads[len(starts) :]) / 2
    return leads
