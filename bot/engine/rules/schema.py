"""All that a game can differ in. `variants` has the values; other code asks them, and never a game's name."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.engine.rules import roles

CANASTA_SIZE = 7


@dataclass(frozen=True, slots=True)
class Bonuses:
    """What each kind of canasta scores, and each red three. The defaults are those of stored games."""

    natural: int = 500
    mixed: int = 300
    samba: int = 1500
    red_three: int = 100
    bolivia: int = 2500  # any canasta of wilds
    sevens: int = 0  # 0 where a natural canasta of sevens is like any other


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
    target: int | None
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
    minimums_by_deal: tuple[int, ...] = ()  # in place of `minimums`; the last holds from then on
    # Among the canastas that going out needs, or beyond them.
    clean: int = 0
    dirty: int = 0
    sambas: int = 0
    wild_melds: bool = False
    as_many_wilds: bool = True  # a group may hold as many wilds as naturals
    group_after_canasta: bool = False  # once a rank's group is finished, another may be started
    melds_black_threes: bool = True
    black_three_in_hand: int = 5
    red_threes_always_count: bool = False
    foot_size: int = 0
    pile_freezes: bool = True
    unopened_freeze: bool = True
    take_needs_pair: bool = False
    take_limit: int | None = None  # of the cards under the top one
    must_take: bool = True  # rule 21
    concealed: bool = True  # rule 19
    red_three_cost: int | None = None  # if it is set, red threes are dead cards, as black ones are
    fives_up_to: int = 7
    open_first: bool = False
    closed_books: bool = False
    last_discard: bool = False
    wild_books: int = 0  # that going out needs, as `sevens` are
    sevens: int = 0
    sheet: str = ""  # what these rules are called; a ready-made sheet's key has `@` before it
    at_once: bool = False  # a match: all `deals` are played together, each from totals of zero
    dialect: str = ""  # whose words its players use, where those differ

    lays_out = roles.lays_out
    rank_points = roles.rank_points
    points = roles.points
    points_of = roles.points_of
    cost = roles.cost
    suit_counts = roles.suit_counts

    @property
    def suits_matter(self) -> bool:
        """Whether two naturals of one rank can differ in what they are good for."""
        return self.sequences

    @property
    def canastas_needed(self) -> int:
        """The fewest with which a side can go out."""
        return max(self.canastas, self.clean + self.dirty + self.sambas + self.wild_books + self.sevens)

    def side_of(self, seat: int) -> int:
        return seat % self.sides

    def seats_of(self, side: int) -> range:
        return range(side, self.players, self.sides)

    def partner_of(self, seat: int) -> int | None:
        return None if self.sides == self.players else (seat + self.sides) % self.players

    def minimum(self, total: int, deal_number: int = 1) -> int:
        """Rules 10 and H4."""
        if self.minimums_by_deal:
            return self.minimums_by_deal[min(deal_number, len(self.minimums_by_deal)) - 1]
        return max(
            (minimum for start, minimum in self.minimums if total >= start), default=self.least_minimum
        )

    def ends_game(self, totals: Sequence[int], deal_number: int | None = None) -> bool:
        """Rule 23, for the totals after this deal. With no number, whether they end it after any deal."""
        if self.at_once:
            return False  # no one deal decides
        last_deal = self.deals is not None and deal_number is not None and deal_number >= self.deals
        return last_deal or (self.target is not None and max(totals) >= self.target)
