"""The computer players' moves: made by the clock, or at once for someone who plays alone."""

import asyncio
from contextlib import suppress
from functools import partial

from bot.computer import Level, choose
from bot.computer.worker import workers_move
from bot.engine.errors import Refusal
from bot.manager import playing
from bot.manager.large_hands import work_on
from bot.manager.store import GameManager, Tap
from bot.tables.open_deal import OpenDeal
from bot.tables.sight import Sight
from bot.tables.table import Change, Table, World
from bot.tables.turn.play import make_move

_IN_ANOTHER_PROCESS: tuple[Level, ...] = ("hard", "expert")
_PATIENCE_SECONDS = 5.0  # for one move while a person waits for their answer; the clock then takes over


def needs_worker(table: Table) -> bool:
    deal = table.computers_deal
    return deal is not None and table.level_in(deal.actor) in _IN_ANOTHER_PROCESS


async def move_once(
    manager: GameManager, seen: Table, deal: OpenDeal, tap: Tap | None = None, patience: float | None = None
) -> Table:
    """The move is dropped if the deal has changed while it was thought about."""
    view, level = deal.state.view(deal.actor), seen.level_in(deal.actor)
    if level in _IN_ANOTHER_PROCESS:
        async with asyncio.timeout(patience):
            move = await workers_move(view, level, background=seen.result.playing_out)
    else:
        move = await work_on(seen, partial(choose, view, level))

    def act(table: Table, world: World) -> Change:
        now = table.find_deal(deal.number)
        if now is None or now.state != deal.state or table.awaited_in(now):
            return Change(table)
        return make_move(table, deal.number, move, world)

    return await manager.update(seen.id, act, tap, unasked=True)


async def play_until_a_person(
    manager: GameManager, table_id: int, tap: Tap | None = None, patience: float | None = None
) -> None:
    table = await manager.games.load(table_id)
    while deal := table.computers_deal:
        table = await move_once(manager, table, deal, tap, patience)


async def with_replies(manager: GameManager, sight: Sight, user_id: int, tap: Tap | None = None) -> Sight:
    """After a person's move. Someone who plays alone is shown the table once the computers have moved."""
    if sight.has_company or not (await manager.games.load(sight.id)).computers_deal:
        return sight
    await reply_at_once(manager, sight.id, tap)
    later = await manager.sight(sight.id, user_id)
    is_led_on = (later.deal_number, later.acting) != (sight.deal_number, sight.acting)
    return await playing.look(manager, sight.id, user_id, tap=tap) if is_led_on else later


async def reply_at_once(manager: GameManager, table_id: int, tap: Tap | None = None) -> None:
    """Move up to the person's turn while they wait for an answer. If that fails, the clock does the rest."""
    manager.replying_at.add(table_id)
    try:
        with suppress(TimeoutError, Refusal):
            await play_until_a_person(manager, table_id, tap, _PATIENCE_SECONDS)
    finally:
        manager.replying_at.discard(table_id)
