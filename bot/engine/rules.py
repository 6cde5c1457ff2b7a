"""All that a game can differ in. `variants` has the values; other code asks them, and never a game's name."""

from collections.abc import Sequence
from dataclasses import dataclass

CANASTA_SIZE = 7
HOUSE_RANGES = {"target": (1, 100_000), "deals": (1, 100), "draw": (1, 2), "canastas": (1, 2)}


@dataclass(frozen=True, slots=True)
class Bonuses:
    """What each kind of canasta scores, and each red three. The defaults are those of stored games."""

    natural: int = 500
    mixed: int = 300
    samba: int = 1500
    red_three: int = 100


@dataclass(frozen=True, slots=True)
class House:
    """What a table chose; None leaves the game's own value."""

    target: int | None = None
    deals: int | None = None
    draw: int | None = None
    canastas: int | None = None
    always_frozen: bool = False
    must_ask: bool = False
    all_red_threes: bool = False


@dataclass(frozen=True, slots=True)
class Rules:
    """Stored whole with each game, so that a later change of defaults cannot reach a live one.

    A new field needs a default that gives a stored game the rules it had.
    """

    game: str
    players: int
    sides: int
    packs: int
    hand_size: int
    draw: int
    canastas: int
    target: int
    max_wilds: int
    sequences: bool
    several_groups: bool
    wilds_on_canasta: bool
    take_with_wild: bool
    take_onto_canasta: bool
    minimums: tuple[tuple[int, int], ...]  # (total from which it holds, minimum), rising
    out_bonus: int
    concealed_bonus: int
    all_red_threes: int | None  # what every red three together scores
    red_threes_need_canastas: bool
    deals: int | None = None
    always_frozen: bool = False
    must_ask: bool = False
    bonuses: Bonuses = Bonuses()
    least_minimum: int = 15  # below the first of `minimums`

    @property
    def suits_matter(self) -> bool:
        """Whether two naturals of one rank can differ in what they are good for."""
        return self.sequences

    def side_of(self, seat: int) -> int:
        return seat % self.sides

    def seats_of(self, side: int) -> range:
        return range(side, self.players, self.sides)

    def partner_of(self, seat: int) -> int | None:
        return None if self.sides == self.players else (seat + self.sides) % self.players

    def minimum(self, total: int) -> int:
        """Rule 10."""
        return max(
            (minimum for start, minimum in self.minimums if total >= start), default=self.least_minimum
        )

    def ends_game(self, totals: Sequence[int], deal_number: int | None = None) -> bool:
        """Rule 23, for the totals after this deal. With no number, whether they end it after any deal."""
        last_deal = self.deals is not None and deal_number is not None and deal_number >= self.deals
        return last_deal or max(totals) >= self.target
