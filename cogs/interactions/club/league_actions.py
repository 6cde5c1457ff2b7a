"""Starting, entering, reading and stopping a league."""

from collections.abc import Awaitable, Callable
from functools import partial

from bot.club.club import one_deal
from bot.club.season import Calendar, Season, is_full
from bot.club.sheets import Sheet
from bot.manager import people
from bot.manager.club import league, organising
from bot.render.catalogue import language_of
from bot.render.club.league import league_message, length_advice, stop_question
from bot.render.club.standings import standings_file
from bot.render.message import Message, lines
from bot.render.words import Words
from cogs.interactions.club import organiser
from cogs.interactions.club.ids import numbers_in
from cogs.interactions.context import Context
from cogs.interactions.members import departed


async def start(ctx: Context, sheet: Sheet, calendar: Calendar) -> None:
    """A server with no club yet gets one, here."""
    manager, rules = ctx.manager, one_deal(sheet.game, sheet.house, sheet.name)
    club = await organising.as_organiser(manager, ctx.asker)
    calendar.check()
    if club.channel_id is None:
        club = await organising.settle(manager, ctx.asker, lambda club: organiser.here(ctx, club))
    in_server = Words(language_of(await people.server_language(manager, club.guild_id) or club.locale))
    season = await league.start(manager, ctx.asker, rules, calendar, in_server("league-table-name"))
    await ctx.redraw(
        await _shown(ctx, season, note=lines(ctx.words("league-started"), length_advice(ctx.words, season)))
    )


async def _season(ctx: Context, text: str, number: int | None = None) -> Season:
    """The one with the id in `text`, or else the latest; or with `number`, that one of the same server's."""
    season = await league.find(ctx.manager, ctx.asker, numbers_in(text, 1)[0] if text else None)
    return season if number is None else await league.numbered(ctx.manager, season, number)


async def _shown(ctx: Context, season: Season, page: int = 0, note: str = "") -> Message:
    report = await league.report(ctx.manager, season, ctx.user_id)
    return league_message(ctx.words, report, ctx.user_id, page, note)


async def show(ctx: Context, text: str = "", number: int | None = None) -> None:
    season = await _season(ctx, text, number)
    await ctx.reply(await _shown(ctx, season))


async def _turn_page(ctx: Context, text: str) -> None:
    season_id, number, page = numbers_in(text, 3)
    season = await _season(ctx, str(season_id), number)
    await ctx.redraw(await _shown(ctx, season, page))


async def send_file(ctx: Context, text: str = "", number: int | None = None) -> None:
    season = await _season(ctx, text, number)
    file = standings_file(ctx.words, await league.report(ctx.manager, season))
    await ctx.reply(Message(ctx.words("league-file", file=file.name), file=file))


async def join(ctx: Context, text: str = "") -> None:
    season = await _season(ctx, text)
    if is_full(season, ctx.user_id):
        entered = (each.user_id for each in season.entrants if each.entered and each.user_id)
        gone = await departed(ctx.interaction.client.get_guild(season.guild_id), entered)
        season = await league.withdraw(ctx.manager, season, gone)
    await ctx.remember_person()
    await ctx.redraw(await _shown(ctx, await league.join(ctx.manager, season, ctx.asker, ctx.seat)))


async def leave(ctx: Context, text: str = "") -> None:
    season = await league.leave(ctx.manager, await _season(ctx, text), ctx.user_id)
    await ctx.redraw(await _shown(ctx, season))


async def skip(ctx: Context, text: str = "") -> None:
    season_id, meant = numbers_in(text, 2) if text else (None, None)
    season = await league.find(ctx.manager, ctx.asker, season_id)
    await ctx.redraw(await _shown(ctx, await league.skip(ctx.manager, season, ctx.user_id, meant)))


async def ask_to_stop(ctx: Context, text: str = "") -> None:
    await organising.as_organiser(ctx.manager, ctx.asker)
    season = await _season(ctx, text)
    finished, games = await league.progress(ctx.manager, season, ctx.asker)
    await ctx.redraw(stop_question(ctx.words, season, finished, games))


async def _stop(ctx: Context, text: str, *, count_round: bool = False) -> None:
    """The text has the season, and the round that was asked about. If that has passed, it asks again."""
    season_id, _, asked_about = text.partition(" ")
    season = await _season(ctx, season_id)
    if asked_about != str(len(season.rounds)):
        await ask_to_stop(ctx, season_id)
        return
    await league.stop(ctx.manager, season, ctx.asker, count_round=count_round)
    await ctx.redraw(Message(ctx.words("league-stopped")))


VERBS: dict[str, Callable[[Context, str], Awaitable[None]]] = {
    "league": show,
    "league-page": _turn_page,
    "league-csv": send_file,
    "league-join": join,
    "league-leave": leave,
    "league-skip": skip,
    "league-ask-stop": ask_to_stop,
    "league-stop": _stop,
    "league-count": partial(_stop, count_round=True),
}
