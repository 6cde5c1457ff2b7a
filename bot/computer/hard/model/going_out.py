"""Going out as soon as groups can empty the hand."""

import numpy as np

from bot.computer.hard.model.counts import THREES, Array, highest, ones, spread, total, wilds_in
from bot.computer.hard.model.melding import finishing_wilds
from bot.computer.hard.model.player import Player
from bot.engine.melds import MELD_SIZE
from bot.engine.rules import CANASTA_SIZE, Rules


def go_out(player: Player) -> Array:
    """Lay all but a discard wherever that can be done, and say where."""
    rules, batch, hand = player.rules, player.batch, player.hand
    ranks, alone = player.ranks(), ones(player.sizes == 0)
    singles, pairs = ones(ranks == 1) * alone, ones(ranks == 2) * alone
    threes = hand[THREES] * ones(hand[THREES] >= MELD_SIZE)
    loose = total(singles) + hand[THREES] - threes
    spare = wilds_in(hand) - total(pairs)
    naturals = ranks - singles
    sizes = player.sizes + naturals + pairs
    within_reach = batch.closed[player.side] + total(ones(sizes + spare >= CANASTA_SIZE)) >= rules.canastas
    hopeful: Array = batch.live * player.opened * ones((loose <= 1) & (spare >= 0) & within_reach)
    columns = np.flatnonzero(hopeful != 0)
    if not len(columns):
        return hopeful
    sizes = sizes.take(columns, axis=1)
    placed = _placed_wilds(rules, sizes, (player.wilds + pairs).take(columns, axis=1), spare[columns])
    canastas = batch.closed[player.side][columns] + total(ones(sizes + placed >= CANASTA_SIZE))
    left = (loose + spare)[columns] - total(placed)
    out = spread(ones((canastas >= rules.canastas) & (left <= 1)), columns, len(hopeful))
    player.lay_naturals(naturals * out)
    player.lay_wilds((pairs + spread(placed, columns, len(out))) * out)
    player.lay_kind(THREES, threes * out)
    batch.bonus[player.side] += out * np.int16(rules.out_bonus)
    return out


def _placed_wilds(rules: Rules, sizes: Array, wilds: Array, spare: Array) -> Array:
    """Spare wilds finish canastas, then go wherever there is room, on a natural canasta last."""
    placed = np.zeros_like(sizes)
    for _ in range(rules.canastas):
        placed += finishing_wilds(rules, sizes + placed, wilds + placed, spare - total(placed))
    while (left := ones(spare > total(placed))).any():
        grown, mixed = sizes + placed, wilds + placed
        room = ones(mixed < rules.max_wilds) * ones(2 * mixed < grown) * left
        if not rules.wilds_on_canasta:
            room *= ones(grown < CANASTA_SIZE)
        if not room.any():
            break
        placed += highest(room * (2 - ones(grown >= CANASTA_SIZE) * ones(mixed == 0)))
    return placed
