"""How a deal was won, from its score and the table that everyone saw."""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

from bot.computer.advice import Haul, Margin, Moment, Story
from bot.engine.scoring import DealScore, Ending, ScoreItem, score_deal
from bot.engine.view import Board, Phase

_BIG_PILE = 7  # cards; as many as one take brings in Hand and Foot


def story_of(boards: Sequence[Board], score: DealScore, side: int) -> Story:
    """The winner is set against `side`, or against the runner-up if `side` won.

    `boards` has the table before the first move and after every move.
    """
    ranked = sorted(range(len(score.sides)), key=lambda each: (-score.sides[each].points, each != side))
    winner, loser = ranked[0], ranked[1] if ranked[0] == side else side
    if score.sides[winner].points == score.sides[loser].points:
        return Story(winner, loser)
    moments = _moments(boards)
    margin = _margin(boards, moments, score, winner, loser)
    return Story(winner, loser, margin, _haul(boards, moments, winner, loser))


def _moments(boards: Sequence[Board]) -> list[Moment]:
    """The turn that each move was in."""
    begun: Counter[int] = Counter()
    moments = []
    for board in boards[:-1]:
        seat = board.turn.seat
        if board.turn.phase is Phase.DRAW:
            begun[seat] += 1
        moments.append(Moment(seat, max(1, begun[seat])))
    return moments


def _margin(
    boards: Sequence[Board], moments: list[Moment], score: DealScore, winner: int, loser: int
) -> Margin:
    def lead(sheet: DealScore, item: ScoreItem) -> int:
        return _points(sheet, winner, item) - _points(sheet, loser, item)

    items = [line.item for side in (winner, loser) for line in score.sides[side].lines]
    item = max(items, key=lambda each: lead(score, each))
    move = len(moments) - 1
    while move and lead(_on_table(boards[move]), item) > 0:
        move -= 1
    return Margin(item, _points(score, winner, item), _points(score, loser, item), moments[move])


def _points(score: DealScore, side: int, item: ScoreItem) -> int:
    return sum(line.points for line in score.sides[side].lines if line.item == item)


def _on_table(board: Board) -> DealScore:
    """Hands and going out count only at the end."""
    return score_deal(board, ((),) * board.rules.players, Ending("pass", 0))


def _haul(boards: Sequence[Board], moments: list[Moment], winner: int, loser: int) -> Haul | None:
    """None unless the winner took a big pile, and more cards than the loser."""
    takes: dict[int, list[tuple[int, Moment]]] = {side: [] for side in range(boards[0].rules.sides)}
    for (before, after), moment in zip(pairwise(boards), moments, strict=True):
        if (cards := len(before.pile) - len(after.pile)) > 0:
            takes[before.rules.side_of(moment.seat)].append((cards, moment))
    won, lost = (sum(cards for cards, _ in takes[side]) for side in (winner, loser))
    if won <= lost:
        return None
    biggest, moment = max(takes[winner], key=lambda take: take[0])
    return Haul(won, lost, biggest, moment) if biggest >= _BIG_PILE else None
