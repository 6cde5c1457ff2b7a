"""What only the critic is told: the other hands. It judges self-play, and never plays."""

from bot.computer.expert.faces import BLACK, RANKS, SUIT_COUNT, WILD, bit_count
from bot.computer.expert.features import Feature, Features, both, doublings, flag, upto, write_rows
from bot.computer.expert.hands import canasta_gap, clean_gap, stray_cards
from bot.computer.expert.inputs import (
    RANK_ROWS,
    SUIT_ROWS,
    TABLE_ROWS,
    Layout,
)
from bot.computer.expert.position import (
    Position,
    Setup,
    cost_of_threes,
    group_size,
    hand_points,
    may_go_out,
    needs_pair,
    seat_after,
    side_number,
    side_of,
)
from bot.computer.expert.sambas import run_ranks
from bot.engine.rules import CANASTA_SIZE

OTHERS = 4  # the next player, partner, the previous player, and at a large table one more
_WITH_SUITS = 2  # the sides of the first two


def _other(position: Position, which: int) -> int:
    """The other player's seat; at a table with no such player, the actor's own."""
    setup = position.setup
    ahead = 1 if which == 0 else setup.sides if which == 1 else setup.players - 1
    if which == 3:
        ahead = 2 if setup.players > 4 else 0
    return seat_after(setup, position.actor, ahead)


def _of_rank(position: Position, seat: int, rank: int) -> Feature:
    side = side_of(position, seat)
    size = group_size(side, rank)
    stage = upto(0 if not size else 1 if size < 5 or size >= CANASTA_SIZE else 2, 2)
    return both(both(upto(position.seats[seat].hand.kinds[rank], 5), stage), flag(needs_pair(position, side)))


def _of_suit(position: Position, seat: int, suit: int) -> Feature:
    """The most cards of one samba that the seat's side has, in either hand or laid, and whether any are."""
    side, held = side_of(position, seat), 0
    for member in range(side_number(position.setup, seat), position.setup.players, position.setup.sides):
        held |= position.seats[member].hand.suits[suit]
    best = 0
    for run in range(-1, side.runs):
        if run >= 0 and side.run_lows[run] % SUIT_COUNT != suit:
            continue
        laid = run_ranks(side, run) if run >= 0 else 0
        for low in range(RANKS - CANASTA_SIZE + 1):
            span = 127 << low
            if not laid & ~span:
                best = max(best, 2 * bit_count((held | laid) & span) + (laid > 0))
    return upto(best, 15)


def _of_hand(position: Position, seat: int) -> Features:
    hand, side = position.seats[seat].hand, side_of(position, seat)
    return (
        upto(hand.kinds[WILD], 6),
        both(upto(hand.kinds[BLACK], 2), upto(canasta_gap(position.setup, hand, side), 5)),
        both(upto(stray_cards(hand, side), 7), flag(may_go_out(position, seat))),
        upto(clean_gap(hand, side), 4),
        doublings(cost_of_threes(position.setup, hand.kinds) // 100, 5),
    )


_EMPTY = Position(Setup(packs=1))
_RANK_ROWS, _SUIT_ROWS = _of_rank(_EMPTY, 0, 0)[1], _of_suit(_EMPTY, 0, 0)[1]
_HAND_FEATURES, _HAND_ROWS = Layout.of(_of_hand(_EMPTY, 0))
HIDDEN_WIDTHS = OTHERS, _WITH_SUITS, OTHERS * _HAND_FEATURES, OTHERS
ROWS_SEEN = (
    RANK_ROWS + OTHERS * _RANK_ROWS,
    SUIT_ROWS + _WITH_SUITS * _SUIT_ROWS,
    TABLE_ROWS + OTHERS * _HAND_ROWS,
)


def write_hidden(
    position: Position, ranks: list[int], suits: list[int], table: list[int], plain: list[float]
) -> None:
    """Write the critic's extra features, in rows that come after those of the player's own."""
    for which in range(OTHERS):
        seat = _other(position, which)
        there = seat != position.actor
        for rank in range(RANKS):
            value = _of_rank(position, seat, rank)[0] if there else 0
            ranks[rank * OTHERS + which] = RANK_ROWS + which * _RANK_ROWS + value
        for suit in range(SUIT_COUNT * position.setup.sequences if which < _WITH_SUITS else 0):
            value = _of_suit(position, seat, suit)[0]
            suits[suit * _WITH_SUITS + which] = SUIT_ROWS + which * _SUIT_ROWS + value
        first = TABLE_ROWS + which * _HAND_ROWS
        if there:
            write_rows(_of_hand(position, seat), first, table, which * _HAND_FEATURES)
        else:
            for index in range(_HAND_FEATURES):
                table[which * _HAND_FEATURES + index] = first
        plain[which] = hand_points(position.setup, position.seats[seat].hand) / 200
