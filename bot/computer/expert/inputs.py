"""The features as rows of the network's tables: the one encoding, for training and for play."""

from typing import NamedTuple

from bot.computer.expert.faces import RANKS, SUIT_COUNT
from bot.computer.expert.features import (
    Features,
    amounts,
    rank_features,
    suit_features,
    table_features,
    write_rows,
)
from bot.computer.expert.position import Position, Scratch, Setup
from bot.computer.expert.sheet_features import (
    sheet_amounts,
    sheet_rank_features,
    sheet_step_features,
    sheet_table_features,
)
from bot.computer.expert.step_features import rank_in, step_features
from bot.computer.expert.steps import DISCARD, NEW_GROUP, TAKE_ALONE, VERBS, verb_in


class Layout(NamedTuple):
    features: int
    rows: int

    @classmethod
    def of(cls, features: Features) -> "Layout":
        return cls(len(features), sum(count for _, count in features))


def _of_rank(position: Position, scratch: Scratch, rank: int) -> Features:
    return rank_features(position, scratch, rank) + sheet_rank_features(position, rank)


def _of_table(position: Position, scratch: Scratch) -> Features:
    return table_features(position, scratch) + sheet_table_features(position)


def _amounts(position: Position, scratch: Scratch) -> tuple[float, ...]:
    return amounts(position, scratch) + sheet_amounts(position, scratch)


def _of_step(position: Position, scratch: Scratch, step: int) -> Features:
    return step_features(position, scratch, step) + sheet_step_features(position, scratch, step)


_EMPTY = Position(Setup(packs=1)), Scratch()
RANK_FEATURES, RANK_ROWS = Layout.of(_of_rank(*_EMPTY, 0))
SUIT_FEATURES, SUIT_ROWS = Layout.of(suit_features(*_EMPTY, 0))
TABLE_FEATURES, TABLE_ROWS = Layout.of(_of_table(*_EMPTY))
AMOUNTS = len(_amounts(*_EMPTY))
_OWN_FEATURES, _OWN_ROWS = Layout.of(_of_step(*_EMPTY, 0))
# A step has its verb's rows for its own features, and its rank's features as a take, a meld or a discard.
STEP_FEATURES = _OWN_FEATURES + RANK_FEATURES
_NO_RANK = VERBS * _OWN_ROWS + 3 * RANK_ROWS
STEP_ROWS = _NO_RANK + RANK_FEATURES  # a row for each, so that a new feature leaves the others' sum as it was


def write_position(
    position: Position,
    scratch: Scratch,
    ranks: list[int],
    suits: list[int],
    table: list[int],
    plain: list[float],
) -> None:
    """Write the position's features into the lists, rank after rank and suit after suit."""
    for rank in range(RANKS):
        write_rows(_of_rank(position, scratch, rank), 0, ranks, rank * RANK_FEATURES)
    for suit in range(SUIT_COUNT * position.setup.sequences):
        write_rows(suit_features(position, scratch, suit), 0, suits, suit * SUIT_FEATURES)
    write_rows(_of_table(position, scratch), 0, table, 0)
    for index, amount in enumerate(_amounts(position, scratch)):
        plain[index] = amount


def write_step(position: Position, scratch: Scratch, step: int, ranks: list[int], rows: list[int]) -> None:
    """Write the step's features into `rows`. `ranks` is as `write_position` left it."""
    verb, rank = verb_in(step), rank_in(step)
    write_rows(_of_step(position, scratch, step), verb * _OWN_ROWS, rows, 0)
    first = VERBS * _OWN_ROWS + RANK_ROWS * (
        0 if TAKE_ALONE <= verb < NEW_GROUP else 1 if verb < DISCARD else 2
    )
    for index in range(RANK_FEATURES):
        row = first + ranks[rank * RANK_FEATURES + index] if rank < RANKS else _NO_RANK + index
        rows[_OWN_FEATURES + index] = row
