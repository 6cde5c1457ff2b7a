"""Starting or going on with the daily deal."""

from collections.abc import Awaitable, Callable

from bot.club.reports import DailyReport
from bot.engine.errors import Refusal
from bot.manager.club import daily
from bot.render.club.daily import daily_message, which_club
from bot.render.turn.panel import panel
from cogs.interactions import members
from cogs.interactions.club.ids import numbers_in
from cogs.interactions.context import Visit


async def play(visit: Visit, text: str = "") -> None:
    """Of this server; or in a DM, of the club that the button names, or the person's only one."""
    guild_id = visit.interaction.guild_id
    if guild_id is None:
        clubs = await daily.clubs_of(visit.manager, visit.user_id)
        if not (clubs := [each for each in clubs if not text or [each.guild_id] == numbers_in(text, 1)]):
            raise Refusal("daily-in-server")
        if len(clubs) > 1:
            await visit.reply(which_club(visit.words, clubs))
            return
        guild_id = clubs[0].guild_id
        if not await members.is_member(visit, guild_id, visit.user_id):
            raise Refusal("left-that-server")
    await visit.remember_person()
    found = await daily.play(
        visit.manager, guild_id, visit.seat, visit.words("daily-name"), visit.server_name
    )
    if isinstance(found, DailyReport):
        await visit.reply(daily_message(visit.words, found, visit.user_id))
        return
    table, new = found
    if new and visit.place is None:
        await visit.say("daily-begun")  # the hand itself comes as a message that stays
    else:
        sight = await visit.manager.sight(table.id, visit.user_id)
        await visit.reply(panel(visit.words, sight, visit.words("daily-begun") if new else ""))


async def _refresh(visit: Visit, text: str) -> None:
    """It never begins a game, since its message may be yesterday's."""
    report = await daily.results_for(visit.manager, numbers_in(text, 1)[0], visit.user_id)
    await visit.redraw(daily_message(visit.words, report, visit.user_id))


VERBS: dict[str, Callable[[Visit, str], Awaitable[None]]] = {"daily": play, "daily-again": _refresh}
