"""Starting, entering, reading and stopping a season or an evening."""

import asyncio
import re
from collections.abc import Callable, Hashable
from functools import partial

from bot.club.club import Club, one_deal
from bot.club.entry import is_full
from bot.club.season import RANGES, USUAL_ROUNDS, Calendar, Season, has_room_for
from bot.club.sheets import CLUBS_DEFAULT, Sheet
from bot.engine.errors import Refusal
from bot.engine.rules.variants import GAMES, VARIANTS
from bot.manager import people
from bot.manager.club import league, organising, sheets
from bot.render.actions import Action
from bot.render.actions import club as actions
from bot.render.catalogue import language_of
from bot.render.club.board import draw_message
from bot.render.club.home import evening_form
from bot.render.club.league import league_message, length_advice, stop_question, which_season
from bot.render.club.parts import for_season
from bot.render.club.points import all_games_message
from bot.render.club.standings import standings_file
from bot.render.message import Button, Message, lines
from bot.render.words import Words
from bot.tables.timing.moments import read_moment
from cogs.interactions import form_actions, members
from cogs.interactions.club import organiser
from cogs.interactions.context import Context
from cogs.interactions.personal_actions import in_a_form
from cogs.interactions.routing import handles

_USUAL_START = "in 30 minutes"


async def start(ctx: Context, sheet: Sheet, calendar: Calendar, note: str = "") -> None:
    """Open a season or an evening. A server with no club yet gets one, here."""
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


@handles(actions.AskAboutEvening)
async def ask_about_evening(ctx: Context, action: actions.AskAboutEvening) -> None:
    club = await organising.as_organiser(ctx.manager, ctx.asker)
    if await _show_evening_in_the_way(ctx, club):
        return
    is_retry = ctx.interaction.message is not None and ctx.interaction.message.flags.ephemeral
    typed = ctx.manager.refused_forms.get(_form_key(ctx), {}) if is_retry else {}
    await ctx.ask(evening_form(ctx.words, await _sheets_for_evening(ctx, club), typed))


async def _show_evening_in_the_way(ctx: Context, club: Club) -> bool:
    """Whether there is one, so that no other can be announced yet."""
    current = await league.current(ctx.manager, club.guild_id)
    if has_room_for("evening", current):
        return False
    await ctx.reply(await _shown(ctx, current[-1], note=ctx.words("evening-in-the-way")))
    return True


def _form_key(ctx: Context) -> Hashable:
    return "evening", ctx.user_id, ctx.interaction.guild_id


async def _sheets_for_evening(ctx: Context, club: Club) -> dict[str, Sheet]:
    """By their values in the form: the club's own, each other game, and the named sheets."""
    plain = (club.sheet_for(game, None) for game in GAMES if not VARIANTS[game].sheets and game != club.game)
    named = (each for each in await sheets.available(ctx.manager, ctx.asker) if each.key != club.sheet_key)
    return {
        CLUBS_DEFAULT: club.default_sheet,
        **{each.game: each for each in plain},
        **{each.key: each for each in named},
    }


@handles(actions.StartEvening)
async def start_evening_by_form(ctx: Context, action: actions.StartEvening) -> None:
    club, typed = await organising.as_organiser(ctx.manager, ctx.asker), ctx.filled_in
    try:
        calendar = Calendar(
            _whole_number(ctx, "rounds", "rounds") or USUAL_ROUNDS,
            partners="fixed" if typed.get("partners") == "fixed" else "changing",
            minutes=_whole_number(ctx, "minutes", "round-minutes"),
        )
        if (sheet := (await _sheets_for_evening(ctx, club)).get(typed.get("rules") or CLUBS_DEFAULT)) is None:
            raise Refusal("sheet-gone")
        with in_a_form():
            await start_evening(ctx, sheet, calendar, typed.get("start"))
    except Refusal as refusal:
        ctx.manager.refused_forms[_form_key(ctx)] = typed
        again = Button(ctx.words("button-try-again"), actions.AskAboutEvening(), "primary")
        await ctx.reply(Message(ctx.words.refusal(refusal), rows=((again,),)))
    else:
        ctx.manager.refused_forms.pop(_form_key(ctx), None)


def _whole_number(ctx: Context, key: str, option: str) -> int | None:
    """None for an empty box. A unit may follow, as in `45 min`."""
    if not (typed := ctx.filled_in.get(key)):
        return None
    (low, high), match = RANGES[option], re.fullmatch(r"(\d{1,3})\s*[^\W\d_]*\.?", typed)
    if not match or not low <= int(match[1]) <= high:
        raise Refusal("evening-number", field=key, low=low, high=high)
    return int(match[1])


@handles(actions.RepeatEvening)
async def repeat_evening(ctx: Context, action: actions.RepeatEvening) -> None:
    last = await league.find(ctx.manager, ctx.asker, action.season)
    if await _show_evening_in_the_way(ctx, await organising.as_organiser(ctx.manager, ctx.asker)):
        return
    evening = await league.repeat(ctx.manager, ctx.asker, last)
    await ctx.reply(await _shown(ctx, evening, note=ctx.words("league-started")))


@handles(actions.OpenPairsLeague)
async def start_pairs(ctx: Context, action: actions.OpenPairsLeague) -> None:
    choices = await form_actions.as_now(ctx, action.choices)
    await start(ctx, choices.as_sheet, Calendar(partners="fixed"))


async def _season(ctx: Context, action: actions.InSeason) -> Season:
    return await league.find(ctx.manager, ctx.asker, action.season)


async def _meant(
    ctx: Context, action_for: Callable[[int], Action], fits: Callable[[Season], bool]
) -> Season | None:
    """The one that a command means. If it could be the season or the evening, this asks, and gives None."""
    found = await league.candidates(ctx.manager, ctx.asker)
    fitting = [each for each in found if fits(each)] or found[:1]
    if len(fitting) == 1:
        return fitting[0]
    await ctx.reply(which_season(ctx.words, fitting, action_for))
    return None


async def _shown(ctx: Context, season: Season, page: int = 0, note: str = "") -> Message:
    report = await league.report(ctx.manager, season, ctx.user_id)
    return league_message(ctx.words, report, ctx.user_id, page, note)


async def _to_read(ctx: Context, number: int | None = None) -> Season:
    """With no number, an evening that is being played goes before the season."""
    found = await league.candidates(ctx.manager, ctx.asker)
    if number is not None:
        return await league.numbered(ctx.manager, found[0].guild_id, number)
    return next((each for each in found if each.takes_check_ins(ctx.manager.now())), found[0])


async def show_standings(ctx: Context, number: int | None, *, as_file: bool) -> None:
    """Show the season with this number, or else the present one."""
    season = await _to_read(ctx, number)
    await ctx.reply(await _file(ctx, season) if as_file else await _shown(ctx, season))


@handles(actions.ShowLeague)
async def show_league(ctx: Context, action: actions.ShowLeague) -> None:
    season = (
        await league.find(ctx.manager, ctx.asker, action.season) if action.season else await _to_read(ctx)
    )
    await ctx.reply(await _shown(ctx, season))


@handles(actions.TurnLeague)
async def turn_page(ctx: Context, action: actions.TurnLeague) -> None:
    named = await _season(ctx, action)
    season = await league.numbered(ctx.manager, named.guild_id, action.number, named.kind)
    await ctx.redraw(await _shown(ctx, season, action.page))


@handles(actions.ShowDraw)
async def show_draw(ctx: Context, action: actions.ShowDraw) -> None:
    report = await league.report(ctx.manager, await _season(ctx, action))
    await ctx.redraw(draw_message(ctx.words, report, action.page))


@handles(actions.ShowOwnPoints)
async def show_own_points(ctx: Context, action: actions.ShowOwnPoints) -> None:
    report = await league.report(ctx.manager, await _season(ctx, action))
    await ctx.redraw(all_games_message(ctx.words, report, ctx.user_id, action.page))


@handles(actions.ShowLeagueTables)
async def show_own_tables(ctx: Context, action: actions.ShowLeagueTables) -> None:
    report = await league.report(ctx.manager, await _season(ctx, action), ctx.user_id)
    if len(report.tables) == 1:
        await ctx.reply(await ctx.panel(await ctx.manager.sight(report.tables[0].id, ctx.user_id)))
    else:
        await ctx.reply(league_message(ctx.words, report, ctx.user_id))


@handles(actions.SendStandings)
async def send_standings(ctx: Context, action: actions.SendStandings) -> None:
    await ctx.reply(await _file(ctx, await _season(ctx, action)))


async def _file(ctx: Context, season: Season) -> Message:
    file = await asyncio.to_thread(standings_file, ctx.words, await league.report(ctx.manager, season))
    return Message(ctx.words("league-file", file=file.name), file=file)


async def join_by_command(ctx: Context, partner_id: int | None) -> None:
    def fits(season: Season) -> bool:
        wanted = season.format.in_pairs if partner_id else season.place_of(ctx.user_id) not in season.coming
        return wanted and season.next_round is not None

    if season := await _meant(ctx, partial(actions.JoinLeague, partner=partner_id), fits):
        await _join(ctx, season, partner_id)


@handles(actions.JoinLeague)
async def join_by_tap(ctx: Context, action: actions.JoinLeague) -> None:
    if action.partner is not None:
        await members.member_with_id(ctx, action.partner)  # it refuses a bot, or someone who has left
    await _join(ctx, await _season(ctx, action), action.partner)


@handles(actions.JoinLeagueWithPartner)
async def join_with_picked(ctx: Context, action: actions.JoinLeagueWithPartner) -> None:
    if ctx.interaction.guild_id is None:
        raise Refusal("league-in-server")
    await _join(ctx, await _season(ctx, action), members.picked_partner(ctx))


async def _join(ctx: Context, season: Season, partner_id: int | None) -> None:
    if is_full(season, ctx.user_id):
        season = await league.withdraw_departed(ctx.manager, season)
    await ctx.remember_person()
    season = await league.join(ctx.manager, season, ctx.asker, ctx.seat, partner_id)
    await ctx.redraw(await _shown(ctx, season))


@handles(actions.AnswerPartner)
async def answer_partner(ctx: Context, action: actions.AnswerPartner) -> None:
    season, yes = await _season(ctx, action), action.verb == "league-accept"
    season = await league.answer_partner(ctx.manager, season, ctx.asker, ctx.seat, action.asked_by, yes=yes)
    if yes:
        await ctx.remember_person()
    await ctx.redraw(await _shown(ctx, season))


def _has_entered(user_id: int, season: Season) -> bool:
    return season.entered_place(user_id) is not None


async def leave_by_command(ctx: Context) -> None:
    if season := await _meant(ctx, actions.LeaveLeague, partial(_has_entered, ctx.user_id)):
        await leave(ctx, actions.LeaveLeague(season.id))


@handles(actions.LeaveLeague)
async def leave(ctx: Context, action: actions.LeaveLeague) -> None:
    season = await league.leave(ctx.manager, await _season(ctx, action), ctx.user_id)
    await ctx.redraw(await _shown(ctx, season))


async def skip_by_command(ctx: Context) -> None:
    if season := await _meant(ctx, partial(actions.SkipRound, round=0), partial(_has_entered, ctx.user_id)):
        await skip(ctx, actions.SkipRound(season.id, 0))


@handles(actions.SkipRound)
async def skip(ctx: Context, action: actions.SkipRound) -> None:
    season = await league.skip(ctx.manager, await _season(ctx, action), ctx.user_id, action.round or None)
    await ctx.redraw(await _shown(ctx, season))


async def stop_by_command(ctx: Context) -> None:
    await organising.as_organiser(ctx.manager, ctx.asker)
    if season := await _meant(ctx, actions.AskToStopLeague, lambda _: True):
        await ask_to_stop(ctx, actions.AskToStopLeague(season.id))


@handles(actions.AskToStopLeague)
async def ask_to_stop(ctx: Context, action: actions.AskToStopLeague) -> None:
    await organising.as_organiser(ctx.manager, ctx.asker)
    season = await _season(ctx, action)
    finished, games = await league.progress(ctx.manager, season, ctx.asker)
    await ctx.redraw(stop_question(ctx.words, season, finished, games))


@handles(actions.StopLeague)
async def stop(ctx: Context, action: actions.StopLeague) -> None:
    """If the round that was asked about has passed, it asks again."""
    season = await _season(ctx, action)
    if action.round != len(season.rounds):
        await ask_to_stop(ctx, actions.AskToStopLeague(season.id))
        return
    await league.stop(ctx.manager, season, ctx.asker, count_round=action.verb == "league-count")
    await ctx.redraw(Message(for_season(ctx.words, season)("league-stopped")))
