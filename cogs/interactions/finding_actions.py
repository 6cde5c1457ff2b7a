"""Finding a game: the list of open seats, and the DMs about them."""

from bot.manager import finding
from bot.render.actions.home import FindGame, SeekGames
from bot.render.home.open_seats import open_seats_message
from bot.render.home.screens import no_table_in_dm_message
from bot.render.message import Message
from cogs.interactions.context import Context
from cogs.interactions.routing import handles


@handles(FindGame)
async def find_game(ctx: Context, _: FindGame) -> None:
    if ctx.place is None:
        await ctx.reply(no_table_in_dm_message(ctx.words))
    else:
        await ctx.reply(await _open_seats(ctx, ctx.place.guild_id))


@handles(SeekGames)
async def seek_games(ctx: Context, action: SeekGames) -> None:
    await finding.seek(ctx.manager, ctx.asker, action.guild, on=action.on)
    if action.on:
        await ctx.remember_person()
    if ctx.place:
        await ctx.redraw(await _open_seats(ctx, ctx.place.guild_id))
    else:
        await ctx.say("seeking" if action.on else "seeking-stopped")


async def _open_seats(ctx: Context, guild_id: int) -> Message:
    tables = await finding.open_tables(ctx.manager, ctx.asker, guild_id)
    seeking = await finding.is_seeking(ctx.manager, guild_id, ctx.user_id)
    return open_seats_message(ctx.words, guild_id, tables, seeking=seeking)
