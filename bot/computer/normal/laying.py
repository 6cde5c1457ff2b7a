"""The melds of a turn that does not go out: what to lay, and what to hold back for the pile."""

from collections.abc import Iterator
from itertools import permutations

from bot.computer.counting import Count
from bot.computer.melding import wilds_spent
from bot.computer.needs import dirtying_lays, groups_of, wastes_clean
from bot.computer.normal.big_canastas import samba_worths, saves_wilds, splits_a_samba
from bot.engine.cards import Card, by_rank, in_order, without
from bot.engine.melds import MELD_SIZE, CanastaKind, Meld, canastas_lacking, count_canastas
from bot.engine.moves import Lay, Merge, Step
from bot.engine.plan import Plan
from bot.engine.rules import CANASTA_SIZE
from bot.engine.suggest import openings
from bot.engine.suggest.sequences import bolivia_lay, sequence_lays, wilds_of

NumberedGroups = list[tuple[int, Meld]]
Ranks = dict[int, list[Card]]

_KEEP = 2  # one to discard and one to hold: rule 16
_KEEP_TO_BUILD = 3  # a hand of one card can hardly meld again
_KEEP_A_BOOK, _MOST_KEPT = 2, 7
_RESERVED = 250.0  # a card worth this much to a samba goes into no group
_PILE_WORTH_PAIRS = 2  # cards in a frozen pile from which pairs are held back to take it
_WORTH_SHOWING = 5  # a group this long is laid even so
_WITHIN_REACH = 6  # a group that wilds can bring this far is worth them
_WILDS_TO_SPEND = 3  # with so many in hand, groups are laid to receive them
_SEQUENCE_AMONG_MANY = 4  # a shorter one seldom reaches seven, and takes its cards from groups that might
_TURNS_TO_WAIT = 6  # of each player's in the stock, to draw to a cheaper opening
PROMISES_CLEAN = 5  # naturals that are left to finish without wilds, where clean canastas are preferred


def lay_melds(count: Count) -> Plan:
    plan = Plan.begin(count.view, combining=True)
    if count.view.minimum:
        if not (opened := _opened(count, plan)):
            return plan
        plan = opened
    while following := _next_plan(count, plan):
        plan = following
    return plan


def _opened(count: Count, plan: Plan) -> Plan | None:
    """The opening that spends the least, and begins with the hand's longest sequence where it can."""
    if (wild_lay := bolivia_lay(plan)) and saves_wilds(count, plan):
        with_wilds = openings(plan.then(wild_lay))
        if with_wilds:
            return with_wilds[0]
    ways = openings(plan)
    if ways and (runs := _sequences(count, plan)):
        ways = openings(plan.then(runs[0])) + ways
    best = max(ways, key=lambda way: len(wilds_of(way)), default=None)
    return None if best and _is_too_dear(count, best) else best


def _is_too_dear(count: Count, opening: Plan) -> bool:
    """Whether the opening wastes wilds on short groups, which one player among many seldom finishes."""
    view = count.view
    if count.partner is not None or not count.many_sides or count.hurried or view.before_foot:
        return False
    there_is_time = view.board.stock_size > _TURNS_TO_WAIT * view.rules.players * view.rules.draw
    return wilds_spent(opening) > 0 and there_is_time and not count_canastas(opening.melds)


def _sequences(count: Count, plan: Plan) -> list[Lay]:
    """Additions, and the new sequences that are worth beginning."""
    choosy = count.many_sides and not count.stock_ending and not plan.lacks(CanastaKind.SAMBA)
    shortest = _SEQUENCE_AMONG_MANY if choosy else MELD_SIZE
    return [lay for lay in sequence_lays(plan) if lay.target or len(lay.cards) >= shortest]


def _next_plan(count: Count, plan: Plan) -> Plan | None:
    for step, keep in _steps(count, plan):
        left = len(plan.hand) - (len(step.cards) if isinstance(step, Lay) else 0)
        if wastes_clean(plan, step) and not (count.stock_ending and _finishes(plan, step)):
            continue
        if left >= keep and (following := plan.attempt(step)) and left >= _working_hand(count, following):
            return following
    return None


def _working_hand(count: Count, plan: Plan) -> int:
    """The cards to keep for the books still needed. On draws of one, only a pair can refill a foot."""
    view = plan.view
    if not view.rules.foot_size or view.rules.draw > 1 or view.before_foot or count.hurried:
        return 0
    return min(_KEEP + _KEEP_A_BOOK * canastas_lacking(view.rules, plan.melds), _MOST_KEPT)


def _finishes(plan: Plan, step: Step) -> bool:
    return isinstance(step, Lay) and plan.length_after(step) == CANASTA_SIZE


def _steps(count: Count, plan: Plan) -> Iterator[tuple[Step, int]]:
    """Steps to try, best first, each with the cards that it must leave."""
    groups = groups_of(plan)
    for (target, larger), (source, smaller) in permutations(groups, 2):
        if larger.rank == smaller.rank and not larger.canasta and not smaller.canasta:
            yield Merge(source, target), _KEEP
    runs = _sequences(count, plan)
    yield from ((lay, _KEEP) for lay in runs if plan.length_after(lay) == CANASTA_SIZE)
    yield from ((lay, _KEEP) for lay in runs if lay.target)
    yield from ((lay, _KEEP) for lay in runs if not lay.target and not splits_a_samba(plan, lay))

    worths = {} if count.stock_ending else samba_worths(count, plan)
    free = without(plan.hand, [card for card, worth in worths.items() if worth >= _RESERVED])
    ranks = by_rank(sorted((card for card in free if card.natural), key=lambda card: worths.get(card, 0)))
    saving = saves_wilds(count, plan)
    if saving and (wild_lay := bolivia_lay(plan)):
        yield wild_lay, _KEEP
    wilds = [] if saving else wilds_of(plan)
    yield from ((lay, _KEEP) for lay in _canastas(count, plan, groups, ranks, wilds))
    yield from _naturals(count, plan, groups, ranks)
    yield from ((lay, _KEEP) for lay in dirtying_lays(plan))
    if wilds:
        yield from ((lay, _KEEP) for lay in _wild_lays(count, plan, groups, ranks, wilds))
    if count.stock_ending and (wild_lay := bolivia_lay(plan)):
        yield wild_lay, _KEEP


def _naturals(count: Count, plan: Plan, groups: NumberedGroups, ranks: Ranks) -> Iterator[tuple[Lay, int]]:
    board = plan.view.board
    hoarding = board.frozen and len(board.pile) >= _PILE_WORTH_PAIRS and not count.hurried
    shedding = count.hurried or plan.has_canastas or plan.view.before_foot
    keep = _KEEP if shedding else _KEEP_TO_BUILD
    fitting = [(number, meld, ranks[meld.rank]) for number, meld in groups if meld.rank in ranks]
    for number, meld, cards in fitting:
        if not meld.canasta and not (hoarding and len(cards) == 2):
            yield Lay((cards[0],), number), _KEEP
    # An opening shows no more groups than it must.
    discreet = hoarding or (plan.view.minimum and not count.hurried and not plan.view.before_foot)
    # With no partner to add to it, a group is as good in the hand, where it can take the pile.
    discreet = discreet or (count.partner is None and not shedding and len(wilds_of(plan)) < _WILDS_TO_SPEND)
    for cards in sorted(ranks.values(), key=len, reverse=True):
        if len(cards) >= (_WORTH_SHOWING if discreet else MELD_SIZE):
            yield Lay(in_order(cards[:MELD_SIZE])), keep
    # Where a rank can make a second canasta, its cards are not thrown onto the first.
    for number, meld, cards in fitting:
        if board.rules.group_after_canasta:
            spare = count.hurried or len(cards) == 1
        else:
            spare = shedding or not (hoarding or board.rules.several_groups)
        if meld.canasta and spare:
            yield Lay((cards[0],), number), keep


def _prefers_clean(count: Count, plan: Plan) -> bool:
    bonuses = plan.view.rules.bonuses
    pays = count.naturals_abound and bonuses.natural > bonuses.mixed
    return pays or bool(plan.lacks(CanastaKind.NATURAL))


def _wild_lays(
    count: Count, plan: Plan, groups: NumberedGroups, ranks: Ranks, wilds: list[Card]
) -> Iterator[Lay]:
    """The uses of a wild that finishes no canasta."""
    rules = plan.view.rules
    # Clearing a pair speeds going out; where a rank can make several canastas, the wild earns more in one.
    wilds_can_wait = count.many_sides or rules.several_groups or rules.group_after_canasta
    if count.stock_ending or (plan.has_canastas and not wilds_can_wait):
        yield from (Lay((*cards, wilds[0])) for cards in ranks.values() if len(cards) == 2)
    for number, meld in groups:
        reach = len(meld.cards) + min(len(wilds), rules.max_wilds - meld.wilds)
        # A group brought near to seven is one that partner can finish.
        for_partner = (
            count.partner is not None and not count.many_sides and not meld.canasta and reach >= _WITHIN_REACH
        )
        # Wilds that crowd out the naturals would soon have to be discarded.
        crowding = not meld.canasta and len(plan.hand) <= len(wilds) + _KEEP
        stays_clean = not meld.wilds and _prefers_clean(count, plan)
        if (for_partner or crowding) and not stays_clean and (count.hurried or not plan.has_canastas):
            yield Lay((wilds[0],), number)
    if count.stock_ending:
        yield from (Lay((wilds[0],), number) for number, meld in groups if meld.wilds or not meld.canasta)


def _canastas(count: Count, plan: Plan, groups: NumberedGroups, ranks: Ranks, wilds: list[Card]) -> list[Lay]:
    """Lays that would finish a canasta, by fewest wilds, but for those that can wait to be natural."""
    starts: list[tuple[int | None, int, tuple[Card, ...]]] = [
        (number, meld.rank, meld.cards) for number, meld in groups if not meld.canasta
    ]
    starts += [(None, rank, ()) for rank in ranks if all(rank != begun for _, begun, _ in starts)]
    lays, bonuses = [], plan.view.rules.bonuses
    for number, rank, laid in starts:
        short = CANASTA_SIZE - len(laid)
        naturals = ranks.get(rank, [])[:short]
        lacking = short - len(naturals)
        if lacking > min(len(wilds), plan.view.rules.max_wilds):
            continue
        pure = not any(card.wild for card in laid)
        if pure and wilds and not lacking and bonuses.mixed > bonuses.natural:
            lays.append((0, Lay((*naturals[:-1], wilds[0]), number)))
        promising = CANASTA_SIZE - lacking >= PROMISES_CLEAN
        worth_waiting = (
            promising
            if _prefers_clean(count, plan)
            else plan.has_canastas or (promising and count.many_sides)
        )
        can_wait = pure and not count.hurried and worth_waiting
        if not (lacking and can_wait and count.unseen_ranks[rank] >= lacking):
            lays.append((lacking, Lay((*naturals, *wilds[:lacking]), number)))
    return [lay for _, lay in sorted(lays, key=lambda each: each[0])]
