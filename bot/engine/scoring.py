"""Rule 22."""

from collections import Counter
from dataclasses import dataclass
from typing import Literal, NamedTuple

from bot.engine.cards import Cards
from bot.engine.melds import CanastaKind, Meld, bonus_for, count_canastas
from bot.engine.rules import Rules
from bot.engine.view import Board

How = Literal["out", "concealed", "pass", "red-three", "short-foot"]


@dataclass(frozen=True, slots=True)
class Ending:
    how: How
    seat: int


ScoreItem = CanastaKind | Literal["melded", "red-threes", "out", "hand", "foot"]


class Line(NamedTuple):
    """One row of a side's score for a deal."""

    item: ScoreItem
    points: int  # with their sign
    canastas: int = 0  # how many, on a line of canastas


@dataclass(frozen=True, slots=True)
class SideScore:
    """Its lines are stored, so that no later change of the bonuses can rewrite history."""

    lines: tuple[Line, ...]

    @property
    def points(self) -> int:
        return sum(line.points for line in self.lines)


@dataclass(frozen=True, slots=True)
class DealScore:
    ending: Ending
    sides: tuple[SideScore, ...]
    totals: tuple[int, ...]  # with this deal counted
    number: int = 0  # only in a match, whose deals end in any order


def winners(totals: tuple[int, ...]) -> tuple[int, ...]:
    return tuple(side for side, total in enumerate(totals) if total == max(totals))


def score_deal(
    board: Board, hands: tuple[Cards, ...], ending: Ending, feet: tuple[Cards, ...] = ()
) -> DealScore:
    sides = tuple(_score_side(board, hands, ending, side, feet) for side in range(board.rules.sides))
    totals = tuple(total + side.points for total, side in zip(board.totals, sides, strict=True))
    return DealScore(ending, sides, totals)


def points_on_table(board: Board, side: int, *, threes_earned: bool = False) -> int:
    """What a side's melds and red threes would score if the deal stopped here, with no hand counted."""
    score = _score_side(board, ((),) * board.rules.players, Ending("pass", 0), side)
    red_threes = sum(line.points for line in score.lines if line.item == "red-threes")
    return score.points - (2 * min(0, red_threes) if threes_earned else 0)


def cost_of(rules: Rules, held: Cards) -> int:
    """What cards cost that are left in a hand or a foot."""
    return sum(map(rules.cost, held))


def earns_red_threes(rules: Rules, melds: tuple[Meld, ...]) -> bool:
    """Whether a side's red threes count for it, and not against it."""
    if rules.red_threes_always_count:
        return True
    return count_canastas(melds) >= rules.canastas if rules.red_threes_need_canastas else bool(melds)


def _score_side(
    board: Board, hands: tuple[Cards, ...], ending: Ending, side: int, feet: tuple[Cards, ...] = ()
) -> SideScore:
    rules, melds = board.rules, board.melds[side]
    counts = Counter(kind for meld in melds if (kind := meld.kind_under(rules)))
    out_bonus = {"out": rules.out_bonus, "concealed": rules.concealed_bonus}.get(ending.how, 0)
    melded = sum(rules.points_of(meld.cards) for meld in melds)
    red_threes = _red_three_points(rules, len(board.red_threes[side]), melds)
    going_out = out_bonus if rules.side_of(ending.seat) == side else 0
    in_hand, in_foot = (
        -sum(cost_of(rules, held) for held in each[side :: rules.sides]) for each in (hands, feet)
    )
    canastas = [
        Line(kind, counts[kind] * bonus_for(kind, rules.bonuses), counts[kind])
        for kind in CanastaKind
        if counts[kind]
    ]
    others = (
        Line("melded", melded),
        Line("red-threes", red_threes),
        Line("out", going_out),
        Line("hand", in_hand),
        Line("foot", in_foot),
    )
    return SideScore((*canastas, *(line for line in others if line.points)))


def _red_three_points(rules: Rules, count: int, melds: tuple[Meld, ...]) -> int:
    points = count * rules.bonuses.red_three
    if rules.all_red_threes and count == 2 * rules.packs:
        points = rules.all_red_threes
    return points if earns_red_threes(rules, melds) else -points
