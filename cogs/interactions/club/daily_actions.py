"""Starting or going on with the daily deal."""

from collections.abc import Awaitable, Callable

from bot.club.reports import DailyReport
from bot.engine.errors import Refusal
from bot.manager.club import daily
from bot.render.club.daily import daily_message, which_club
from bot.render.turn.panel import panel
from cogs.interactions.club.ids import numbers_in
from cogs.interactions.context import Context


async def play(ctx: Context, text: str = "") -> None:
    """Of this server; or in a DM, of the club that the button names, or the person's only one."""
    guild_id = ctx.interaction.guild_id
    if guild_id is None:
        clubs = await daily.clubs_of(ctx.manager, ctx.user_id)
        if not (clubs := [each for each in clubs if not text or [each.guild_id] == numbers_in(text, 1)]):
            raise Refusal("daily-in-server")
        if len(clubs) > 1:
            await ctx.reply(which_club(ctx.words, clubs))
            return
        guild_id = clubs[0].guild_id
    await ctx.remember_person()
    found = await daily.play(
        ctx.manager, guild_id, ctx.asker, ctx.seat, ctx.words("daily-name"), ctx.server_name
    )
    if isinstance(found, DailyReport):
        await ctx.reply(daily_message(ctx.words, found, ctx.user_id))
        return
    table, new = found
    if new and ctx.place is None:
        await ctx.say("daily-begun")  # the hand itself comes as a message that stays
    else:
        sight = await ctx.manager.sight(table.id, ctx.user_id)
        await ctx.reply(panel(ctx.words, sight, ctx.words("daily-begun") if new else ""))


async def _refresh(ctx: Context, text: str) -> None:
    """It never begins a game, since its message may be yesterday's."""
    report = await daily.results_for(ctx.manager, numbers_in(text, 1)[0], ctx.user_id)
    await ctx.redraw(daily_message(ctx.words, report, ctx.user_id))


VERBS: dict[str, Callable[[Context, str], Awaitable[None]]] = {"daily": play, "daily-again": _refresh}
