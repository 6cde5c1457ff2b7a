"""Meld all: the most canastas that the hand can make without harm, and then the naturals that are left.

It keeps two cards, and spends wilds only to finish a canasta. Sequences, merges and melds of wilds compete
with the groups for cards, so they are searched. Given those, the groups are settled by their counts alone.
"""

from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from bot.engine.cards import ACE, FOUR, SUITS, Card, by_rank, card_of, in_order
from bot.engine.melds import MELD_SIZE, NO_CARDS, MeldKind, Shape, addition_fault, count_canastas, shape_of
from bot.engine.moves import Lay, Merge, Step
from bot.engine.plan import Plan
from bot.engine.rules import Rules
from bot.engine.rules.schema import CANASTA_SIZE
from bot.engine.suggest.sequences import bolivia_lay, loneliest_first, sequence_lays, wilds_of
from bot.tables.turn.dirtying import is_harmful

_KEPT = 2
_WIDTH = 12  # plans that are followed at each depth; only hands of some 35 cards have more


class _Finishing(NamedTuple):
    rank: int
    target: int | None
    cards: Shape


class _Groups(NamedTuple):
    """Canastas of groups to finish. The better of two is the greater."""

    canastas: int = 0
    bonus: int = 0
    lays: tuple[_Finishing, ...] = ()


_Way = tuple[tuple[int, ...], Plan, _Groups]  # its score first


def meld_all(plan: Plan) -> Plan:
    """The plan, carried on."""
    best = _with_canastas(plan)
    orders = (natural_additions, _new_groups, sequence_lays), (sequence_lays, natural_additions, _new_groups)
    return max((_filled(best, order) for order in orders[: 1 + plan.view.rules.sequences]), key=worth)


def worth(plan: Plan) -> tuple[int, ...]:
    """Canastas, their bonuses, how near the other melds are to one, and points."""
    melds, rules = [meld for _, meld in plan.numbered()], plan.view.rules
    nearness = sum(min(len(meld.cards), CANASTA_SIZE) ** 2 for meld in melds)
    return count_canastas(melds), sum(meld.worth(rules) for meld in melds), nearness, plan.points


def natural_additions(plan: Plan) -> Iterator[Lay]:
    """Each rank in hand onto its largest unfinished group, or else onto its canasta."""
    ranks = by_rank(plan.hand)
    for number, meld in sorted(plan.numbered(), key=lambda each: (each[1].canasta, -len(each[1].cards))):
        if meld.kind is MeldKind.GROUP and meld.rank in ranks:
            if meld.canasta and plan.view.rules.group_after_canasta and len(ranks[meld.rank]) >= MELD_SIZE:
                continue  # they can start another book
            if cards := fitting(plan, ranks.pop(meld.rank), len(meld.cards)):
                yield Lay(tuple(cards), number)


def fitting(plan: Plan, cards: list[Card], size: int) -> list[Card]:
    """As many of the cards as a group of this size takes: rule S8."""
    return cards[: max(0, CANASTA_SIZE - size)] if plan.view.rules.closed_books else cards


def _with_canastas(start: Plan) -> Plan:
    found: list[_Way] = []
    level = [start]
    while level:
        scored = [list(_scored_ways(plan)) for plan in level]
        scored.sort(key=lambda ways: max(way[0] for way in ways), reverse=True)
        found += (way for ways in scored for way in ways)
        following = (after for ways in scored[:_WIDTH] for after in _followers(ways[0][1]))
        level = list({_table_of(each): each for each in following}.values())
    for _, plan, groups in sorted(found, key=lambda way: way[0], reverse=True):
        after = _with_groups(plan, groups)
        if after and not is_harmful(start, after.steps[len(start.steps) :]):
            return after
    return start


def _scored_ways(plan: Plan) -> Iterator[_Way]:
    made = [meld for meld in plan.melds if meld and meld.canasta]
    bonus = sum(meld.worth(plan.view.rules) for meld in made)
    for used, groups in _group_canastas(plan).items():
        yield (len(made) + groups.canastas, bonus + groups.bonus, -used.wilds, -len(plan.steps)), plan, groups


def _table_of(plan: Plan) -> object:
    return tuple(sorted(meld.cards for meld in plan.melds if meld))


def _followers(plan: Plan) -> Iterator[Plan]:
    steps: list[Step] = [*_sambas(plan), *merges(plan)]
    if (wilds := bolivia_lay(plan)) and plan.length_after(wilds) == CANASTA_SIZE:
        steps.append(Lay(in_order(wilds.cards), wilds.target))
    for after in filter(None, map(plan.attempt, steps)):
        if len(after.hand) >= _KEPT:
            yield after


def merges(plan: Plan) -> Iterator[Merge]:
    if plan.view.rules.several_groups:
        for (first, one), (second, other) in combinations(plan.numbered(), 2):
            if one.is_group_of(other.rank) and other.kind is MeldKind.GROUP:
                yield Merge(second, first)


def _sambas(plan: Plan) -> Iterator[Lay]:
    held = set(plan.hand)
    begun = [(number, set(meld.cards)) for number, meld in plan.numbered() if meld.kind is MeldKind.SEQUENCE]
    for whole in _SAMBAS if plan.view.rules.sequences else ():
        for target, laid in (*begun, (None, set[Card]())):
            if laid < whole and whole - laid <= held:
                yield Lay(in_order(whole - laid)[::-1], target)


_SAMBAS = [
    frozenset(card_of(low + step, suit) for step in range(CANASTA_SIZE))
    for suit in SUITS
    for low in range(FOUR, ACE - CANASTA_SIZE + 2)
]


def _group_canastas(plan: Plan) -> dict[Shape, _Groups]:
    """The best for each number of wilds and of cards that it takes."""
    rules, wilds, most = plan.view.rules, len(wilds_of(plan)), len(plan.hand) - _KEPT
    held = {rank: len(cards) for rank, cards in by_rank(card for card in plan.hand if card.natural).items()}
    begun: dict[int, list[tuple[int, Shape]]] = {}
    for number, meld in plan.numbered():
        if meld.kind is MeldKind.GROUP:
            begun.setdefault(meld.rank, []).append((number, shape_of(meld.cards)))
    best = {NO_CARDS: _Groups()}
    for rank in {*held, *begun}:
        ways = _ways(rules, rank, tuple(begun.get(rank, ())), held.get(rank, 0))
        for used, so_far in list(best.items()) if ways else ():
            for cards, way in ways:
                total = used.plus(cards)
                if total.wilds <= wilds and total.size <= most:
                    both = _Groups(
                        so_far.canastas + way.canastas, so_far.bonus + way.bonus, so_far.lays + way.lays
                    )
                    if both[:2] > best.get(total, _Groups())[:2]:
                        best[total] = both
    return best


@lru_cache(maxsize=512)
def _ways(
    rules: Rules, rank: int, begun: tuple[tuple[int, Shape], ...], held: int
) -> list[tuple[Shape, _Groups]]:
    """Each way to finish one or more canastas of a rank, with the cards that it takes."""
    places: list[tuple[int | None, Shape]] = [each for each in begun if not each[1].canasta]
    if rules.several_groups or rules.group_after_canasta:
        places += [(None, NO_CARDS)] * (held // (CANASTA_SIZE - rules.max_wilds))
    elif not begun:
        places.append((None, NO_CARDS))
    ways = [(NO_CARDS, _Groups())]
    for target, group in places:
        short = CANASTA_SIZE - group.size
        for used, way in list(ways):
            for naturals in range(min(short, held - used.naturals) + 1):
                if not addition_fault(rules, group, cards := Shape(naturals, short - naturals)):
                    bonus, lay = group.plus(cards).worth(rules), _Finishing(rank, target, cards)
                    ways.append(
                        (used.plus(cards), _Groups(way.canastas + 1, way.bonus + bonus, (*way.lays, lay)))
                    )
    return ways[1:]


def _with_groups(plan: Plan, groups: _Groups) -> Plan | None:
    for rank, target, cards in groups.lays:
        naturals = loneliest_first((card for card in plan.hand if card.rank == rank), plan.hand)
        lay = Lay(in_order((*naturals[: cards.naturals], *wilds_of(plan)[: cards.wilds])), target)
        if (after := plan.attempt(lay)) is None:
            return None
        plan = after
    return plan


def _new_groups(plan: Plan) -> Iterator[Lay]:
    for cards in sorted(by_rank(card for card in plan.hand if card.natural).values(), key=len, reverse=True):
        if len(cards) >= MELD_SIZE:
            yield Lay(tuple(fitting(plan, cards, 0)))


def _filled(plan: Plan, kinds: Iterable[Callable[[Plan], Iterable[Lay]]]) -> Plan:
    while True:
        lays = (lay for kind in kinds for lay in kind(plan) if len(plan.hand) - len(lay.cards) >= _KEPT)
        if (following := next(filter(None, map(plan.attempt, lays)), None)) is None:
            return plan
        plan = following
