"""The small steps that a move is chosen in, each packed into one number, and what each does."""

from bot.computer.expert.faces import (
    BLACK,
    BLACK_THREE,
    DEUCE,
    JOKER,
    RED_THREE,
    SEVENS,
    SUIT_COUNT,
    WILD,
    CardCounts,
    add,
    remove,
)
from bot.computer.expert.position import (
    PLAYING,
    TAKING,
    Position,
    Scratch,
    Setup,
    SideCounts,
    face_points,
    group_size,
    side_of,
)
from bot.engine.rules import CANASTA_SIZE

DRAW, YES, NO = range(3)  # with no stock, DRAW is a pass
TAKE_ALONE, TAKE_WITH_PAIR, TAKE_WITH_WILD, TAKE_ONTO_RUN = range(3, 7)
NEW_GROUP, PAIR_AND_WILD, ADD_NATURAL, ADD_TO_CANASTA, ADD_WILD = range(7, 12)
NEW_RUN, EXTEND_RUN, NEW_WILD_MELD, EXTEND_WILD_MELD, BLACK_THREES = range(12, 17)
DISCARD, DISCARD_WILD, DISCARD_THREE, VERBS = range(17, 21)


def pack(verb: int, face: int, run: int) -> int:
    """A step as one number. For a group, `face` is any of its rank, and for a new sequence the lowest."""
    return verb << 10 | run << 6 | face


def verb_in(step: int) -> int:
    return step >> 10


def run_in(step: int) -> int:
    return step >> 6 & 15


def face_in(step: int) -> int:
    return step & 63


def is_take(verb: int) -> bool:
    return TAKE_ALONE <= verb <= TAKE_ONTO_RUN


def naturals_given(verb: int) -> int:
    """How many naturals the step moves from the hand into a group."""
    if verb == NEW_GROUP:
        return 3
    if verb in (TAKE_WITH_PAIR, PAIR_AND_WILD):
        return 2
    return 1 if verb in (TAKE_WITH_WILD, ADD_NATURAL, ADD_TO_CANASTA) else 0


def wilds_given(verb: int) -> int:
    """How many wilds the step moves from the hand into a meld."""
    if verb == NEW_WILD_MELD:
        return 3
    return 1 if verb in (TAKE_WITH_WILD, PAIR_AND_WILD, ADD_WILD, EXTEND_WILD_MELD) else 0


def pick_cards(hand: CardCounts, step: int, scratch: Scratch) -> None:
    """Put the faces that the step takes from the hand in `scratch.given`."""
    verb, face = verb_in(step), face_in(step)
    scratch.given_count = 0
    if verb >= DISCARD or verb == EXTEND_RUN:
        _give(scratch, face)
    elif verb == NEW_RUN:
        for offset in range(3):
            _give(scratch, face + offset * SUIT_COUNT)
    elif verb == BLACK_THREES:
        for _ in range(hand.kinds[BLACK]):
            _give(scratch, BLACK_THREE)
    for _ in range(naturals_given(verb)):
        _give(scratch, _least_needed(hand, face // SUIT_COUNT, scratch))
    for index in range(wilds_given(verb)):
        _give(scratch, JOKER if index < hand.faces[JOKER] else DEUCE)


def _give(scratch: Scratch, face: int) -> None:
    scratch.given[scratch.given_count] = face
    scratch.given_count += 1


def copies_left(hand: CardCounts, face: int, scratch: Scratch) -> int:
    copies = hand.faces[face]
    for index in range(scratch.given_count):
        copies -= scratch.given[index] == face
    return copies


def _least_needed(hand: CardCounts, rank: int, scratch: Scratch) -> int:
    """Of this rank's cards still in hand, the one that a samba would miss least."""
    best, least = 0, 1 << 30
    for face in range(rank * SUIT_COUNT, (rank + 1) * SUIT_COUNT):
        copies = copies_left(hand, face, scratch)
        need = 0 if copies > 1 else scratch.samba_chances[face]
        if copies and need < least:
            best, least = face, need
    return best


def lay(setup: Setup, side: SideCounts, hand: CardCounts, step: int, scratch: Scratch) -> None:
    """Meld the step's cards, which `pick_cards` has chosen, and the top card if it is a take."""
    verb, face = verb_in(step), face_in(step)
    points = face_points(setup, face) if is_take(verb) else 0
    for index in range(scratch.given_count):
        remove(hand, scratch.given[index])
        points += face_points(setup, scratch.given[index])
    side.points += points
    side.owed = max(0, side.owed - points)
    if verb == NEW_RUN:
        side.run_lows[side.runs], side.run_lengths[side.runs] = face, 3
        side.runs += 1
    elif verb in (EXTEND_RUN, TAKE_ONTO_RUN):
        _extend_run(setup, side, run_in(step), face)
    elif verb in (NEW_WILD_MELD, EXTEND_WILD_MELD):
        _grow_wild_meld(setup, side, wilds_given(verb))
    elif verb != BLACK_THREES and (verb != ADD_TO_CANASTA or setup.wilds_on_canasta):
        _grow_group(setup, side, face // SUIT_COUNT, naturals_given(verb) + is_take(verb), wilds_given(verb))


def _extend_run(setup: Setup, side: SideCounts, run: int, face: int) -> None:
    side.run_lows[run] = min(side.run_lows[run], face)
    side.run_lengths[run] += 1
    if side.run_lengths[run] == CANASTA_SIZE:
        side.points += setup.samba_bonus
        side.canastas += 1
        side.sambas += 1
        side.runs -= 1
        for later in range(run, side.runs):
            side.run_lows[later] = side.run_lows[later + 1]
            side.run_lengths[later] = side.run_lengths[later + 1]


def _grow_wild_meld(setup: Setup, side: SideCounts, wilds: int) -> None:
    side.wilds[WILD] += wilds
    if side.wilds[WILD] == CANASTA_SIZE:
        side.points += setup.bolivia_bonus
        side.canastas += 1
        side.finished[WILD] += 1
        side.wilds[WILD] = 0


def _grow_group(setup: Setup, side: SideCounts, rank: int, naturals: int, wilds: int) -> None:
    _count_canasta(setup, side, rank, -1)
    side.naturals[rank] += naturals
    side.wilds[rank] += wilds
    _count_canasta(setup, side, rank, 1)
    if group_size(side, rank) >= CANASTA_SIZE and not setup.wilds_on_canasta:
        side.finished[rank] += 1
        side.naturals[rank] = side.wilds[rank] = 0


def _count_canasta(setup: Setup, side: SideCounts, rank: int, times: int) -> None:
    if group_size(side, rank) < CANASTA_SIZE:
        return
    side.canastas += times
    if side.wilds[rank]:
        side.dirty += times
        side.points += times * setup.mixed_bonus
    elif rank == SEVENS and setup.sevens_bonus:
        side.clean += times
        side.sevens += times
        side.points += times * setup.sevens_bonus
    else:
        side.clean += times
        side.points += times * setup.natural_bonus


def make(position: Position, step: int, scratch: Scratch) -> None:
    """Make a take, a meld or a discard. What follows an empty hand or a discard is left to the caller."""
    verb, seat, side = verb_in(step), position.seats[position.actor], side_of(position, position.actor)
    pick_cards(seat.hand, step, scratch)
    seat.size -= scratch.given_count
    for index in range(scratch.given_count):
        if seat.known.faces[scratch.given[index]]:
            remove(seat.known, scratch.given[index])
    if verb >= DISCARD:
        remove(seat.hand, face_in(step))
        put_on_pile(position, face_in(step))
        return
    for index in range(scratch.given_count):
        add(position.melded, scratch.given[index])
    lay(position.setup, side, seat.hand, step, scratch)
    position.opening = side.owed > 0
    if is_take(verb):
        add(position.melded, _lift_from_pile(position))
        position.phase = TAKING
    if position.phase == TAKING and not side.owed:
        _bring_pile(position)


def put_on_pile(position: Position, face: int) -> None:
    position.pile_order[position.pile.size] = face
    add(position.pile, face)


def _lift_from_pile(position: Position) -> int:
    face = position.pile_order[position.pile.size - 1]
    remove(position.pile, face)
    return face


def _bring_pile(position: Position) -> None:
    seat = position.seats[position.actor]
    for _ in range(min(position.pile.size, position.setup.take_limit)):
        face = _lift_from_pile(position)
        if face == RED_THREE and not position.setup.red_three_cost:
            side_of(position, position.actor).red_threes += 1
        else:
            add(seat.hand, face)
            add(seat.known, face)
            seat.size += 1
    position.phase = PLAYING
