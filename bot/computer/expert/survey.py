"""Card counting: what the seat has not seen, who threw what, and what the next player could take."""

from math import sqrt

from bot.computer.expert.faces import BLACK, KINDS, RANKS, RED, WILD, kind_of
from bot.computer.expert.position import (
    TAKING,
    Position,
    Scratch,
    dead_threes,
    group_size,
    is_too_full,
    needs_pair,
    seat_after,
    side_of,
)
from bot.computer.expert.sambas import weigh_sambas
from bot.engine.rules import CANASTA_SIZE

CERTAIN = 8
SLIGHT = 2  # a risk under one in twelve
_HOLDS_A_WILD = 0.7


def next_seat(position: Position) -> int:
    return seat_after(position.setup, position.actor, 1)


def previous_seat(position: Position) -> int:
    return seat_after(position.setup, position.actor, position.setup.players - 1)


def survey(position: Position, scratch: Scratch) -> None:
    _count_unseen(position, scratch)
    _read_pile(position, scratch)
    hand = position.seats[position.actor].hand
    scratch.safe_cards = dead_threes(position.setup, hand.kinds)
    for rank in range(RANKS):
        scratch.risks[rank] = _risk(position, scratch, rank)
        if scratch.risks[rank] <= SLIGHT:
            scratch.safe_cards += hand.kinds[rank]
    if position.setup.sequences:
        weigh_sambas(position, scratch)


def _count_unseen(position: Position, scratch: Scratch) -> None:
    scratch.unseen_total = 0
    for kind in range(KINDS if position.setup.red_three_cost else RED):
        copies = position.setup.packs * (6 if kind == WILD else 2 if kind >= BLACK else 4)
        copies -= position.melded.kinds[kind] + position.pile.kinds[kind]
        for index in range(position.setup.players):
            seat = position.seats[index]
            copies -= seat.hand.kinds[kind] if index == position.actor else seat.known.kinds[kind]
        scratch.unseen[kind] = max(0, copies)
        scratch.unseen_total += scratch.unseen[kind]


def _read_pile(position: Position, scratch: Scratch) -> None:
    """Count who threw what. Each turn since the last take left one card, so the pile's order tells."""
    setup = position.setup
    for kind in range(KINDS):
        scratch.thrown_by_next[kind] = scratch.thrown_by_previous[kind] = scratch.thrown_by_partner[kind] = 0
        scratch.passed_by_next[kind] = scratch.buried[kind] = 0
    lifted, turns_ago = 1 if position.phase == TAKING else 0, 0
    for depth in range(position.pile.size + lifted):
        turns_ago = 1 if turns_ago == setup.players else turns_ago + 1
        if depth < lifted:
            continue
        kind = kind_of(position.pile_order[position.pile.size + lifted - 1 - depth])
        scratch.buried[kind] += depth <= setup.take_limit
        scratch.thrown_by_previous[kind] += turns_ago == 1
        scratch.thrown_by_next[kind] += turns_ago == setup.players - 1
        scratch.thrown_by_partner[kind] += turns_ago == setup.sides < setup.players
        if turns_ago == setup.players and not scratch.passed_by_next[kind]:
            scratch.passed_by_next[kind] = (
                1 if depth < setup.players else 2 if depth < 3 * setup.players else 3
            )


def _risk(position: Position, scratch: Scratch, rank: int) -> int:
    """How likely the next player can take this rank, on a scale that is finest near nothing."""
    setup, seat, side = (
        position.setup,
        position.seats[next_seat(position)],
        side_of(position, next_seat(position)),
    )
    if is_too_full(setup, side, rank) or (setup.open_first and side.owed):
        return 0
    loose = not needs_pair(position, side)
    fits = side.naturals[rank] > 0 and (group_size(side, rank) < CANASTA_SIZE or setup.take_onto_canasta > 0)
    known, copies = seat.known.kinds[rank], scratch.unseen[rank]
    if known >= 2 or (loose and fits):
        return CERTAIN
    unknown = seat.size - seat.known.size
    held = min(0.95, unknown / max(1, scratch.unseen_total))
    none = 1.0
    for _ in range(copies):
        none *= 1 - held
    one = copies * held * none / (1 - held)
    pair = 1 - none if known else 1 - none - one if min(copies, unknown) >= 2 else 0.0
    single = none if known else one
    chance = pair + (_HOLDS_A_WILD * single if loose and setup.take_with_wild else 0.0)
    return 1 + int(sqrt(chance) * (CERTAIN - 1.01)) if chance > 0 else 0
