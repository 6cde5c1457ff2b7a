"""Whole deals on counts. The steps are `expert`'s own; here are the stock, the turns and the score."""

from dataclasses import dataclass, field

from bot.computer.expert.choices import list_steps
from bot.computer.expert.faces import (
    BLACK_THREE,
    FACES,
    NATURALS,
    RED_THREE,
    SUIT_COUNT,
    WILD,
    add,
    zeros,
)
from bot.computer.expert.position import (
    ASKED,
    DRAWING,
    MOST_CARDS,
    MOST_SEATS,
    MOST_SIDES,
    NOBODY,
    OVER,
    PLAYING,
    TAKING,
    Position,
    Scratch,
    Setup,
    SideCounts,
    face_points,
    group_size,
    partner_of,
    side_of,
    table_points,
)
from bot.computer.expert.steps import (
    ADD_TO_CANASTA,
    BLACK_THREES,
    DISCARD,
    DRAW,
    EXTEND_RUN,
    EXTEND_WILD_MELD,
    NEW_RUN,
    NEW_WILD_MELD,
    NO,
    TAKE_ONTO_RUN,
    YES,
    face_in,
    make,
    put_on_pile,
    run_in,
    verb_in,
)
from training.records import copy_record

_LARGEST_FOOT = 15


@dataclass(slots=True)
class Start:
    """All that begins a deal but the deck."""

    setup: Setup = field(default_factory=Setup)
    totals: list[int] = zeros(MOST_SIDES)
    minimums: list[int] = zeros(MOST_SIDES)
    lead: int = 0
    asks: int = 0  # whether players ask their partners when they need not
    wary: int = 0  # whether they stay in when going out loses the game, as the safeguards make them


@dataclass(slots=True)
class SimulatedDeal:
    """A deal in self-play. It is only ever held as a numpy record."""

    position: Position = field(default_factory=Position)
    before_move: Position = field(default_factory=Position)
    before_turn: SideCounts = field(default_factory=SideCounts)
    scratch: Scratch = field(default_factory=Scratch)
    stock: list[int] = zeros(MOST_CARDS)  # next card last
    feet: list[int] = zeros(MOST_SEATS * _LARGEST_FOOT)
    scores: list[int] = zeros(MOST_SIDES)  # once it is over, or what a yes would bring
    has_melded: list[int] = zeros(MOST_SEATS)  # in an earlier turn
    added: int = 0  # in this turn, to a meld from an earlier one
    added_before_move: int = 0
    asks: int = 0
    wary: int = 0
    asker: int = 0
    rivals: int = 0  # a bit for each side that another network plays
    bait: int = 0  # points of reward for each card in a meld of wilds


def deal_out(deal: SimulatedDeal, start: Start, cards: int) -> None:
    """Deal the hands. `deal` must be blank but for its stock, which holds so many cards."""
    position = deal.position
    copy_record(start.setup, position.setup)
    position.stock, deal.asks, deal.wary = cards, start.asks, start.wary
    for side in range(start.setup.sides):
        position.sides[side].total, position.sides[side].owed = start.totals[side], start.minimums[side]
    for seat in range(start.setup.players):
        _draw(deal, seat, start.setup.hand_size)
    for seat in range(start.setup.players):
        position.seats[seat].foot = start.setup.foot_size
        for index in range(start.setup.foot_size):
            deal.feet[seat * _LARGEST_FOOT + index] = _next_card(deal)
    while not position.pile.size or position.pile_order[position.pile.size - 1] >= NATURALS:
        put_on_pile(position, _next_card(deal))
    _begin_turn(deal, start.lead)


def list_or_back_out(deal: SimulatedDeal) -> bool:
    """List the steps. At a dead end, begin the same move again and return True."""
    list_steps(deal.position, deal.scratch)
    if deal.scratch.step_count:
        return False
    _undo_move(deal)
    deal.position.gave_up = 1
    list_steps(deal.position, deal.scratch)
    return True


def next_choice(deal: SimulatedDeal) -> None:
    """Play on until there is more than one step to choose from, or the deal is over."""
    while deal.position.phase != OVER:
        list_or_back_out(deal)
        if deal.scratch.step_count > 1:
            return
        if not deal.scratch.step_count:
            raise RuntimeError("a turn has no ending")
        play(deal, deal.scratch.steps[0])


def play(deal: SimulatedDeal, step: int) -> None:
    position, verb = deal.position, verb_in(step)
    if verb == YES:
        position.phase = OVER
    elif verb == NO:
        _stay_in(deal, deal.asker)
    elif verb != DRAW:
        _lay_or_discard(deal, step)
    elif _draw(deal, position.actor, position.setup.draw):
        position.phase = PLAYING
        _begin_move(deal)
    else:
        _end(deal, 0)


def _lay_or_discard(deal: SimulatedDeal, step: int) -> None:
    position, discards = deal.position, verb_in(step) >= DISCARD
    seat, taking = position.seats[position.actor], position.phase <= TAKING
    if not discards and _adds_to_earlier_meld(deal.before_turn, step):
        deal.added = 1
    make(position, step, deal.scratch)
    if position.phase == TAKING or position.opening:
        return
    if not seat.size and not seat.foot:
        _go_out(deal, taking)
        return
    reached_foot = not seat.size
    if discards or (reached_foot and not taking):
        deal.has_melded[position.actor] |= side_of(position, position.actor).points != deal.before_turn.points
    if reached_foot and not _pick_up_foot(deal):
        _end(deal, 0)
    elif discards:
        _begin_turn(deal, (position.actor + 1) % position.setup.players)
    elif taking or reached_foot:
        _begin_move(deal)


def _adds_to_earlier_meld(earlier: SideCounts, step: int) -> bool:
    verb = verb_in(step)
    if verb in (NEW_RUN, NEW_WILD_MELD, BLACK_THREES):
        return False
    if verb in (EXTEND_RUN, TAKE_ONTO_RUN):
        return run_in(step) < earlier.runs
    kind = WILD if verb == EXTEND_WILD_MELD else face_in(step) // SUIT_COUNT
    return group_size(earlier, kind) > 0 or (verb == ADD_TO_CANASTA and earlier.finished[kind] > 0)


def _begin_turn(deal: SimulatedDeal, seat: int) -> None:
    position = deal.position
    position.actor, position.phase, position.barred, deal.added = seat, DRAWING, 0, 0
    copy_record(side_of(position, seat), deal.before_turn)
    _begin_move(deal)


def _begin_move(deal: SimulatedDeal) -> None:
    deal.position.gave_up = 0
    copy_record(deal.position, deal.before_move)
    deal.added_before_move = deal.added


def _undo_move(deal: SimulatedDeal) -> None:
    copy_record(deal.before_move, deal.position)
    deal.added = deal.added_before_move


def _next_card(deal: SimulatedDeal) -> int:
    deal.position.stock -= 1
    return deal.stock[deal.position.stock]


def _receive(position: Position, seat: int, face: int) -> int:
    """Give the seat a card, and return how many cards that adds to the hand."""
    if face == RED_THREE and not position.setup.red_three_cost:
        side_of(position, seat).red_threes += 1
        return 0
    add(position.seats[seat].hand, face)
    position.seats[seat].size += 1
    return 1


def _draw(deal: SimulatedDeal, seat: int, count: int) -> int:
    drawn = 0
    while drawn < count and deal.position.stock:
        drawn += _receive(deal.position, seat, _next_card(deal))
    return drawn


def _pick_up_foot(deal: SimulatedDeal) -> bool:
    """Pick up the foot, and say whether the hand then has enough cards to play on."""
    position, seat = deal.position, deal.position.seats[deal.position.actor]
    for index in range(seat.foot):
        _receive(position, position.actor, deal.feet[position.actor * _LARGEST_FOOT + index])
    _draw(deal, position.actor, seat.foot - seat.size)
    seat.foot = 0
    return seat.size >= 2


def _go_out(deal: SimulatedDeal, by_taking: bool) -> None:
    position, setup, seat = deal.position, deal.position.setup, deal.position.actor
    own_canasta = side_of(position, seat).canastas > deal.before_turn.canastas
    concealed = setup.concealed and own_canasta and not deal.has_melded[seat] and not deal.added
    _end(deal, setup.concealed_bonus if concealed else setup.out_bonus)
    partner = partner_of(setup, seat)
    if by_taking or deal.before_move.seats[seat].size < 2:
        return
    if deal.wary and _loses_game(deal, seat % setup.sides):
        _undo_move(deal)
        _stay_in(deal, seat)
    elif partner != NOBODY and (setup.must_ask or (deal.asks and position.stock >= setup.sides * setup.draw)):
        _undo_move(deal)
        position.actor, position.phase, deal.asker = partner, ASKED, seat


def _loses_game(deal: SimulatedDeal, side: int) -> bool:
    setup, sides = deal.position.setup, deal.position.sides
    for other in range(setup.sides):
        total = sides[other].total + deal.scores[other]
        if total > sides[side].total + deal.scores[side] and (total >= setup.target or not setup.deals_left):
            return True
    return False


def _stay_in(deal: SimulatedDeal, seat: int) -> None:
    deal.position.actor, deal.position.phase, deal.position.barred = seat, PLAYING, 1
    _begin_move(deal)


def _end(deal: SimulatedDeal, out_bonus: int) -> None:
    position, setup = deal.position, deal.position.setup
    position.phase = OVER
    for side in range(setup.sides):
        deal.scores[side] = table_points(setup, position.sides[side])
    deal.scores[position.actor % setup.sides] += out_bonus
    for seat in range(setup.players):
        cost = 0
        for face in range(FACES):
            cost += position.seats[seat].hand.faces[face] * _cost(setup, face)
        for index in range(position.seats[seat].foot):
            cost += _cost(setup, deal.feet[seat * _LARGEST_FOOT + index])
        deal.scores[seat % setup.sides] -= cost


def _cost(setup: Setup, face: int) -> int:
    """What a card costs in a hand or a foot."""
    if face == RED_THREE:
        return setup.red_three_cost if setup.red_three_cost else setup.red_three_bonus
    return setup.black_three_in_hand if face == BLACK_THREE else face_points(setup, face)
