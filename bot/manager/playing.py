"""A person's command in a turn."""

from bot.engine.errors import Refusal
from bot.manager.store import GameManager, Tap
from bot.tables.sight import Sight
from bot.tables.table import Change, Table, World
from bot.tables.turn.commands import Command, run_command


async def command(
    manager: GameManager, table_id: int, user_id: int, command: Command, tap: Tap | None = None
) -> Sight:
    """Act for this person's own seat, and say what they see once it is committed."""

    def act(table: Table, world: World) -> Change:
        seat = table.seat_of(user_id)
        table.require_not_playing_out()
        deal = table.deal_shown_to(seat)
        if tap and not (table.open and seat == deal.actor and tap.stamp and tap.stamp.is_good_at(deal.stamp)):
            raise Refusal("stale")
        try:
            return run_command(table, deal.number, seat, command, world)
        except Refusal as refusal:
            refusal.dialect = table.rules.dialect
            raise

    return await manager.sight_of(await manager.update(table_id, act, tap), user_id)
