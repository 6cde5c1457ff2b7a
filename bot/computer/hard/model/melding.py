"""The middle of a turn: greedy melds, and going out as soon as possible."""

import numpy as np

from bot.computer.hard.model import runs
from bot.computer.hard.model.counts import THREES, Array, highest, ones, positive, total, wilds_in
from bot.computer.hard.model.opening import find_opening, lay_opening
from bot.computer.hard.model.player import Player
from bot.engine.melds import MELD_SIZE
from bot.engine.rules import CANASTA_SIZE

_KEEP = 2  # one to discard and one to hold: rule 16
_KEEP_TO_BUILD = 4


def meld(player: Player) -> None:
    live = player.batch.live
    if (unopened := live * (1 - player.opened)).any():
        opening = find_opening(player, player.ranks())
        affordable = ones(total(player.hand) - total(opening.naturals + opening.wilds) >= _KEEP)
        lay_opening(player, opening, unopened * opening.found * affordable)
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
    player.lay_wilds(_finishing_wilds(player, player.sizes, usable))


def go_out(player: Player) -> Array:
    """Lay all but a discard wherever groups can empty the hand, and say where."""
    rules, batch, hand = player.rules, player.batch, player.hand
    ranks = player.ranks()
    alone = ones(player.sizes == 0)
    singles, pairs = ones(ranks == 1) * alone, ones(ranks == 2) * alone
    threes = hand[THREES] * ones(hand[THREES] >= MELD_SIZE)
    loose = total(singles) + hand[THREES] - threes
    wilds = wilds_in(hand) - total(pairs)
    out: Array = batch.live * player.opened * ones(loose <= 1) * ones(wilds >= 0)
    if not out.any():
        return out
    naturals, placed = ranks - singles, pairs
    for _ in range(rules.canastas):
        finishing = _finishing_wilds(player, player.sizes + naturals + placed, wilds, placed)
        placed = placed + finishing
        wilds -= total(finishing)
    sizes = player.sizes + naturals + placed
    out *= ones(batch.closed[player.side] + total(ones(sizes >= CANASTA_SIZE)) >= rules.canastas)
    while (wilds * out).any():
        mixed = player.wilds + placed
        room = ones(mixed < rules.max_wilds) * ones(2 * mixed < sizes)
        if not rules.wilds_on_canasta:
            room *= ones(sizes < CANASTA_SIZE)
        spoils = ones(sizes >= CANASTA_SIZE) * ones(mixed == 0)
        one = highest(room * (2 - spoils)) * ones(wilds > 0)
        if not (one * out).any():
            break
        placed, sizes, wilds = placed + one, sizes + one, wilds - total(one)
    out *= ones(loose + wilds <= 1)
    player.lay_naturals(naturals * out)
    player.lay_wilds(placed * out)
    player.lay_kind(THREES, threes * out)
    batch.bonus[player.side] += out * np.int16(rules.out_bonus)
    return out


def _spare(player: Player, active: Array) -> Array:
    spare: Array = positive(total(player.hand) - _KEEP) * active
    return spare


def _finishing_wilds(player: Player, sizes: Array, usable: Array, placed: Array | int = 0) -> Array:
    """The wilds that make a canasta of the largest group that they can."""
    short = CANASTA_SIZE - sizes
    within = ones(short <= usable) * ones(player.wilds + placed + short <= player.rules.max_wilds)
    wilds: Array = highest(sizes * within * ones(short > 0)) * short
    return wilds
