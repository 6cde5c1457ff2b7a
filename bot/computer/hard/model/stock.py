"""The stock of every deal in a batch."""

from dataclasses import dataclass

import numpy as np

from bot.computer.hard.model.counts import NO_CARD, Array, ones


@dataclass(slots=True)
class Stock:
    """A ring of places, of which every turn uses the next whether or not it draws.

    A card that is not drawn goes to the bottom. The order is random, so that changes no odds, and a seat
    then draws the same cards whichever candidate was played: luck cancels when candidates are compared.
    """

    kinds: Array  # by place and deal
    red_threes: Array  # how many lie just above each of those cards
    last_threes: Array  # how many lie under them all
    left: Array  # cards other than red threes
    place: int = 0

    def repeated(self, times: int) -> "Stock":
        kinds, red_threes, last_threes, left = (np.tile(array, times) for array in self._arrays())
        return Stock(kinds, red_threes, last_threes, left, self.place)

    def only(self, columns: Array) -> "Stock":
        kinds, red_threes, last_threes, left = (array.take(columns, axis=-1) for array in self._arrays())
        return Stock(kinds, red_threes, last_threes, left, self.place)

    def draw(self, where: Array, skipping: Array) -> tuple[Array, Array]:
        """The next card's kind, and the red threes met in drawing it. `skipping` lists deals by column."""
        places = len(self.kinds)
        kinds, threes = self.kinds[self.place].copy(), self.red_threes[self.place].copy()
        self.kinds[self.place], self.red_threes[self.place] = NO_CARD, 0
        bottom = (self.place + self.left[skipping]) % places
        self.kinds[bottom, skipping], self.red_threes[bottom, skipping] = kinds[skipping], threes[skipping]
        self.place = (self.place + 1) % places
        empty = ones(kinds == NO_CARD) * where
        last = self.last_threes * empty
        self.last_threes -= last
        self.left -= where - empty
        return kinds, threes * where + last

    def _arrays(self) -> tuple[Array, Array, Array, Array]:
        return self.kinds, self.red_threes, self.last_threes, self.left
