"""What the network is told of a position. Only the seat's own hand and public facts are read.

A feature has one of a few values, and picks a row of weights. Ranks share their features, and so do suits,
so that what is learned of one holds for all. Any change here needs new weights.
"""

from bot.computer.expert.faces import JOKER, RANKS, SUIT_COUNT, WILD, bit_count, kind_of
from bot.computer.expert.hands import canasta_gap, clean_gap, opening_points, paired_ranks, stray_cards
from bot.computer.expert.position import (
    DRAWING,
    NOBODY,
    Position,
    Scratch,
    SideCounts,
    canastas_lacking,
    clean_lacking,
    dead_threes,
    group_size,
    hand_points,
    is_frozen,
    may_go_out,
    needs_pair,
    partner_of,
    rank_points,
    seat_after,
    side_number,
    side_of,
    table_points,
)
from bot.computer.expert.sambas import longest_run
from bot.computer.expert.survey import CERTAIN, next_seat, previous_seat
from bot.engine.rules import CANASTA_SIZE

Feature = tuple[int, int]  # its value, and how many values it can have
Features = tuple[Feature, ...]

_CARD_IN_HAND = 12  # the points that an unseen card is guessed to cost


def upto(number: int, most: int) -> Feature:
    return max(0, min(number, most)), most + 1


def flag(true: bool) -> Feature:
    return (1 if true else 0), 2


def both(one: Feature, other: Feature) -> Feature:
    """One feature with a value for each pair of the two features' values."""
    return one[0] * other[1] + other[0], one[1] * other[1]


def roughly(number: int) -> Feature:
    """A number as a feature: exact below 8, and coarser from there."""
    if number < 16:
        return upto(number if number < 8 else 4 + number // 2, 19)
    return upto(8 + number // 4 if number < 32 else 12 + number // 8, 19)


def doublings(number: int, most: int) -> Feature:
    """A number as a feature, in the bands 0, 1, 2 to 3, 4 to 7, and so on."""
    value = 0
    while value < most and number >> value > 0:
        value += 1
    return value, most + 1


def write_rows(features: Features, first_row: int, rows: list[int], at: int) -> int:
    """Put each feature's row of weights in `rows`, from index `at`. Return the row after their last."""
    for value, count in features:
        rows[at] = first_row + value
        first_row += count
        at += 1
    return first_row


def stake(position: Position) -> Feature:
    """How much a take would bring."""
    return doublings(min(position.pile.size, position.setup.take_limit) // 3, 3)


def promise(chance: int) -> Feature:
    """How promising a samba is, from its chance in thousandths."""
    return (8, 9) if chance > 800 else (doublings(chance // 7, 7)[0], 9)


def _stage(side: SideCounts, rank: int) -> Feature:
    size = group_size(side, rank)
    if size >= CANASTA_SIZE or (not size and side.finished[rank]):
        return 3, 4
    return (0 if not size else 1 if size < 5 else 2), 4


def _owed(side: SideCounts) -> Feature:
    return upto((side.owed + 14) // 15 if side.owed <= 90 else (side.owed + 119) // 30, 8)


def rank_features(position: Position, scratch: Scratch, rank: int) -> Features:
    seat, partner = position.seats[position.actor], partner_of(position.setup, position.actor)
    ours, theirs = side_of(position, position.actor), side_of(position, next_seat(position))
    earlier = side_of(position, previous_seat(position))
    held, unseen = seat.hand.kinds[rank], scratch.unseen[rank]
    on_top = position.phase == DRAWING and kind_of(position.pile_order[position.pile.size - 1]) == rank
    with_next = position.seats[next_seat(position)].known.kinds[rank]
    with_previous = position.seats[previous_seat(position)].known.kinds[rank]
    with_partner = 0 if partner == NOBODY else position.seats[partner].known.kinds[rank]
    return (
        upto(held, 8),
        both(upto(group_size(ours, rank), 7), upto(ours.wilds[rank], 3)),
        both(upto(group_size(theirs, rank), 7), flag(theirs.wilds[rank] > 0)),
        both(upto(group_size(earlier, rank), 7), flag(ours.finished[rank] > 0)),
        both(upto(scratch.buried[rank], 5), _stage(theirs, rank)),
        roughly(unseen),
        both(upto(with_next, 3), flag(needs_pair(position, theirs))),
        both(upto(with_partner, 3), upto(with_previous, 2)),
        both(both(upto(rank_points(position.setup, rank) // 10, 2), flag(on_top)), flag(ours.owed > 0)),
        both(upto(scratch.thrown_by_next[rank], 2), upto(scratch.passed_by_next[rank], 3)),
        both(
            both(upto(scratch.thrown_by_previous[rank], 2), upto(seat.known.kinds[rank], 2)),
            flag(scratch.thrown_by_partner[rank] > 0),
        ),
        both(
            both(upto(held, 4), _stage(ours, rank)),
            both(flag(theirs.naturals[rank] > 0), flag(needs_pair(position, ours))),
        ),
        both(upto(scratch.risks[rank], CERTAIN), stake(position)),
        both(both(upto(ours.naturals[rank] + held, 7), flag(ours.wilds[rank] > 0)), upto(unseen, 4)),
    )


def suit_features(position: Position, scratch: Scratch, suit: int) -> Features:
    hope, partner = scratch.hopes[suit], partner_of(position.setup, position.actor)
    with_partner = 0 if partner == NOBODY else position.seats[partner].known.suits[suit]
    return (
        upto(longest_run(side_of(position, position.actor), suit), 6),
        both(upto(hope.present, 7), flag(hope.laid > 0)),
        promise(hope.chance),
        upto(longest_run(side_of(position, next_seat(position)), suit), 6),
        both(upto(bit_count(hope.missing), 4), upto(bit_count(hope.missing & position.pile.suits[suit]), 3)),
        upto(bit_count(hope.missing & with_partner), 3),
    )


def _margin(position: Position) -> tuple[int, int]:
    """The side's lead in the game and the highest total, were the deal to end now."""
    setup, ours, best_other = position.setup, 0, -1_000_000
    for index in range(setup.sides):
        total = position.sides[index].total + table_points(setup, position.sides[index])
        for seat in range(index, setup.players, setup.sides):
            total -= _CARD_IN_HAND * (position.seats[seat].size + position.seats[seat].foot)
        if index == side_number(setup, position.actor):
            ours = total
        else:
            best_other = max(best_other, total)
    return ours - best_other, max(ours, best_other)


def _game_at_stake(position: Position) -> Feature:
    """How near the game is to its end, and who would win it."""
    lead, highest = _margin(position)
    short = 0 if not position.setup.deals_left else position.setup.target - highest
    nearness = 2 if short <= 0 else 1 if short <= 800 else 0
    size = doublings(abs(lead) // 150, 4)[0]
    return both(upto(nearness, 2), upto((5 + size if lead >= 0 else 4 - size) if nearness else 0, 9))


def _nearest_to_out(position: Position) -> tuple[int, int]:
    """The fewest cards that an opponent holds, and the fewest canastas that one lacks."""
    cards = canastas = 99
    for index in range(position.setup.players):
        if side_number(position.setup, index) != side_number(position.setup, position.actor):
            cards = min(cards, position.seats[index].size + position.seats[index].foot)
            canastas = min(canastas, canastas_lacking(position.setup, side_of(position, index)))
    return cards, canastas


def _kinds_lacking(position: Position, side: SideCounts) -> Feature:
    setup = position.setup
    groups = both(flag(clean_lacking(setup, side) > 0), flag(side.dirty < setup.dirty))
    return both(groups, flag(side.sambas < setup.sambas))


def table_features(position: Position, scratch: Scratch) -> Features:
    return _of_deal(position, scratch) + _of_own_side(position, scratch) + _of_opponents(position)


def _of_deal(position: Position, scratch: Scratch) -> Features:
    setup = position.setup
    return (
        upto(setup.players - 2, 4),
        both(upto(setup.draw - 1, 1), both(upto(setup.canastas - 1, 1), upto(setup.always_needs_pair, 1))),
        both(upto(position.phase, 3), both(upto(position.opening, 1), upto(position.barred, 1))),
        roughly(position.stock // setup.draw),
        upto(position.stock // (setup.players * setup.draw), 11),
        both(roughly(min(position.pile.size, setup.take_limit + 1)), flag(is_frozen(position))),
        both(upto(scratch.buried[WILD], 3), upto(dead_threes(setup, scratch.buried), 2)),
        roughly(scratch.unseen[WILD]),
        _game_at_stake(position),
    )


def _of_own_side(position: Position, scratch: Scratch) -> Features:
    setup, seat, ours = position.setup, position.seats[position.actor], side_of(position, position.actor)
    hand, may_finish, alone = seat.hand, may_go_out(position, position.actor), setup.sides == setup.players
    partner = position.seats[seat_after(setup, position.actor, setup.sides)]
    opening = 8 * opening_points(setup, ours, hand, 0) // ours.owed if ours.owed else 0
    return (
        roughly(hand.size),
        upto(hand.kinds[WILD], 7),
        both(upto(hand.faces[JOKER], 2), upto(dead_threes(setup, hand.kinds), 3)),
        both(roughly(0 if alone else partner.size), flag(may_finish)),
        both(both(flag(seat.foot > 0), flag(partner.foot > 0)), upto(partner.known.kinds[WILD], 2)),
        _owed(ours),
        both(upto(opening, 8), flag(ours.owed > 0)),
        both(upto(canastas_lacking(setup, ours), 3), upto(ours.canastas, 5)),
        both(_kinds_lacking(position, ours), upto(clean_gap(hand, ours), 4)),
        upto(canasta_gap(setup, hand, ours), 5),
        upto(ours.red_threes, 6),
        both(upto(stray_cards(hand, ours), 7), flag(may_finish)),
        both(upto(scratch.safe_cards, 4), stake(position)),
        both(upto(paired_ranks(hand), 5), flag(needs_pair(position, ours))),
        both(upto(ours.wilds[WILD], 6), upto(setup.wild_melds * hand.kinds[WILD], 7)),
    )


def _of_opponents(position: Position) -> Features:
    following, theirs = position.seats[next_seat(position)], side_of(position, next_seat(position))
    fewest_cards, fewest_lacking = _nearest_to_out(position)
    return (
        roughly(following.size),
        roughly(following.size - following.known.size),
        both(upto(following.known.kinds[WILD], 2), flag(following.foot > 0)),
        roughly(position.seats[previous_seat(position)].size),
        both(upto(fewest_cards, 7), upto(fewest_lacking, 2)),
        _owed(theirs),
        _owed(side_of(position, previous_seat(position))),
        both(upto(canastas_lacking(position.setup, theirs), 3), upto(theirs.canastas, 5)),
        _kinds_lacking(position, theirs),
        upto(theirs.red_threes, 6),
        upto(theirs.wilds[WILD], 6),
    )


def _open_groups(side: SideCounts) -> int:
    count = 0
    for rank in range(RANKS):
        count += 0 < group_size(side, rank) < CANASTA_SIZE
    return count


def amounts(position: Position, scratch: Scratch) -> tuple[float, ...]:
    """The inputs that are plain numbers, near 1, where more of something means more of the same."""
    setup, hand = position.setup, position.seats[position.actor].hand
    ours, theirs = side_of(position, position.actor), side_of(position, next_seat(position))
    partner = partner_of(setup, position.actor)
    fit_ours = fit_theirs = hopes = 0
    for rank in range(RANKS):
        fit_ours += scratch.buried[rank] if ours.naturals[rank] + hand.kinds[rank] >= 2 else 0
        fit_theirs += scratch.buried[rank] if theirs.naturals[rank] else 0
    for suit in range(SUIT_COUNT):
        hopes += scratch.hopes[suit].chance * setup.sequences
    return (
        min(position.pile.size, setup.take_limit) / 15,
        position.stock / 25 / setup.packs,
        hand.size / 12,
        position.seats[next_seat(position)].size / 12,
        0.0 if partner == NOBODY else position.seats[partner].size / 12,
        position.seats[previous_seat(position)].size / 12,
        hand_points(setup, hand) / 200,
        (table_points(setup, ours) - table_points(setup, theirs)) / 1000 / setup.packs,
        _open_groups(ours) / 6,
        _open_groups(theirs) / 6,
        hand.kinds[WILD] / 3,
        fit_ours / 8,
        fit_theirs / 8,
        hopes / 1000,
    )
