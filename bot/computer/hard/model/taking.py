"""The start of a turn: the pile if it can be had, or else the stock."""

from typing import NamedTuple

import numpy as np

from bot.computer.hard.model import runs
from bot.computer.hard.model.counts import NO_CARD, Array, by_rank, one_at, ones, total, wilds_in
from bot.computer.hard.model.opening import Opening, find_opening, lay_opening
from bot.computer.hard.model.player import Player
from bot.computer.hard.model.stock import Stock
from bot.engine.rules import CANASTA_SIZE

_PILE_WORTH_A_WILD = 3


class Ways(NamedTuple):
    """The deals in which each row of rule 12 takes the pile. At most one holds in a deal."""

    onto_run: Array
    alone: Array
    with_pair: Array
    with_wild: Array
    by_opening: Array
    opening: Opening | None

    @property
    def any(self) -> Array:
        found: Array = self.onto_run | self.alone | self.with_pair | self.with_wild | self.by_opening
        return found


def ways_to_take(player: Player) -> Ways:
    """Leaves out the few takes that are legal only because of further melds or a finished canasta."""
    rules, batch = player.rules, player.batch
    top = one_at(batch.top, len(player.hand)) * batch.live
    rank, ranks = by_rank(top), player.ranks()
    held, size = total(ranks * rank), total(player.sizes * rank)
    in_hand, in_pile = total(player.hand), total(batch.pile)
    # How many cards may go down with the top card: rules 14 and 16.
    spare = in_hand + in_pile - 3
    free = player.opened * (1 - batch.frozen) * ones(spare >= 0)
    onto_run = np.zeros_like(free)
    if rules.sequences:
        onto_run = free * ones(total(runs.wanted(player.runs) & runs.as_bits(top)) > 0)
    alone = free * ones(size > 0) * (1 - onto_run)
    if not rules.take_onto_canasta:
        alone *= ones(size < CANASTA_SIZE)
    spare += 2 * ones(batch.canastas(player.side) >= rules.canastas)
    pair = ones(held >= 2) * ones(spare >= 2) * (1 - alone - onto_run)
    with_wild = free * ones(held == 1) * ones(wilds_in(player.hand) > 0) * ones(spare >= 2) * (1 - alone)
    with_wild *= rules.take_with_wild
    by_opening, opening = pair * (1 - player.opened), None
    if by_opening.any():
        opening = find_opening(player, ranks + rank, by_opening, rank)
        by_opening *= opening.found * ones(total(opening.naturals + opening.wilds) - 1 <= spare)
    return Ways(onto_run, alone, pair * player.opened, with_wild, by_opening, opening)


def take_pile(player: Player) -> Array:
    """Take the pile wherever that is legal and worth it, and say where."""
    batch, ways = player.batch, ways_to_take(player)
    ways = ways._replace(with_wild=ways.with_wild * ones(total(batch.pile) >= _PILE_WORTH_A_WILD))
    taken = ways.any
    top = one_at(batch.top, len(player.hand)) * taken
    rank = by_rank(top)
    player.hand += top
    # A card for a sequence waits in the hand until the turn's other sequences are laid.
    player.lay_naturals(rank * (ways.alone + 3 * ways.with_pair + 2 * ways.with_wild))
    if player.rules.take_with_wild:
        player.lay_wilds(rank * ways.with_wild)
    if ways.opening:
        lay_opening(player, ways.opening, ways.by_opening)
    player.hand += batch.pile * taken - top
    batch.red_threes[player.side] += batch.pile_threes * taken
    left = 1 - taken
    batch.pile *= left
    batch.pile_threes *= left
    if not player.rules.always_frozen:
        batch.frozen *= left
    return taken


def draw(player: Player, stock: Stock, taken: Array) -> None:
    """Draw wherever the pile was not taken. A deal ends where there is no card: rules 20 and 21."""
    batch, skipping = player.batch, np.flatnonzero(taken != 0)
    for count in range(player.rules.draw):
        drawing = batch.live * (1 - taken)
        kinds, threes = stock.draw(drawing, skipping)
        player.hand += one_at(kinds, len(player.hand)) * drawing
        batch.red_threes[player.side] += threes
        if not count:
            batch.live -= ones(kinds == NO_CARD) * drawing
