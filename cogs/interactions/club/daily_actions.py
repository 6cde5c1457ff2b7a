"""Starting or going on with the daily deal."""

from bot.club.reports import DailyReport
from bot.engine.errors import Refusal
from bot.manager.club import daily
from bot.render.actions.club import PlayDaily, RefreshDaily
from bot.render.club.daily import daily_message, which_club
from cogs.interactions.context import Context
from cogs.interactions.routing import handles


async def play(ctx: Context, named_guild: int | None = None) -> None:
    """Play this server's deal; or in a DM, that of the club that is named, or of the person's only one."""
    guild_id = ctx.interaction.guild_id
    if guild_id is None:
        clubs = await daily.clubs_of(ctx.manager, ctx.user_id)
        if not (clubs := [each for each in clubs if named_guild in (None, each.guild_id)]):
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
        await ctx.reply(await ctx.panel(sight, ctx.words("daily-begun") if new else ""))


@handles(PlayDaily)
async def play_by_tap(ctx: Context, action: PlayDaily) -> None:
    await play(ctx, action.guild)


@handles(RefreshDaily)
async def refresh(ctx: Context, action: RefreshDaily) -> None:
    """It never begins a game, since its message may be yesterday's."""
    report = await daily.results_for(ctx.manager, action.day, ctx.user_id)
    await ctx.redraw(daily_message(ctx.words, report, ctx.user_id))
