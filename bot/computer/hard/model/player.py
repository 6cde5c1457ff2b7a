"""One seat's cards in every deal of a batch, and the laying of them."""

import numpy as np

from bot.computer.hard.model.batch import Batch
from bot.computer.hard.model.counts import JOKERS, TWOS, Array, by_rank, by_suit, ones, total
from bot.engine.view import Board


class Player:
    """Its arrays share their memory with the batch, so they are only ever changed in place."""

    def __init__(self, board: Board, batch: Batch, seat: int) -> None:
        self.rules = board.rules
        self.board, self.batch, self.seat = board, batch, seat
        self.side = side = board.rules.side_of(seat)
        self.minimum = board.minimum(side)
        self.hand: Array = batch.hands[seat]
        self.known: Array = batch.known[seat]
        self.laid: Array = batch.laid[side]
        self.sizes: Array = batch.sizes[side]
        self.wilds: Array = batch.wilds[side]
        self.runs: Array = batch.runs[side]
        self.opened: Array = batch.opened[side]

    def lay_naturals(self, counts: Array) -> None:
        """So many of each rank, onto its group or as a new one."""
        self.sizes += counts
        for held, laid in zip(by_suit(self.hand), by_suit(self.laid), strict=True):
            moved = np.minimum(held, counts)
            held -= moved
            laid += moved
            counts = counts - moved

    def lay_wilds(self, counts: Array) -> None:
        """So many onto the group of each rank, jokers first."""
        self.sizes += counts
        self.wilds += counts
        wanted = total(counts)
        jokers = np.minimum(wanted, self.hand[JOKERS])
        self.lay_kind(JOKERS, jokers)
        self.lay_kind(TWOS, wanted - jokers)

    def lay_kind(self, kind: int | slice, counts: Array) -> None:
        self.hand[kind] -= counts
        self.laid[kind] += counts

    def following(self) -> "Player":
        return Player(self.board, self.batch, (self.seat + 1) % self.rules.players)

    def has_canastas(self) -> Array:
        return ones(self.batch.canastas(self.side) >= self.rules.canastas)

    def ranks(self) -> Array:
        return by_rank(self.hand)
