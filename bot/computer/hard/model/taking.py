"""The start of a turn: the pile if it can be had and is worth it, or else the stock."""

from typing import NamedTuple

import numpy as np

from bot.computer.hard.model import runs
from bot.computer.hard.model.counts import NO_CARD, Array, at_most, by_rank, one_at, ones, total, wilds_in
from bot.computer.hard.model.opening import Opening, find_opening, lay_opening
from bot.computer.hard.model.player import Player
from bot.computer.hard.model.stock import Stock
from bot.engine.melds import MELD_SIZE
from bot.engine.rules import CANASTA_SIZE

# What `normal` thinks a take and a draw are worth, in fifths of a card that fits a group.
_STOCK_CARD, _WILD, _FITTING_CARD = 9, 12, 5
_OPENS, _MELDS_TOP, _GROWS_RUN, _FINISHES = 22, 6, 17, 15
_ALWAYS_WORTH_IT = 9  # cards in the pile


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

    @property
    def naturals(self) -> Array:
        """How many go to the group of the top card's rank, that card included."""
        count: Array = self.alone + 3 * self.with_pair + 2 * self.with_wild
        return count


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
    spare += 2 * player.has_canastas()
    pair = ones(held >= 2) * ones(spare >= 2) * (1 - alone - onto_run)
    with_wild = free * ones(held == 1) * ones(wilds_in(player.hand) > 0) * ones(spare >= 2) * (1 - alone)
    with_wild *= rules.take_with_wild
    by_opening, opening = pair * (1 - player.opened), None
    if by_opening.any():
        opening = find_opening(player, ranks + rank, by_opening, first=rank)
        by_opening *= opening.found * ones(total(opening.naturals + opening.wilds) - 1 <= spare)
    return Ways(onto_run, alone, pair * player.opened, with_wild, by_opening, opening)


def _worth_taking(player: Player, ways: Ways) -> Array:
    batch, sizes = player.batch, player.sizes
    top = one_at(batch.top, len(player.hand))
    rank, buried = by_rank(top), by_rank(batch.pile - top)
    fitting = ones(sizes > 0) * ones(sizes < CANASTA_SIZE)
    company = at_most(player.ranks() + buried, MELD_SIZE)
    each = (company + ones(company == MELD_SIZE)) * ones(sizes == 0) + fitting * _FITTING_CARD
    size, laid = total(sizes * rank), ways.naturals
    unfinished = ones(size < CANASTA_SIZE)
    worth = total(buried * each) + (wilds_in(batch.pile) + batch.pile_threes - ways.with_wild) * _WILD
    worth += unfinished * (_MELDS_TOP + ones(size + laid >= CANASTA_SIZE) * _FINISHES)
    worth += ways.by_opening * _OPENS + ways.onto_run * _GROWS_RUN
    return ones((worth >= _STOCK_CARD * player.rules.draw) | (total(batch.pile) >= _ALWAYS_WORTH_IT))


def take_pile(player: Player, stock: Stock) -> Array:
    """Take the pile wherever that is legal and worth it, and say where."""
    batch, ways = player.batch, ways_to_take(player)
    taken: Array = ways.any * (_worth_taking(player, ways) | ones(stock.left == 0))
    top = one_at(batch.top, len(player.hand)) * taken
    rank = by_rank(top)
    player.hand += top
    # A card for a sequence waits in the hand until the turn's other sequences are laid.
    player.lay_naturals(rank * ways.naturals)
    if player.rules.take_with_wild:
        player.lay_wilds(rank * ways.with_wild)
    if ways.opening:
        lay_opening(player, ways.opening, ways.by_opening * taken)
    buried = batch.pile * taken - top
    player.hand += buried
    player.known += by_rank(buried)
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
