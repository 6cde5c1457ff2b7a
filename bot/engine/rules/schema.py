"""All that a game can differ in. `variants` has the values; other code asks them, and never a game's name."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from bot.engine.cards import FOUR, RANK_POINTS, THREE, Card, Cards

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

    def lays_out(self, card: Card) -> bool:
        """Whether it leaves the hand at once, and is replaced: rules 4 and S1."""
        return card.rank == THREE and card.red and self.red_three_cost is None

    def rank_points(self, rank: int) -> int:
        """What a card of this rank counts in a meld: rules 3 and S3."""
        return RANK_POINTS[FOUR if FOUR <= rank <= self.fives_up_to else rank]

    def points(self, card: Card) -> int:
        """What it counts in a meld."""
        return self.rank_points(card.rank)

    def points_of(self, cards: Iterable[Card]) -> int:
        """The sum of their `points`, written out since every search calls it."""
        return sum([5 if FOUR <= card.rank <= self.fives_up_to else card.points for card in cards])

    def cost(self, card: Card) -> int:
        """What it costs if it is left in a hand or a foot: rules 22, B4, H9, S1 and S2."""
        if card.rank != THREE:
            return self.points(card)
        return (self.red_three_cost or self.bonuses.red_three) if card.red else self.black_three_in_hand

    def suit_counts(self, card: Card) -> bool:
        """Whether another suit of its rank would be a different card to play."""
        return self.suits_matter if card.natural else card.rank == THREE and self.red_three_cost is not None

    def within_take(self, under_top: Cards) -> Cards:
        """Of the cards under the pile's top one, those that a take reaches."""
        if self.take_limit is None:
            return under_top
        return under_top[max(0, len(under_top) - self.take_limit) :]

    @property
    def suits_matter(self) -> bool:
        """Whether two naturals of one rank can differ in what they are good for."""
        return self.sequences

    @property
    def clean_needed(self) -> int:
        """How many canastas with no wild going out needs, those of sevens included."""
        return self.clean + self.sevens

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
        reached = [minimum for start, minimum in self.minimums if total >= start]
        return reached[-1] if reached else self.least_minimum

    def ends_game(self, totals: Sequence[int], deal_number: int | None = None) -> bool:
        """Rule 23, for the totals after this deal. With no number, whether they end it after any deal."""
        if self.at_once:
            return False  # no one deal decides
        last_deal = self.deals is not None and deal_number is not None and deal_number >= self.deals
        return last_deal or (self.target is not None and max(totals) >= self.target)
