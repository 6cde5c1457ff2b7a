"""The steps that the seat may make next. Each is legal, and nearly always leaves the move a way to end."""

from bot.computer.expert.faces import (
    BLACK,
    BLACK_THREE,
    DEUCE,
    JOKER,
    NATURALS,
    RANKS,
    RED,
    RED_THREE,
    SEVENS,
    SUIT_COUNT,
    WILD,
    CardCounts,
    copy_counts,
)
from bot.computer.expert.hands import can_open
from bot.computer.expert.position import (
    ASKED,
    BOLIVIA,
    CLEAN,
    CLEAN_SEVENS,
    DIRTY,
    DRAWING,
    MOST_RUNS,
    MOST_STEPS,
    SAMBA,
    TAKING,
    Position,
    Scratch,
    Setup,
    SideCounts,
    canastas_lacking,
    copy_melds,
    group_size,
    has_feet_down,
    is_too_full,
    lacking,
    may_go_out,
    needs_pair,
    side_of,
    wild_room,
)
from bot.computer.expert.sambas import steps_to_run
from bot.computer.expert.steps import (
    ADD_NATURAL,
    ADD_TO_CANASTA,
    ADD_WILD,
    BLACK_THREES,
    DISCARD,
    DISCARD_THREE,
    DISCARD_WILD,
    DRAW,
    EXTEND_RUN,
    EXTEND_WILD_MELD,
    NEW_GROUP,
    NEW_RUN,
    NEW_WILD_MELD,
    NO,
    PAIR_AND_WILD,
    TAKE_ALONE,
    TAKE_ONTO_RUN,
    TAKE_WITH_PAIR,
    TAKE_WITH_WILD,
    YES,
    lay,
    pack,
    pick_cards,
)
from bot.computer.expert.survey import survey
from bot.engine.rules import CANASTA_SIZE

_MOST_LAYS = MOST_STEPS - NATURALS - 2  # which leaves room for every discard
_LARGEST_LAY = 3


def list_steps(position: Position, scratch: Scratch) -> None:
    """Fill `scratch.steps`. None at all is a dead end: the move must be begun again, with `gave_up`."""
    survey(position, scratch)
    scratch.step_count = 0
    if position.phase == ASKED:
        _offer(scratch, pack(YES, 0, 0))
        _offer(scratch, pack(NO, 0, 0))
    elif position.phase == DRAWING:
        forced = _list_takes(position, scratch)
        if position.stock or not forced:
            _offer(scratch, pack(DRAW, 0, 0))
    else:
        side, hand = side_of(position, position.actor), position.seats[position.actor].hand
        if not position.gave_up and (not side.owed or can_open(position.setup, side, hand)):
            _list_groups(position, scratch)
            _list_runs(position, scratch)
            _list_other_melds(position, scratch)
        _list_discards(position, scratch)


def _offer(scratch: Scratch, step: int) -> None:
    scratch.steps[scratch.step_count] = step
    scratch.step_count += 1


def _list_takes(position: Position, scratch: Scratch) -> bool:
    """List the takes, and say whether one must be made once the stock is empty: rule 21."""
    setup, side = position.setup, side_of(position, position.actor)
    hand, size = position.seats[position.actor].hand, position.pile.size
    if not size or position.gave_up or size == hand.size == 1 or position.pile_order[size - 1] >= NATURALS:
        return False
    top = position.pile_order[size - 1]
    rank, loose = top // SUIT_COUNT, not needs_pair(position, side)
    if is_too_full(setup, side, rank) or (setup.open_first and side.owed):
        return False
    fits = loose and side.naturals[rank] > 0
    if fits and (group_size(side, rank) < CANASTA_SIZE or setup.take_onto_canasta):
        _try(position, scratch, pack(TAKE_ALONE, top, 0))
    alone = scratch.step_count
    for run in range(side.runs if loose else 0):
        if steps_to_run(side, run, top) == 1:
            _try(position, scratch, pack(TAKE_ONTO_RUN, top, run))
    forced = scratch.step_count > 0 and setup.must_take > 0
    if hand.kinds[rank] >= 2 and not alone:
        _try(position, scratch, pack(TAKE_WITH_PAIR, top, 0))
    elif hand.kinds[rank] == 1 and hand.kinds[WILD] and loose and setup.take_with_wild and not fits:
        _try(position, scratch, pack(TAKE_WITH_WILD, top, 0))
    return forced


def _list_groups(position: Position, scratch: Scratch) -> None:
    side, hand = side_of(position, position.actor), position.seats[position.actor].hand
    for rank in range(RANKS):
        face, held, naturals = rank * SUIT_COUNT, hand.kinds[rank], side.naturals[rank]
        if naturals:
            if held:
                verb = ADD_TO_CANASTA if group_size(side, rank) >= CANASTA_SIZE else ADD_NATURAL
                _try(position, scratch, pack(verb, face, 0))
            if hand.kinds[WILD] and wild_room(position.setup, naturals, side.wilds[rank]) > 0:
                _try(position, scratch, pack(ADD_WILD, face, 0))
            continue
        if held >= 3:
            _try(position, scratch, pack(NEW_GROUP, face, 0))
        elif held == 2 and hand.kinds[WILD]:
            _try(position, scratch, pack(PAIR_AND_WILD, face, 0))
        if held and side.finished[rank] and not position.setup.closed_books:
            _try(position, scratch, pack(ADD_TO_CANASTA, face, 0))


def _list_runs(position: Position, scratch: Scratch) -> None:
    if not position.setup.sequences:
        return
    side, held = side_of(position, position.actor), position.seats[position.actor].hand.faces
    for run in range(side.runs):
        low = side.run_lows[run]
        for face in (low - SUIT_COUNT, low + side.run_lengths[run] * SUIT_COUNT):
            if 0 <= face < NATURALS and held[face]:
                _try(position, scratch, pack(EXTEND_RUN, face, run))
    for face in range(NATURALS - 2 * SUIT_COUNT if side.runs < MOST_RUNS else 0):
        if held[face] and held[face + SUIT_COUNT] and held[face + 2 * SUIT_COUNT]:
            _try(position, scratch, pack(NEW_RUN, face, 0))


def _list_other_melds(position: Position, scratch: Scratch) -> None:
    setup, side = position.setup, side_of(position, position.actor)
    hand = position.seats[position.actor].hand
    if setup.wild_melds and hand.kinds[WILD] >= (1 if side.wilds[WILD] else 3):
        _try(position, scratch, pack(EXTEND_WILD_MELD if side.wilds[WILD] else NEW_WILD_MELD, DEUCE, 0))
    goes_out = position.phase != TAKING and not position.barred and may_go_out(position, position.actor)
    if setup.melds_black_threes and goes_out and not side.owed and hand.kinds[BLACK] >= max(3, hand.size - 1):
        _offer(scratch, pack(BLACK_THREES, BLACK_THREE, 0))


def _list_discards(position: Position, scratch: Scratch) -> None:
    seat = position.seats[position.actor]
    may_empty = seat.foot > 0 or (not position.barred and may_go_out(position, position.actor))
    if position.opening or (seat.size == 1 and not may_empty):
        return
    for face in range(NATURALS):
        if seat.hand.faces[face]:
            _offer(scratch, pack(DISCARD, face, 0))
    if seat.hand.kinds[WILD]:
        _offer(scratch, pack(DISCARD_WILD, DEUCE if seat.hand.faces[DEUCE] else JOKER, 0))
    # Either colour blocks the pile, so only the dearer is worth choosing.
    red_first = position.setup.red_three_cost >= position.setup.black_three_in_hand
    if seat.hand.kinds[RED] and (red_first or not seat.hand.kinds[BLACK]):
        _offer(scratch, pack(DISCARD_THREE, RED_THREE, 0))
    elif seat.hand.kinds[BLACK]:
        _offer(scratch, pack(DISCARD_THREE, BLACK_THREE, 0))


def _try(position: Position, scratch: Scratch, step: int) -> None:
    if scratch.step_count < _MOST_LAYS and _leaves_an_ending(position, scratch, step):
        _offer(scratch, step)


def _leaves_an_ending(position: Position, scratch: Scratch, step: int) -> bool:
    """Whether it leaves a way to the minimum, and two cards if it must: rules 10, 16, H6 and S9."""
    setup, seat, side = position.setup, position.seats[position.actor], side_of(position, position.actor)
    if not side.owed and seat.size >= _LARGEST_LAY + 2:
        return True
    copy_melds(side, scratch.trial_side)
    copy_counts(seat.hand, scratch.trial_hand)
    pick_cards(seat.hand, step, scratch)
    lay(setup, scratch.trial_side, scratch.trial_hand, step, scratch)
    if scratch.trial_side.owed:
        return can_open(setup, scratch.trial_side, scratch.trial_hand)
    left, taking = scratch.trial_hand.size, position.phase <= TAKING
    if taking:
        left += min(position.pile.size - (position.phase == DRAWING), setup.take_limit)
        left -= 0 if setup.red_three_cost else scratch.buried[RED]
    if left >= 2 or seat.foot:
        return True
    if position.barred or has_feet_down(position, position.actor):
        return False
    if not canastas_lacking(setup, scratch.trial_side):
        return left == 1 or not setup.last_discard
    if left != 1 or taking or setup.last_discard:
        return False
    return _last_card_finishes(setup, scratch.trial_side, scratch.trial_hand)


def _last_card_finishes(setup: Setup, side: SideCounts, hand: CardCounts) -> bool:
    """Whether it makes the one canasta that going out still needs."""
    wild, one_short = hand.kinds[WILD], CANASTA_SIZE - 1
    for rank in range(RANKS):
        room = wild > 0 and wild_room(setup, side.naturals[rank], side.wilds[rank]) > 0
        if group_size(side, rank) == one_short and (hand.kinds[rank] or room):
            clean = CLEAN_SEVENS if rank == SEVENS and setup.sevens_bonus else CLEAN
            if not lacking(setup, side, DIRTY if wild or side.wilds[rank] else clean):
                return True
    for run in range(side.runs):
        for face in range(NATURALS if side.run_lengths[run] == one_short else 0):
            if hand.faces[face] and steps_to_run(side, run, face) == 1:
                return not lacking(setup, side, SAMBA)
    return wild > 0 and side.wilds[WILD] == one_short and not lacking(setup, side, BOLIVIA)
