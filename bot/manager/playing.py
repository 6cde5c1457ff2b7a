"""A person's command in a turn, and their choice of which deal to look at."""

from collections.abc import Callable
from dataclasses import replace

from bot.engine.errors import Refusal
from bot.manager.store import GameManager, Tap
from bot.tables import bookmarks
from bot.tables.open_deal import OpenDeal
from bot.tables.sight import Sight
from bot.tables.table import Change, Table, World
from bot.tables.turn import meaning
from bot.tables.turn.commands import Command, run_command


async def command(
    manager: GameManager, table_id: int, user_id: int, command: Command, tap: Tap | None = None
) -> Sight:
    """Act for this person's own seat, and say what they see once it is committed.

    A button means the deal that it was made for. With none, it is the shown deal unless only others wait.
    """

    def meant(table: Table, seat: int) -> OpenDeal:
        shown = table.deal_shown_to(seat)
        if tap is None:
            return shown if shown.actor == seat else (table.turns_of(seat) or [shown])[0]
        deal = table.find_deal(tap.stamp and (tap.stamp.deal or shown.number))
        if deal is None or seat != deal.actor or not (tap.stamp and tap.stamp.is_good_at(deal.stamp)):
            raise Refusal("stale")
        return deal

    return await _act(manager, table_id, user_id, command, meant, tap)


async def typed_command(manager: GameManager, table_id: int, user_id: int, command: Command) -> Sight:
    """As `command`, for a slash command. It raises `LookFirst` for a deal that has not been seen."""
    dm = await manager.deliveries.load(table_id, user_id)

    def meant(table: Table, seat: int) -> OpenDeal:
        is_current = dm is not None and dm.shows_turn(table.deal_shown_to(seat).stamp)
        return meaning.deal_meant(table, seat, command, dm_is_current=is_current)

    return await _act(manager, table_id, user_id, command, meant, None)


async def _act(
    manager: GameManager,
    table_id: int,
    user_id: int,
    command: Command,
    meant: Callable[[Table, int], OpenDeal],
    tap: Tap | None,
) -> Sight:
    def act(table: Table, world: World) -> Change:
        seat = table.seat_of(user_id)
        table.require_not_playing_out()
        deal = meant(table, seat)
        number = deal.number
        try:
            change = run_command(bookmarks.look_at(table, seat, number), number, seat, command, world)
        except Refusal as refusal:
            refusal.dialect, refusal.deal = table.rules.dialect, number if table.rules.at_once else None
            raise
        return replace(
            meaning.noting_the_end(change, seat, deal, None if tap else command), answering=user_id
        )

    return await manager.sight_of(await manager.update(table_id, act, tap), user_id)


async def look(
    manager: GameManager, table_id: int, user_id: int, number: int | None = None, tap: Tap | None = None
) -> Sight:
    """The person's sight of this deal, or of the one last shown. Their commands then mean it."""

    def act(table: Table, world: World) -> Change:
        seat = table.seat_of(user_id)
        if not table.open_deals:
            return Change(table)
        shown = table.deal_shown_to(seat)
        deal = table.find_deal(number) or shown
        return Change(
            bookmarks.look_at(table, seat, deal.number), redraws=() if deal is shown else (user_id,)
        )

    table = await manager.games.load(table_id)
    if act(table, manager.world()).table is not table:
        table = await manager.update(table_id, act, tap, unasked=True)
    return await manager.sight_of(table, user_id)


async def tables_with_a_question(manager: GameManager, user_id: int) -> list[int]:
    """Those at which this person's partner waits for an answer."""
    tables = [await manager.games.load(each) for each in await manager.games.waiting_for(user_id)]
    return [each.id for each in tables if any(deal.is_asked for deal in each.turns_of(each.seat_of(user_id)))]
