"""Starting, entering, reading and stopping a season or an evening."""

from collections.abc import Awaitable, Callable
from functools import partial

from bot.club.club import one_deal
from bot.club.entry import is_full
from bot.club.season import USUAL_ROUNDS, Calendar, Season
from bot.club.sheets import Sheet
from bot.engine.errors import Refusal
from bot.manager import people
from bot.manager.club import league, organising
from bot.render.catalogue import language_of
from bot.render.club.board import draw_message
from bot.render.club.home import evening_form
from bot.render.club.league import league_message, length_advice, stop_question, which_season
from bot.render.club.parts import for_season
from bot.render.club.standings import standings_file
from bot.render.message import Message, lines
from bot.render.turn.panel import panel
from bot.render.words import Words
from bot.tables.timing.moments import read_moment
from cogs.interactions import form_actions, members
from cogs.interactions.club import organiser
from cogs.interactions.club.ids import numbers_in
from cogs.interactions.context import Context

_USUAL_START = "in 30 minutes"


async def start(ctx: Context, sheet: Sheet, calendar: Calendar, note: str = "") -> None:
    """A server with no club yet gets one, here."""
    manager, rules = ctx.manager, one_deal(sheet.game, sheet.house, sheet.name)
    club = await organising.as_organiser(manager, ctx.asker)
    calendar.check()
    if club.channel_id is None:
        club = await organising.settle(manager, ctx.asker, lambda club: organiser.here(ctx, club))
    language = language_of(await people.server_language(manager, club.guild_id) or club.locale)
    table_name = Words(language, dialect=calendar.kind)("league-table-name")
    season = await league.start(manager, ctx.asker, rules, calendar, table_name)
    note = lines(ctx.words("league-started"), note, length_advice(ctx.words, season))
    await ctx.redraw(await _shown(ctx, season, note=note))


async def start_evening(ctx: Context, sheet: Sheet, calendar: Calendar, typed: str | None) -> None:
    zone = await organising.zone_for(ctx.manager, ctx.asker)
    starts_at = read_moment(typed or _USUAL_START, ctx.manager.now(), zone)
    note = ctx.words("evening-zone", zone=ctx.words.quote(zone)) if typed else ""
    await start(ctx, sheet, calendar._replace(evening_at=starts_at), note)


async def _ask_about_evening(ctx: Context, _: str) -> None:
    await organising.as_organiser(ctx.manager, ctx.asker)
    await ctx.ask(evening_form(ctx.words))


async def _start_evening_by_form(ctx: Context, _: str) -> None:
    club, typed = await organising.as_organiser(ctx.manager, ctx.asker), ctx.filled_in
    if not (rounds := typed.get("rounds") or str(USUAL_ROUNDS)).isdecimal():
        raise Refusal("sheet-not-a-number", option="rounds", text=rounds)
    calendar = Calendar(int(rounds), partners="fixed" if typed.get("partners") else "changing")
    await start_evening(ctx, club.default_sheet, calendar, typed.get("start"))


async def _start_pairs(ctx: Context, text: str) -> None:
    await start(ctx, (await form_actions.read_choices(ctx, text)).as_sheet, Calendar(partners="fixed"))


async def _season(ctx: Context, text: str) -> Season:
    return await league.find(ctx.manager, ctx.asker, numbers_in(text, 1)[0] if text else None)


async def _meant(ctx: Context, verb: str, fits: Callable[[Season], object], *values: int) -> Season | None:
    """The one that a command means. If it could be the season or the evening, this asks, and gives None."""
    found = await league.candidates(ctx.manager, ctx.asker)
    if len(found := [each for each in found if fits(each)] or found[:1]) == 1:
        return found[0]
    await ctx.reply(which_season(ctx.words, found, verb, *values))
    return None


async def _shown(ctx: Context, season: Season, page: int = 0, note: str = "") -> Message:
    report = await league.report(ctx.manager, season, ctx.user_id)
    return league_message(ctx.words, report, ctx.user_id, page, note)


async def _to_read(ctx: Context, text: str, number: int | None) -> Season:
    """With no other word, an evening that is being played goes before the season."""
    if text:
        return await _season(ctx, text)
    found = await league.candidates(ctx.manager, ctx.asker)
    if number is not None:
        return await league.numbered(ctx.manager, found[0].guild_id, number)
    return found[-1] if found[-1].takes_check_ins(ctx.manager.now()) else found[0]


async def show(ctx: Context, text: str = "", number: int | None = None) -> None:
    await ctx.reply(await _shown(ctx, await _to_read(ctx, text, number)))


async def _turn_page(ctx: Context, text: str) -> None:
    season_id, number, page = numbers_in(text, 3)
    season = await _season(ctx, str(season_id))
    await ctx.redraw(
        await _shown(ctx, await league.numbered(ctx.manager, season.guild_id, number, season.kind), page)
    )


async def _show_draw(ctx: Context, text: str) -> None:
    season_id, page = numbers_in(text, 2)
    report = await league.report(ctx.manager, await _season(ctx, str(season_id)))
    await ctx.redraw(draw_message(ctx.words, report, page))


async def _show_own_tables(ctx: Context, text: str) -> None:
    report = await league.report(ctx.manager, await _season(ctx, text), ctx.user_id)
    if len(report.tables) == 1:
        await ctx.reply(panel(ctx.words, await ctx.manager.sight(report.tables[0].id, ctx.user_id)))
    else:
        await ctx.reply(league_message(ctx.words, report, ctx.user_id))


async def send_file(ctx: Context, text: str = "", number: int | None = None) -> None:
    file = standings_file(ctx.words, await league.report(ctx.manager, await _to_read(ctx, text, number)))
    await ctx.reply(Message(ctx.words("league-file", file=file.name), file=file))


async def join_by_command(ctx: Context, partner_id: int | None) -> None:
    def fits(season: Season) -> object:
        wanted = season.format.in_pairs if partner_id else season.place_of(ctx.user_id) not in season.coming
        return season.next_round and wanted

    if season := await _meant(ctx, "league-join", fits, *filter(None, [partner_id])):
        await _join(ctx, season, partner_id)


async def _join_by_tap(ctx: Context, text: str) -> None:
    season_id, *partner = numbers_in(text, 2 if " " in text else 1)
    partner_id = (await members.member_with_id(ctx, partner[0])).user_id if partner else None
    await _join(ctx, await _season(ctx, str(season_id)), partner_id)


async def _join_with_picked(ctx: Context, _: str) -> None:
    if ctx.interaction.guild_id is None:
        raise Refusal("league-in-server")
    await _join(ctx, await _season(ctx, ctx.action.text), members.picked_partner(ctx))


async def _join(ctx: Context, season: Season, partner_id: int | None) -> None:
    if is_full(season, ctx.user_id):
        season = await league.withdraw_departed(ctx.manager, season)
    await ctx.remember_person()
    await ctx.redraw(
        await _shown(ctx, await league.join(ctx.manager, season, ctx.asker, ctx.seat, partner_id))
    )


async def _answer_partner(ctx: Context, text: str, *, yes: bool) -> None:
    season_id, asked_by = numbers_in(text, 2)
    season = await league.answer_partner(
        ctx.manager, await _season(ctx, str(season_id)), ctx.asker, ctx.seat, asked_by, yes=yes
    )
    if yes:
        await ctx.remember_person()
    await ctx.redraw(await _shown(ctx, season))


def _has_entered(user_id: int, season: Season) -> bool:
    return season.entered_place(user_id) is not None


async def leave(ctx: Context, text: str = "") -> None:
    season = await (
        _season(ctx, text) if text else _meant(ctx, "league-leave", partial(_has_entered, ctx.user_id))
    )
    if season:
        await ctx.redraw(await _shown(ctx, await league.leave(ctx.manager, season, ctx.user_id)))


async def skip(ctx: Context, text: str = "") -> None:
    """The text has the season, and the round that its button was made for or 0."""
    season_id, meant = numbers_in(text, 2) if text else (0, 0)
    fits = partial(_has_entered, ctx.user_id)
    if season := await (_season(ctx, str(season_id)) if text else _meant(ctx, "league-skip", fits, 0)):
        await ctx.redraw(
            await _shown(ctx, await league.skip(ctx.manager, season, ctx.user_id, meant or None))
        )


async def ask_to_stop(ctx: Context, text: str = "") -> None:
    await organising.as_organiser(ctx.manager, ctx.asker)
    if season := await (_season(ctx, text) if text else _meant(ctx, "league-ask-stop", bool)):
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
    await ctx.redraw(Message(for_season(ctx.words, season)("league-stopped")))


VERBS: dict[str, Callable[[Context, str], Awaitable[None]]] = {
    "league": show,
    "league-page": _turn_page,
    "league-draw": _show_draw,
    "league-tables": _show_own_tables,
    "league-csv": send_file,
    "league-join": _join_by_tap,
    "league-partner": _join_with_picked,
    "league-accept": partial(_answer_partner, yes=True),
    "league-decline": partial(_answer_partner, yes=False),
    "league-leave": leave,
    "league-skip": skip,
    "league-ask-stop": ask_to_stop,
    "league-stop": _stop,
    "league-count": partial(_stop, count_round=True),
    "league-pairs": _start_pairs,
    "evening-ask": _ask_about_evening,
    "evening-start": _start_evening_by_form,
}
