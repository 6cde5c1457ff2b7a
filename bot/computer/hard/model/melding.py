"""The middle of a turn: greedy melds."""

import numpy as np

from bot.computer.hard.model import runs
from bot.computer.hard.model.counts import Array, highest, ones, positive, total, wilds_in
from bot.computer.hard.model.opening import open_from_hand
from bot.computer.hard.model.player import Player
from bot.engine.melds import MELD_SIZE
from bot.engine.rules import CANASTA_SIZE, Rules

_KEEP = 2  # one to discard and one to hold: rule 16
_KEEP_TO_BUILD = 3
_PILE_WORTH_HOARDING = 2  # cards in a frozen pile from which new groups are held back to take it
_WORTH_SHOWING = 5  # a group this long is laid even so


def meld(player: Player) -> None:
    live = player.batch.live
    if (unopened := live * (1 - player.opened)).any():
        open_from_hand(player, unopened, _KEEP)
    active = live * player.opened
    if player.rules.sequences:
        runs.lay_runs(player, _spare(player, active))
    _lay_naturals(player, _spare(player, active))
    _lay_wilds(player, active)


def _lay_naturals(player: Player, spare: Array) -> None:
    batch, ranks = player.batch, player.ranks()
    hoarding = batch.frozen * ones(total(batch.pile) >= _PILE_WORTH_HOARDING)
    hoarding *= 1 - player.following().has_canastas()
    held_back = hoarding * ones(player.sizes + ranks < _WORTH_SHOWING)
    grouped = ones(player.sizes > 0)
    additions = ranks * grouped
    fits = ones(total(additions) <= spare)
    largest = highest(player.sizes * ones(additions > 0))
    additions = additions * fits + np.minimum(additions, spare) * largest * (1 - fits)
    spare = spare - total(additions) - (_KEEP_TO_BUILD - _KEEP)
    new = ranks * ones(ranks >= MELD_SIZE) * (1 - (grouped | held_back))
    new *= ones(total(new) <= spare) | highest(new * ones(new <= spare))
    player.lay_naturals(additions + new)


def _lay_wilds(player: Player, active: Array) -> None:
    """Wilds finish a canasta. Until the side has enough, they also bring a group to one card short."""
    rules, sizes = player.rules, player.sizes
    usable = np.minimum(wilds_in(player.hand), _spare(player, active))
    placed = finishing_wilds(rules, sizes, player.wilds, usable)
    if rules.players > rules.sides:
        usable *= ones(total(placed) == 0) * (1 - player.has_canastas())
        near = finishing_wilds(rules, sizes + 1, player.wilds, usable)
        placed += near * ones(2 * (player.wilds + near) <= sizes + near)
    player.lay_wilds(placed)


def _spare(player: Player, active: Array) -> Array:
    spare: Array = positive(total(player.hand) - _KEEP) * active
    return spare


def finishing_wilds(rules: Rules, sizes: Array, wilds: Array, usable: Array) -> Array:
    """The wilds that make a canasta of the largest group that they can."""
    short = CANASTA_SIZE - sizes
    within = ones(short <= np.minimum(usable, rules.max_wilds - wilds))
    placed: Array = highest(sizes * within * ones(short > 0)) * short
    return placed
