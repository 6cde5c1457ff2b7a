"""A player's own decisions in a deal that is over, and what `expert` makes of them."""

import asyncio
from weakref import WeakValueDictionary

from bot.computer.advice import Review
from bot.computer.worker import experts_review
from bot.engine.errors import Refusal
from bot.engine.moves import Move
from bot.engine.view import Phase, View
from bot.manager.core import GameManager
from bot.manager.history import transcripts
from bot.manager.locks import TimedLock
from bot.tables.sight import Sight

_reviewing: WeakValueDictionary[int, TimedLock] = WeakValueDictionary()  # by person


async def review(manager: GameManager, table_id: int, user_id: int, number: int) -> tuple[Sight, Review]:
    """The sight has only what anyone may see now; each finding has the player's view of its moment."""
    # One at a time, so that one person's taps cannot fill the worker's queue.
    async with _reviewing.setdefault(user_id, TimedLock("review")):
        return await _review(manager, table_id, user_id, number)


async def _review(manager: GameManager, table_id: int, user_id: int, number: int) -> tuple[Sight, Review]:
    table = await manager.games.load(table_id)
    seat = table.seat_of(user_id)
    table.require_unsealed()
    if table.game is None or not 1 <= number <= len(table.game.sheet):
        raise Refusal("review-too-early")
    deals, own = await transcripts(manager, table), await manager.games.own_moves(table_id)
    earlier = sum(len(deal.moves) for deal in deals[: number - 1])
    decisions: list[tuple[View, Move]] = []
    turns: list[int] = []
    turn = 0
    for index, played in enumerate(deals[number - 1].replay(), earlier):
        if played.before.actor == seat:
            turn += played.before.turn.phase is Phase.DRAW
            if own[index] and index >= table.seats[seat].since_move:
                decisions.append((played.before.view(seat), played.move))
                turns.append(turn)
        await asyncio.sleep(0)  # a whole deal takes long enough to hold up taps
    findings = await experts_review(decisions) if decisions else []
    return table.sight(None), Review(number, tuple(turns), tuple(findings))
