"""The middle of a turn: greedy melds."""

import numpy as np

from bot.computer.hard.model import runs
from bot.computer.hard.model.counts import Array, highest, ones, positive, total, wilds_in
from bot.computer.hard.model.opening import find_opening, lay_opening
from bot.computer.hard.model.player import Player
from bot.engine.melds import MELD_SIZE
from bot.engine.rules import CANASTA_SIZE, Rules

_KEEP = 2  # one to discard and one to hold: rule 16
_KEEP_TO_BUILD = 4


def meld(player: Player) -> None:
    live = player.batch.live
    if (unopened := live * (1 - player.opened)).any():
        opening = find_opening(player, player.ranks(), unopened)
        affordable = ones(total(player.hand) - total(opening.naturals + opening.wilds) >= _KEEP)
        lay_opening(player, opening, opening.found * affordable)
    active = live * player.opened
    if player.rules.sequences:
        runs.lay_runs(player, _spare(player, active))
    ranks, spare = player.ranks(), _spare(player, active)
    grouped = ones(player.sizes > 0)
    additions = ranks * grouped * active
    fits = ones(total(additions) <= spare)
    largest = highest(player.sizes * ones(additions > 0))
    additions = additions * fits + np.minimum(additions, spare) * largest * (1 - fits)
    spare -= total(additions) + (_KEEP_TO_BUILD - _KEEP)
    new = ranks * ones(ranks >= MELD_SIZE) * (1 - grouped)
    fits = ones(total(new) <= spare)
    new *= fits | highest(new * ones(new <= spare))
    player.lay_naturals(additions + new)
    usable = np.minimum(wilds_in(player.hand), _spare(player, active))
    player.lay_wilds(finishing_wilds(player.rules, player.sizes, player.wilds, usable))


def _spare(player: Player, active: Array) -> Array:
    spare: Array = positive(total(player.hand) - _KEEP) * active
    return spare


def finishing_wilds(rules: Rules, sizes: Array, wilds: Array, usable: Array) -> Array:
    """The wilds that make a canasta of the largest group that they can."""
    short = CANASTA_SIZE - sizes
    within = ones(short <= np.minimum(usable, rules.max_wilds - wilds))
    placed: Array = highest(sizes * within * ones(short > 0)) * short
    return placed
