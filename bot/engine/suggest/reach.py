"""Whether sequences can be cut from a hand so that groups take the rest, worked out on counts.

Another natural never harms a group that can stand without it. So a sequence is needed only as a samba, or
for a rank too thin to be a group, and only those are tried. The opening minimum is not considered.
"""

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from bot.engine.cards import NATURAL_RANKS, SUITS, THREE, Cards
from bot.engine.melds import MELD_SIZE, MeldKind
from bot.engine.moves import Lay
from bot.engine.plan import Plan
from bot.engine.rules import CANASTA_SIZE
from bot.engine.suggest.groups import groups_by_rank, spreads, wild_spreads

# Far beyond what a dealt hand needs. A referee's position may hold any cards, and must still be answered.
_MOST_STATES = 20_000

_Yields = frozenset[tuple[int, int]]  # each count of wilds that some groups can use, with their canastas
_NOTHING: _Yields = frozenset({(0, 0)})


class _Run(NamedTuple):
    suit: int
    low: int
    high: int

    @property
    def size(self) -> int:
        return self.high - self.low + 1


class _State(NamedTuple):
    held: tuple[tuple[int, ...], ...]  # the hand's naturals, by rank and then by suit
    runs: tuple[_Run, ...]
    closed: frozenset[int] = frozenset()  # thin ranks that stay as they are: a discard, or a pair for a wild


_Growth = tuple[_Run | None, _Run]  # a sequence as it was, if it was, and as it becomes


class Reach:
    """Answers for plans that differ from the first only in their sequences, and remembers them."""

    def __init__(self, plan: Plan) -> None:
        self._rules = plan.view.rules
        self._groups = groups_by_rank(plan)
        self._wilds = sum(card.wild for card in plan.hand)
        self._wild_melds = frozenset((used, tally.canastas) for used, tally in wild_spreads(plan))
        self._threes = sum(card.rank == THREE for card in plan.hand)
        self._yields: dict[tuple[int, int, bool], _Yields] = {}
        self._verdicts: dict[tuple[tuple[int, ...], frozenset[int], int], bool] = {}
        self._with_sambas: dict[_State, bool] = {}
        self._without_sambas: dict[_State, bool] = {}
        self._latest: tuple[Plan, _State] | None = None

    def allows(self, plan: Plan, lay: Lay | None = None) -> bool:
        """Whether the plan could still go out, after this sequence lay if one is given."""
        if self._latest is None or self._latest[0] is not plan:
            self._latest = plan, _state_of(plan)
        state = self._latest[1]
        if lay:
            old = plan.meld(lay.target).cards if lay.target else ()
            state = _grown(state, (_run_of(old) if old else None, _run_of(old + lay.cards)))
        return self._sambas_first(state)

    def _sambas_first(self, state: _State) -> bool:
        if state not in self._with_sambas:
            self._with_sambas[state] = self._thin_ranks(state) or (
                _sambas(state) < self._rules.canastas
                and len(self._without_sambas) < _MOST_STATES
                and any(
                    self._sambas_first(_grown(state, growth))
                    for growth in _growths_by_need(state, [None])[None]
                )
            )
        return self._with_sambas[state]

    def _thin_ranks(self, state: _State) -> bool:
        if state not in self._without_sambas and len(self._without_sambas) < _MOST_STATES:
            self._without_sambas[state] = self._settles(state)
        return self._without_sambas.get(state, False)

    def _settles(self, state: _State) -> bool:
        """Try each fate of the thin rank that has the fewest."""
        sizes, sambas = tuple(map(sum, state.held)), _sambas(state)
        if (key := (sizes, state.closed, sambas)) not in self._verdicts:
            self._verdicts[key] = self._groups_suffice(*key)
        if not self._verdicts[key]:
            return False
        thin = [
            rank for rank in NATURAL_RANKS if self._is_thin(rank, sizes[rank]) and rank not in state.closed
        ]
        if not thin:
            return True
        fates = _growths_by_need(state, thin)
        if stuck := {rank for rank in thin if not fates[rank]}:
            return self._thin_ranks(state._replace(closed=state.closed | stuck))
        rank = min(thin, key=lambda rank: (sizes[rank], len(fates[rank])))
        return self._thin_ranks(state._replace(closed=state.closed | {rank})) or any(
            self._thin_ranks(_grown(state, growth)) for growth in fates[rank]
        )

    def _is_thin(self, rank: int, size: int) -> bool:
        return 0 < size < MELD_SIZE and rank not in self._groups

    def _groups_suffice(self, sizes: tuple[int, ...], closed: frozenset[int], sambas: int) -> bool:
        """At best: as if each thin rank that is still open could lose its cards to sequences."""
        if sambas < self._rules.sambas:
            return False
        left = self._threes + sum(sizes[rank] == 1 for rank in closed) + self._wilds
        total = self._wild_melds
        for rank in NATURAL_RANKS:
            own = self._yields_of(rank, sizes[rank], rank in closed)
            if own != _NOTHING:
                total = _combined(total, own, self._wilds, self._rules.canastas)
        return any(self._goes_out(made + sambas, left - used) for used, made in total)

    def _goes_out(self, canastas: int, cards_left: int) -> bool:
        """What going out demands."""
        return canastas >= self._rules.canastas and cards_left <= 1

    def _yields_of(self, rank: int, size: int, closed: bool) -> _Yields:
        key = rank, size, closed
        if key not in self._yields:
            own = frozenset(spreads(self._rules, rank, self._groups.get(rank, ()), size, may_start=True))
            may_go = self._is_thin(rank, size) and (size == 1 or not closed)
            self._yields[key] = own | _NOTHING if may_go else own
        return self._yields[key]


@lru_cache(maxsize=4096)
def _combined(one: _Yields, other: _Yields, wilds: int, canastas: int) -> _Yields:
    return frozenset(
        (used + more, min(made + also, canastas))
        for used, made in one
        for more, also in other
        if used + more <= wilds
    )


def _state_of(plan: Plan) -> _State:
    counts = Counter((card.rank, card.suit) for card in plan.hand if card.natural)
    held = tuple(tuple(counts[rank, suit] for suit in SUITS) for rank in range(NATURAL_RANKS.stop))
    runs = (_run_of(meld.cards) for _, meld in plan.numbered() if meld.kind is MeldKind.SEQUENCE)
    return _State(held, tuple(sorted(runs)))


def _run_of(cards: Cards) -> _Run:
    ranks = [card.rank for card in cards]
    return _Run(SUITS.index(cards[0].suit), min(ranks), max(ranks))


def _sambas(state: _State) -> int:
    return sum(run.size == CANASTA_SIZE for run in state.runs)


def _free(state: _State, suit: int) -> frozenset[int]:
    """The ranks of a suit that a sequence could take from the hand."""
    return frozenset([rank for rank in NATURAL_RANKS if state.held[rank][suit]]) - state.closed


@lru_cache(maxsize=4096)
def _added(growth: _Growth) -> frozenset[int]:
    old, new = growth
    return frozenset(range(new.low, new.high + 1)).difference(range(old.low, old.high + 1) if old else ())


def _grown(state: _State, growth: _Growth) -> _State:
    old, new = growth
    held, runs = list(state.held), [*state.runs, new]
    for rank in _added(growth):
        counts = list(held[rank])
        counts[new.suit] -= 1
        held[rank] = tuple(counts)
    if old:
        runs.remove(old)
    return _State(tuple(held), tuple(sorted(runs)), state.closed)


@lru_cache(maxsize=4096)
def _growths(suit: int, free: frozenset[int], runs: tuple[_Run, ...]) -> dict[int | None, list[_Growth]]:
    """In one suit: under None each way to a samba, and under a rank the least that takes its card.

    A longer sequence grows from that, if another rank asks.
    """
    found: dict[int | None, list[_Growth]] = {None: []}
    for low in NATURAL_RANKS[: 1 - CANASTA_SIZE]:
        samba = _Run(suit, low, low + CANASTA_SIZE - 1)
        found[None] += [(run, samba) for run in runs if low <= run.low and run.high <= samba.high]
        found[None].append((None, samba))
    for rank in free:
        found[rank] = [(run, _Run(suit, min(run.low, rank), max(run.high, rank))) for run in runs]
        starts = range(rank - MELD_SIZE + 1, rank + 1)
        found[rank] += [(None, _Run(suit, low, low + MELD_SIZE - 1)) for low in starts]
    return {
        key: [
            (old, new)
            for old, new in each
            if old != new and new.size <= CANASTA_SIZE and _added((old, new)) <= free
        ]
        for key, each in found.items()
    }


def _growths_by_need(state: _State, needs: Iterable[int | None]) -> dict[int | None, list[_Growth]]:
    suits = [
        _growths(suit, _free(state, suit), tuple([run for run in state.runs if run.suit == suit]))
        for suit in range(len(SUITS))
    ]
    return {need: [growth for each in suits for growth in each.get(need, ())] for need in needs}
