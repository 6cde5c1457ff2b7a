"""What the network is told of each step that it may choose. Any change here needs new weights."""

from bot.computer.expert.faces import BLACK, NATURALS, RANKS, SUIT_COUNT, WILD, kind_of
from bot.computer.expert.features import Feature, Features, both, flag, promise, roughly, stake, upto
from bot.computer.expert.position import (
    Position,
    Scratch,
    SideCounts,
    face_points,
    group_size,
    may_go_out,
    needs_pair,
    side_of,
)
from bot.computer.expert.sambas import run_ranks, steps_to_run
from bot.computer.expert.steps import (
    DISCARD,
    EXTEND_RUN,
    NEW_RUN,
    TAKE_ALONE,
    TAKE_ONTO_RUN,
    copies_left,
    face_in,
    is_take,
    pick_cards,
    run_in,
    verb_in,
)
from bot.computer.expert.survey import SLIGHT, next_seat
from bot.engine.rules import CANASTA_SIZE


def rank_in(step: int) -> int:
    """The rank that the step is about; RANKS or more if there is none."""
    verb = verb_in(step)
    return RANKS if verb < TAKE_ALONE else kind_of(face_in(step)) + (verb == NEW_RUN)


def step_features(position: Position, scratch: Scratch, step: int) -> Features:
    seat, verb, face = position.seats[position.actor], verb_in(step), face_in(step)
    ours, theirs = side_of(position, position.actor), side_of(position, next_seat(position))
    pick_cards(seat.hand, step, scratch)
    points, safe_cards = face_points(position.setup, face) if is_take(verb) else 0, scratch.safe_cards
    samba_cards = samba_chance = 0
    for index in range(scratch.given_count):
        given = scratch.given[index]
        points += face_points(position.setup, given)
        safe_cards -= kind_of(given) >= BLACK or (
            given < NATURALS and scratch.risks[kind_of(given)] <= SLIGHT
        )
        if not copies_left(seat.hand, given, scratch):
            samba_cards = max(samba_cards, scratch.samba_cards[given])
            samba_chance = max(samba_chance, scratch.samba_chances[given])
    ending = 2 if seat.foot else 1 if may_go_out(position, position.actor) else 0
    opens = 0 if not ours.owed else 1 if points >= ours.owed else 2
    pile = upto(roughly(min(position.pile.size, position.setup.take_limit))[0] // 2, 7)
    loose = not needs_pair(position, theirs)
    return (
        both(
            upto(_size_after(ours, step, scratch), 8), _reach(position, scratch, rank_in(step), is_take(verb))
        ),
        both(upto(seat.size - scratch.given_count, 7), upto(ending, 2)),
        both(pile, flag(loose)),
        both(upto(seat.hand.kinds[WILD], 3), upto(opens, 2)),
        both(upto(safe_cards, 3), stake(position)),
        upto(samba_cards, 7),
        promise(samba_chance),
        both(upto(_among_runs(ours, step) if verb == NEW_RUN else _feeds_run(theirs, step), 8), flag(loose)),
        _near_own_run(position, ours, step),
    )


def _size_after(side: SideCounts, step: int, scratch: Scratch) -> int:
    verb, kind = verb_in(step), kind_of(face_in(step))
    if verb in (EXTEND_RUN, TAKE_ONTO_RUN):
        return side.run_lengths[run_in(step)] + 1
    if verb < TAKE_ALONE or verb == NEW_RUN or kind > WILD:
        return 0
    return group_size(side, kind) + (scratch.given_count + is_take(verb) if verb < DISCARD else 0)


def _reach(position: Position, scratch: Scratch, rank: int, taking: bool) -> Feature:
    """What the cards at hand can make of the rank: 3 a natural canasta, 2 a mixed one, 1 nearly that."""
    if rank >= RANKS:
        return 0, 4
    side, hand = side_of(position, position.actor), position.seats[position.actor].hand
    naturals = side.naturals[rank] + hand.kinds[rank] + (scratch.buried[rank] if taking else 0)
    size = naturals + min(position.setup.max_wilds, side.wilds[rank] + hand.kinds[WILD])
    natural = naturals >= CANASTA_SIZE and not side.wilds[rank]
    return (3 if natural else max(0, min(2, size - CANASTA_SIZE + 2))), 4


def _feeds_run(side: SideCounts, step: int) -> int:
    """For a discard: 5 to 8 if it fits an end of one of the side's sequences, 1 to 4 if it could later."""
    worst = 0
    for run in range(side.runs if verb_in(step) == DISCARD else 0):
        steps = steps_to_run(side, run, face_in(step))
        if steps:
            worst = max(worst, side.run_lengths[run] - 2 + (4 if steps == 1 else 0))
    return worst


def _among_runs(side: SideCounts, step: int) -> int:
    """For a new sequence: 1 at the end of the ranks, 2 overlapping another, 3 far from one, 4 near one."""
    face = face_in(step)
    low = face // SUIT_COUNT
    relation = 1 if low in (0, RANKS - 3) else 0
    for run in range(side.runs):
        if side.run_lows[run] % SUIT_COUNT == face % SUIT_COUNT:
            near = steps_to_run(side, run, face) and steps_to_run(side, run, face + 2 * SUIT_COUNT)
            relation = max(relation, 2 if run_ranks(side, run) >> low & 7 else 4 if near else 3)
    return relation


def _near_own_run(position: Position, side: SideCounts, step: int) -> Feature:
    face, near, gone = face_in(step), 0, 0
    if position.setup.sequences and verb_in(step) in (DISCARD, NEW_RUN, EXTEND_RUN):
        gone = position.melded.faces[face] + position.pile.faces[face]
        for run in range(side.runs):
            steps = steps_to_run(side, run, face)
            near = max(near, 2 if steps == 1 else min(steps, 1))
    return both(upto(near, 2), upto(gone, 2))
