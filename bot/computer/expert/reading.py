"""A seat's view as counts."""

from dataclasses import fields
from typing import NamedTuple

from bot.computer.expert.faces import RANKS, WILD, CardCounts, add, face_of
from bot.computer.expert.position import (
    ASKED,
    DRAWING,
    MOST_CARDS,
    MOST_RUNS,
    OVER,
    PLAYING,
    Position,
    Setup,
    SideCounts,
)
from bot.computer.expert.steps import put_on_pile
from bot.engine.cards import FOUR, THREE, Cards
from bot.engine.melds import CanastaKind, Meld, MeldKind, count_canastas
from bot.engine.rules import Rules
from bot.engine.view import Phase, View

_PHASES = {Phase.DRAW: DRAWING, Phase.PLAY: PLAYING, Phase.ASKED: ASKED, Phase.OVER: OVER}
_NO_LIMIT = 1_000_000


class MeldNumbers(NamedTuple):
    """The numbers of a side's melds, by the part that they play in `SideCounts`."""

    growing: dict[int, int]  # by kind
    finished: dict[int, list[int]]
    runs: list[int]


def meld_numbers(rules: Rules, melds: tuple[Meld, ...]) -> MeldNumbers:
    """Number the side's melds. Of two unfinished groups of a rank, the larger is the one that grows."""
    places = MeldNumbers({}, {}, [])
    for number, meld in enumerate(melds, 1):
        kind = WILD if meld.kind is MeldKind.WILDS else meld.rank - FOUR
        if meld.kind is MeldKind.SEQUENCE:
            if not meld.canasta and len(places.runs) < MOST_RUNS:
                places.runs.append(number)
        elif meld.kind is MeldKind.BLACK_THREES:
            continue
        elif meld.canasta and not rules.wilds_on_canasta:
            places.finished.setdefault(kind, []).append(number)
        elif kind not in places.growing or len(meld.cards) > len(melds[places.growing[kind] - 1].cards):
            places.growing[kind] = number
    return places


def setup_of(rules: Rules, deal_number: int) -> Setup:
    worked_out = {
        "always_needs_pair": rules.always_frozen or rules.take_needs_pair,
        "take_limit": MOST_CARDS if rules.take_limit is None else rules.take_limit,
        "target": rules.target or _NO_LIMIT,
        "deals_left": max(0, rules.deals - deal_number) if rules.deals and not rules.at_once else _NO_LIMIT,
        **{f"{each.name}_bonus": getattr(rules.bonuses, each.name) for each in fields(rules.bonuses)},
    }
    alike = {each.name: getattr(rules, each.name) for each in fields(Setup) if each.name not in worked_out}
    return Setup(**{name: int(value or 0) for name, value in (alike | worked_out).items()})


def is_readable(view: View) -> bool:
    """Whether the view fits the counts. The referee also takes positions that no packs could deal."""
    threes = sum(card.rank == THREE for card in (*view.hand, *view.board.pile))
    return len(view.board.pile) < MOST_CARDS and threes <= 4 * view.rules.packs


def position_of(view: View) -> Position:
    board, rules = view.board, view.rules
    position = Position(
        setup_of(rules, board.number),
        stock=board.stock_size,
        actor=view.seat,
        phase=_PHASES[board.turn.phase],
        barred=board.turn.barred,
    )

    def count(counts: CardCounts, cards: Cards) -> None:
        for card in cards:
            add(counts, face_of(card, rules.suits_matter))

    count(position.seats[view.seat].hand, view.hand)
    for card in board.pile:
        put_on_pile(position, face_of(card, rules.suits_matter))
    for index, seat in enumerate(position.seats[: rules.players]):
        count(seat.known, board.known[index])
        seat.size, seat.foot = board.hand_sizes[index], board.foot(index)
    for index, melds in enumerate(board.melds):
        for meld in melds:
            count(position.melded, meld.cards)
        side = position.sides[index] = _side_of(rules, melds)
        side.owed = 0 if melds else board.minimum(index)
        side.red_threes, side.total = len(board.red_threes[index]), board.totals[index]
    return position


def _side_of(rules: Rules, melds: tuple[Meld, ...]) -> SideCounts:
    places, kinds = meld_numbers(rules, melds), [meld.kind_under(rules) for meld in melds]
    side = SideCounts(
        finished=[len(places.finished.get(kind, ())) for kind in range(RANKS + 1)],
        runs=len(places.runs),
        canastas=count_canastas(melds),
        clean=kinds.count(CanastaKind.NATURAL) + kinds.count(CanastaKind.SEVENS),
        sevens=kinds.count(CanastaKind.SEVENS),
        dirty=kinds.count(CanastaKind.MIXED),
        sambas=kinds.count(CanastaKind.SAMBA),
        points=sum(rules.points_of(meld.cards) + meld.worth(rules) for meld in melds),
    )
    for kind, number in places.growing.items():
        side.wilds[kind] = melds[number - 1].wilds
        side.naturals[kind] = len(melds[number - 1].cards) - side.wilds[kind]
    for run, number in enumerate(places.runs):
        cards = melds[number - 1].cards
        side.run_lows[run], side.run_lengths[run] = face_of(cards[0], suits_matter=True), len(cards)
    return side
