"""A deal as counts. In play it is read from a view, so that every hand but the seat's own stays empty."""

from dataclasses import dataclass, field

from bot.computer.expert.faces import (
    BLACK,
    DEUCE,
    FACES,
    JOKER,
    KINDS,
    NATURALS,
    RANKS,
    RED,
    SUIT_COUNT,
    WILD,
    CardCounts,
    copy_list,
    zeros,
)
from bot.engine.cards import FOUR
from bot.engine.rules import CANASTA_SIZE

MOST_SEATS, MOST_SIDES, MOST_RUNS, MOST_CARDS = 6, 6, 16, 8 * 54
DRAWING, TAKING, PLAYING, ASKED, OVER = range(5)  # TAKING: the top card is down, but not yet the minimum
NO_CANASTA, CLEAN, CLEAN_SEVENS, DIRTY, SAMBA, BOLIVIA = range(6)
NOBODY = -1

MOST_STEPS = 128


@dataclass(slots=True)
class Setup:
    """`Rules` as numbers. A field means what it does there, unless it says otherwise."""

    players: int = 2
    sides: int = 2
    packs: int = 0
    hand_size: int = 0
    foot_size: int = 0
    draw: int = 1
    canastas: int = 0
    clean: int = 0
    dirty: int = 0
    sambas: int = 0
    wild_books: int = 0
    sevens: int = 0
    fives_up_to: int = 0
    closed_books: int = 0
    last_discard: int = 0
    open_first: int = 0
    max_wilds: int = 0
    as_many_wilds: int = 0
    sequences: int = 0
    wild_melds: int = 0
    wilds_on_canasta: int = 0  # where they may not go there, a finished group makes room for another
    melds_black_threes: int = 0
    take_with_wild: int = 0
    take_onto_canasta: int = 0
    always_needs_pair: int = 0
    pile_freezes: int = 0
    unopened_freeze: int = 0
    take_limit: int = 0
    must_take: int = 0
    must_ask: int = 0
    concealed: int = 0
    natural_bonus: int = 0
    mixed_bonus: int = 0
    samba_bonus: int = 0
    bolivia_bonus: int = 0
    sevens_bonus: int = 0
    red_three_bonus: int = 0
    red_three_cost: int = 0  # 0 where they are laid out
    all_red_threes: int = 0
    red_threes_need_canastas: int = 0
    red_threes_always_count: int = 0
    black_three_in_hand: int = 0
    out_bonus: int = 0
    concealed_bonus: int = 0
    target: int = 0
    deals_left: int = 0  # after this one


@dataclass(slots=True)
class SideCounts:
    # The one group of each rank that is growing, and at WILD the meld of wilds.
    naturals: list[int] = zeros(RANKS + 1)
    wilds: list[int] = zeros(RANKS + 1)
    finished: list[int] = zeros(RANKS + 1)  # canastas that have made room for another group
    run_lows: list[int] = zeros(MOST_RUNS)  # the lowest face of each unfinished sequence
    run_lengths: list[int] = zeros(MOST_RUNS)
    runs: int = 0
    canastas: int = 0
    clean: int = 0
    sevens: int = 0  # of the clean, where they have their own bonus
    dirty: int = 0
    sambas: int = 0
    points: int = 0  # of its melds, with their bonuses
    owed: int = 0  # to the opening minimum
    red_threes: int = 0
    total: int = 0  # before this deal


@dataclass(slots=True)
class SeatCounts:
    hand: CardCounts = field(default_factory=CardCounts)
    known: CardCounts = field(default_factory=CardCounts)
    size: int = 0  # of the hand, which is public
    foot: int = 0


@dataclass(slots=True)
class Position:
    setup: Setup = field(default_factory=Setup)
    seats: list[SeatCounts] = field(default_factory=lambda: [SeatCounts() for _ in range(MOST_SEATS)])
    sides: list[SideCounts] = field(default_factory=lambda: [SideCounts() for _ in range(MOST_SIDES)])
    melded: CardCounts = field(default_factory=CardCounts)  # by any side
    pile: CardCounts = field(default_factory=CardCounts)
    pile_order: list[int] = zeros(MOST_CARDS)  # top card last
    stock: int = 0
    actor: int = 0
    phase: int = DRAWING
    opening: int = 0  # melds are down that do not reach the minimum yet
    barred: int = 0
    gave_up: int = 0  # this move's melds led to a dead end, so it is made again with none


def side_number(setup: Setup, seat: int) -> int:
    """The seat's side. Here and in `seat_after`, a division would be a large share of training's time."""
    return seat if seat < setup.sides else seat - setup.sides


def seat_after(setup: Setup, seat: int, places: int) -> int:
    return seat + places if seat + places < setup.players else seat + places - setup.players


def side_of(position: Position, seat: int) -> SideCounts:
    return position.sides[side_number(position.setup, seat)]


def partner_of(setup: Setup, seat: int) -> int:
    return NOBODY if setup.sides == setup.players else seat_after(setup, seat, setup.sides)


def group_size(side: SideCounts, rank: int) -> int:
    return side.naturals[rank] + side.wilds[rank]


def wild_room(setup: Setup, naturals: int, wilds: int) -> int:
    """How many more wilds a growing group takes."""
    return min(setup.max_wilds, naturals - 1 + setup.as_many_wilds) - wilds


def is_too_full(setup: Setup, side: SideCounts, rank: int) -> bool:
    """Whether the side's group of this rank has no room for the top card and a pair: rule S8."""
    return setup.closed_books > 0 and group_size(side, rank) + 3 > CANASTA_SIZE


def clean_lacking(setup: Setup, side: SideCounts) -> int:
    return max(0, setup.clean - side.clean + min(side.sevens, setup.sevens))


def bolivias_lacking(setup: Setup, side: SideCounts) -> int:
    return max(0, setup.wild_books - side.finished[WILD])


def lacking(setup: Setup, side: SideCounts, another: int) -> int:
    """The canastas that the side would still need to go out, had it another of this kind."""
    sevens = side.sevens + (another == CLEAN_SEVENS)
    clean = side.clean + (another in (CLEAN, CLEAN_SEVENS)) - min(sevens, setup.sevens)
    of_kinds = (
        max(0, setup.clean - clean)
        + max(0, setup.sevens - sevens)
        + max(0, setup.dirty - side.dirty - (another == DIRTY))
        + max(0, setup.sambas - side.sambas - (another == SAMBA))
        + max(0, bolivias_lacking(setup, side) - (another == BOLIVIA))
    )
    return max(of_kinds, setup.canastas - side.canastas - (another != NO_CANASTA))


def canastas_lacking(setup: Setup, side: SideCounts) -> int:
    return lacking(setup, side, NO_CANASTA)


def has_feet_down(position: Position, seat: int) -> bool:
    partner = partner_of(position.setup, seat)
    return position.seats[seat].foot > 0 or (partner != NOBODY and position.seats[partner].foot > 0)


def may_go_out(position: Position, seat: int) -> bool:
    return canastas_lacking(position.setup, side_of(position, seat)) == 0 and not has_feet_down(
        position, seat
    )


def is_frozen(position: Position) -> bool:
    """Whether every side needs a natural pair."""
    ice = position.pile.kinds[WILD] + position.pile.kinds[RED]
    return position.setup.always_needs_pair > 0 or (position.setup.pile_freezes > 0 and ice > 0)


def needs_pair(position: Position, side: SideCounts) -> bool:
    return is_frozen(position) or (position.setup.unopened_freeze > 0 and side.owed > 0)


def rank_points(setup: Setup, rank: int) -> int:
    return 5 if rank + FOUR <= setup.fives_up_to else 10 if rank < RANKS - 1 else 20


def face_points(setup: Setup, face: int) -> int:
    if face < NATURALS:
        return rank_points(setup, face // SUIT_COUNT)
    return 20 if face == DEUCE else 50 if face == JOKER else 5


def hand_points(setup: Setup, hand: CardCounts) -> int:
    """What the cards count at their face, whatever the threes among them would cost."""
    points = 0
    for rank in range(RANKS):
        points += hand.kinds[rank] * rank_points(setup, rank)
    for face in range(NATURALS, FACES):
        points += hand.faces[face] * face_points(setup, face)
    return points


def dead_threes(setup: Setup, kinds: list[int]) -> int:
    """How many of these cards are threes that a hand would have to discard."""
    return kinds[BLACK] + (kinds[RED] if setup.red_three_cost else 0)


def cost_of_threes(setup: Setup, kinds: list[int]) -> int:
    return kinds[BLACK] * setup.black_three_in_hand + kinds[RED] * setup.red_three_cost


def red_three_points(setup: Setup, side: SideCounts) -> int:
    """What the side's red threes score if they count for it."""
    if setup.all_red_threes and side.red_threes == 2 * setup.packs:
        return setup.all_red_threes
    return side.red_threes * setup.red_three_bonus


def earns_red_threes(setup: Setup, side: SideCounts) -> bool:
    if setup.red_threes_always_count:
        return True
    return side.canastas >= setup.canastas if setup.red_threes_need_canastas else side.points > 0


def table_points(setup: Setup, side: SideCounts) -> int:
    """What the side would score if the deal ended now, with no hand counted."""
    threes = red_three_points(setup, side)
    return side.points + (threes if earns_red_threes(setup, side) else -threes)


def copy_melds(source: SideCounts, target: SideCounts) -> None:
    copy_list(source.naturals, target.naturals)
    copy_list(source.wilds, target.wilds)
    copy_list(source.finished, target.finished)
    copy_list(source.run_lows, target.run_lows)
    copy_list(source.run_lengths, target.run_lengths)
    target.runs, target.canastas, target.owed = source.runs, source.canastas, source.owed
    target.clean, target.dirty, target.sambas = source.clean, source.dirty, source.sambas
    target.sevens = source.sevens


@dataclass(slots=True)
class SambaHope:
    """The likeliest samba of one suit, for the seat's side."""

    chance: int = 0  # in thousandths
    present: int = 0  # of its cards, in the hand or laid
    laid: int = 0
    missing: int = 0  # a bit for each rank


@dataclass(slots=True)
class Scratch:
    """What is worked out afresh for each choice. It is reused, since compiled code here allocates nothing."""

    # Filled by `choices`.
    steps: list[int] = zeros(MOST_STEPS)
    step_count: int = 0
    trial_side: SideCounts = field(default_factory=SideCounts)
    trial_hand: CardCounts = field(default_factory=CardCounts)
    # Filled by `steps.pick_cards`.
    given: list[int] = zeros(14)
    given_count: int = 0
    # Filled by `sambas`. For each face in hand: of the best samba that needs it, the chance and the cards.
    samba_chances: list[int] = zeros(FACES)
    samba_cards: list[int] = zeros(FACES)
    arrivals: list[int] = zeros(RANKS)
    hopes: list[SambaHope] = field(default_factory=lambda: [SambaHope() for _ in range(SUIT_COUNT)])
    # Filled by `survey`, for each kind.
    unseen: list[int] = zeros(KINDS)
    thrown_by_next: list[int] = zeros(KINDS)
    thrown_by_previous: list[int] = zeros(KINDS)
    thrown_by_partner: list[int] = zeros(KINDS)
    passed_by_next: list[int] = zeros(KINDS)  # 1 on their last turn, 2 and 3 longer ago
    risks: list[int] = zeros(KINDS)  # that the next player can take it, from 0 to CERTAIN
    buried: list[int] = zeros(KINDS)  # what a take would bring
    unseen_total: int = 0
    safe_cards: int = 0
