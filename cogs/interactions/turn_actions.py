"""A move and its answer: the same whether by command or by button."""

from collections.abc import Awaitable, Callable

from bot.engine.errors import Refusal
from bot.manager import Tap, hints
from bot.render.table.channel import pile_message
from bot.render.turn.panel import panel, receipt
from bot.render.turn.teaching import hint_message
from bot.tables.turn.commands import Command
from cogs.interactions.context import UNREACHABLE, Visit

# These come with the panel, since its buttons are the way on.
_ANSWERED_WITH_PANEL = ("which-take", "draft-held")


async def show_hand(visit: Visit, table_id: int, note: str = "") -> None:
    await visit.reply(panel(visit.words, await visit.manager.sight(table_id, visit.user_id), note))


async def show_pile(visit: Visit, table_id: int) -> None:
    await visit.reply(pile_message(visit.words, await visit.manager.sight(table_id, visit.user_id)))


async def show_hint(visit: Visit, table_id: int) -> None:
    await visit.reply(hint_message(visit.words, *await hints.hint(visit.manager, table_id, visit.user_id)))


async def play_hint(visit: Visit, table_id: int, stamp: str) -> None:
    """Worked out again: the same view gives the same move, and the stamp says that it is the same view."""
    _, advice = await hints.hint(visit.manager, table_id, visit.user_id)
    await by_tap(visit, table_id, hints.command_for(advice.move), stamp)


async def by_command(visit: Visit, table_id: int, command: Command) -> None:
    try:
        sight = await visit.manager.command(table_id, visit.user_id, command)
    except Refusal as refusal:
        if refusal.code not in _ANSWERED_WITH_PANEL:
            raise
        await show_hand(visit, table_id, visit.words.refusal(refusal))
    else:
        await visit.reply(panel(visit.words, sight))


async def by_tap(visit: Visit, table_id: int, command: Command, stamp: str) -> None:
    manager, tap = visit.manager, Tap(stamp, visit.tapped_dm)
    try:
        sight, note = await manager.command(table_id, visit.user_id, command, tap), ""
    except Refusal as refusal:
        sight, note = await manager.sight(table_id, visit.user_id), visit.words.refusal(refusal)
    same_move = stamp.partition(".")[0] == str(sight.moves) and sight.acting
    ended = receipt(visit.words, sight) if visit.tapped_dm and not note and not same_move else None
    try:
        await visit.redraw(ended or panel(visit.words, sight, note), same_pictures=same_move)
    except UNREACHABLE:
        await manager.outbox.answer_lost(table_id, visit.user_id)
        raise


BUTTONS: dict[str, Callable[[Visit, int], Awaitable[None]]] = {
    "hand": show_hand,
    "hint": show_hint,
    "pile": show_pile,
}
BUTTONS_WITH_TEXT: dict[str, Callable[[Visit, int, str], Awaitable[None]]] = {}
