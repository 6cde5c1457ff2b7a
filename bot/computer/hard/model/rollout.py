"""Playing a batch of deals to their ends."""

import numpy as np

from bot.computer.hard.model.batch import Batch
from bot.computer.hard.model.counts import Array
from bot.computer.hard.model.discarding import discard
from bot.computer.hard.model.going_out import go_out
from bot.computer.hard.model.melding import meld
from bot.computer.hard.model.player import Player
from bot.computer.hard.model.sampling import Sample
from bot.computer.hard.model.stock import Stock
from bot.computer.hard.model.taking import draw, take_pile
from bot.engine.view import Board

_MOST_TURNS = 200
_WORTH_SHRINKING = 0.6  # the share of deals still live
_STRAGGLERS = (
    0.02  # the share that is scored as it lies, since a turn costs nearly as much for few as for many
)


def dealt(positions: list[Batch], sample: Sample) -> tuple[Batch, Stock]:
    """Each position on every one of the sampled deals."""
    batch = Batch.side_by_side(positions, sample.hands.shape[-1])
    batch.hands += np.tile(sample.hands, len(positions))
    return batch, sample.stock.repeated(len(positions))


def finish_turn(player: Player) -> None:
    meld(player)
    out = go_out(player)
    discard(player)
    player.batch.live -= out


def play_out(board: Board, batch: Batch, stock: Stock, seat: int) -> Array:
    """Each side's points in each deal, played on from the start of this seat's turn."""
    rules, count = board.rules, len(batch.live)
    points, columns = np.zeros((rules.sides, count), np.int32), np.arange(count)
    for turn in range(_MOST_TURNS):
        live = np.count_nonzero(batch.live)
        if live <= _STRAGGLERS * count:
            break
        if live < _WORTH_SHRINKING * len(columns):
            points[:, columns] = batch.points(rules)
            kept = np.flatnonzero(batch.live != 0)
            batch, stock, columns = batch.only(kept), stock.only(kept), columns[kept]
        player = Player(board, batch, (seat + turn) % rules.players)
        draw(player, stock, take_pile(player, stock))
        finish_turn(player)
    points[:, columns] = batch.points(rules)
    return points
