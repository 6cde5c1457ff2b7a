"""Rule 22."""

from dataclasses import dataclass
from typing import Literal

from bot.engine.cards import Cards, points_of
from bot.engine.melds import MIXED_BONUS, NATURAL_BONUS, SAMBA_BONUS, Meld, count_canastas
from bot.engine.rules import RED_THREE_POINTS, Rules
from bot.engine.view import Board

How = Literal["out", "concealed", "pass", "red-three"]


@dataclass(frozen=True, slots=True)
class Ending:
    how: How
    seat: int


@dataclass(frozen=True, slots=True)
class SideScore:
    """The first three count canastas; the rest are points, with their signs."""

    naturals: int
    mixed: int
    sambas: int
    melded: int
    red_threes: int
    going_out: int
    in_hand: int

    @property
    def points(self) -> int:
        canastas = self.naturals * NATURAL_BONUS + self.mixed * MIXED_BONUS + self.sambas * SAMBA_BONUS
        return canastas + self.melded + self.red_threes + self.going_out + self.in_hand


@dataclass(frozen=True, slots=True)
class DealScore:
    ending: Ending
    sides: tuple[SideScore, ...]
    totals: tuple[int, ...]  # with this deal counted


def winners(totals: tuple[int, ...]) -> tuple[int, ...]:
    return tuple(side for side, total in enumerate(totals) if total == max(totals))


def score_deal(board: Board, hands: tuple[Cards, ...], ending: Ending) -> DealScore:
    sides = tuple(_score_side(board, hands, ending, side) for side in range(board.rules.sides))
    totals = tuple(total + side.points for total, side in zip(board.totals, sides, strict=True))
    return DealScore(ending, sides, totals)


def _score_side(board: Board, hands: tuple[Cards, ...], ending: Ending, side: int) -> SideScore:
    rules, melds = board.rules, board.melds[side]
    bonuses = [meld.bonus for meld in melds]
    out_bonus = {"out": rules.out_bonus, "concealed": rules.concealed_bonus}.get(ending.how, 0)
    return SideScore(
        naturals=bonuses.count(NATURAL_BONUS),
        mixed=bonuses.count(MIXED_BONUS),
        sambas=bonuses.count(SAMBA_BONUS),
        melded=sum(points_of(meld.cards) for meld in melds),
        red_threes=_red_three_points(rules, len(board.red_threes[side]), melds),
        going_out=out_bonus if rules.side_of(ending.seat) == side else 0,
        in_hand=-sum(points_of(hands[seat]) for seat in rules.seats_of(side)),
    )


def _red_three_points(rules: Rules, count: int, melds: tuple[Meld, ...]) -> int:
    points = count * RED_THREE_POINTS
    if rules.all_red_threes and count == 2 * rules.packs:
        points = rules.all_red_threes
    earned = count_canastas(melds) >= rules.canastas if rules.red_threes_need_canastas else bool(melds)
    return points if earned else -points
