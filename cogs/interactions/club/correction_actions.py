"""Putting things right by taps, and reading the log."""

import re
import unicodedata

from bot.club.corrections import Signature, Undo
from bot.club.outcomes import Member
from bot.club.reports import CorrectionReport, LeagueReport
from bot.club.rulings import Ruling
from bot.club.rulings.daily import StrikeResult
from bot.club.rulings.dates import MoveDeadline, Pause, Resume
from bot.club.rulings.entrants import MOST_POINTS, AddPoints, Disqualify, Invite, Remove, Substitute
from bot.club.rulings.games import EnterResult, ReplayGame, VoidGame, Walkover
from bot.club.rulings.lobbies import CloseLobby, Reseat, StartLobby
from bot.club.season import Entrant
from bot.club.standings import champions
from bot.engine.errors import Refusal, Unreadable
from bot.manager.club import correcting, league, log, organising
from bot.render.actions import club as actions
from bot.render.club import corrections as screens
from bot.render.club.log import entry_text, log_message
from bot.render.message import Message, lines
from bot.render.words import unescape
from bot.tables.timing.moments import read_moment
from cogs.interactions import members
from cogs.interactions.context import Context
from cogs.interactions.routing import handles


async def _report(ctx: Context, season_id: int, number: int | None = None) -> LeagueReport:
    """The report of this season; or with `number`, of another of its kind."""
    await organising.as_organiser(ctx.manager, ctx.asker)
    season = await league.find(ctx.manager, ctx.asker, season_id or None)
    await league.require_organiser_of(ctx.manager, season, ctx.asker)
    if number is not None:
        season = await league.numbered(ctx.manager, season.guild_id, number, season.kind)
    return await league.report(ctx.manager, season)


@handles(actions.PutRight)
async def show_season(ctx: Context, action: actions.PutRight) -> None:
    await ctx.redraw(screens.season_screen(ctx.words, await _report(ctx, action.season), action.page or 0))


@handles(actions.PutOtherSeasonRight)
async def show_other_season(ctx: Context, action: actions.PutOtherSeasonRight) -> None:
    await ctx.redraw(screens.season_screen(ctx.words, await _report(ctx, action.season, action.number)))


@handles(actions.PutPlayerRight)
async def show_player(ctx: Context, action: actions.PutPlayerRight) -> None:
    await ctx.redraw(screens.player_screen(ctx.words, await _report(ctx, action.season), action.place))


@handles(actions.PutGameRight)
async def show_game(ctx: Context, action: actions.PutGameRight) -> None:
    await ctx.redraw(screens.game_screen(ctx.words, await _report(ctx, action.season), action.game))


@handles(actions.PutDayRight)
async def show_day(ctx: Context, action: actions.PutDayRight) -> None:
    day = await correcting.day_to_rule(ctx.manager, ctx.asker, action.day or None)
    await ctx.redraw(screens.day_screen(ctx.words, day, action.page or 0))


@handles(actions.PutLobbyRight)
async def show_lobby(ctx: Context, action: actions.PutLobbyRight) -> None:
    sight, named = await correcting.lobby_to_fill(ctx.manager, ctx.asker, action.table)
    await ctx.redraw(screens.lobby_screen(ctx.words, sight, named))


@handles(actions.PickLeaver)
async def ask_who_instead(ctx: Context, action: actions.PickLeaver) -> None:
    sight, named = await correcting.lobby_to_fill(ctx.manager, ctx.asker, action.table)
    # Not `picked_people`, since someone who can no longer see the channel may be the one to replace.
    leaver = next((each for each in named if str(each) in ctx.sent.get("values", ())), None)
    if leaver is None:
        raise Refusal("not-at-that-table")
    await ctx.redraw(screens.reseat_screen(ctx.words, sight, leaver))


async def _open_form(ctx: Context, asked: actions.WholeRuling, reason: str = "") -> None:
    await organising.as_organiser(ctx.manager, ctx.asker)
    about = ""
    if asked.kind == "result":
        about = screens.sides_in_order(
            ctx.words, await league.find(ctx.manager, ctx.asker, asked.subject), asked.target
        )
    await ctx.ask(screens.reason_form(ctx.words, asked, ctx.interaction.id, reason, about))


@handles(actions.AskForReason)
async def ask_for_reason(ctx: Context, action: actions.AskForReason) -> None:
    await _open_form(ctx, action)


@handles(actions.PickNewcomer)
async def ask_about_picked(ctx: Context, action: actions.PickNewcomer) -> None:
    await organising.as_organiser(ctx.manager, ctx.asker)
    await _open_form(
        ctx, actions.WholeRuling(action.subject, action.kind, action.target, members.picked_people(ctx)[0])
    )


@handles(actions.AskForReasonAgain)
async def ask_again(ctx: Context, action: actions.AskForReasonAgain) -> None:
    shown = ctx.interaction.message.embeds if ctx.interaction.message else []
    await _open_form(ctx, action, unescape(shown[0].description or "") if shown else "")


@handles(actions.MakeRuling)
async def make_ruling(ctx: Context, action: actions.MakeRuling) -> None:
    await organising.as_organiser(ctx.manager, ctx.asker)
    typed = ctx.filled_in
    signed = Signature(ctx.seat.name, typed.get("reason", ""), action.form_id, bool(typed.get("public")))
    newcomer = await members.member_with_id(ctx, action.newcomer) if action.newcomer else None
    try:
        asked = await _asked(ctx, action, newcomer)
    except Refusal as refusal:
        await ctx.reply(
            screens.try_again_message(ctx.words, ctx.words.refusal(refusal), action, signed.reason)
        )
        return
    await ctx.redraw(_outcome(ctx, await correcting.correct(ctx.manager, ctx.asker, asked, signed)))


async def _asked(ctx: Context, form: actions.MakeRuling, newcomer: Member | None) -> Ruling | Undo:
    """What a form asks for. It refuses a typed value that cannot be read."""
    subject, target, typed = form.subject, form.target, ctx.filled_in.get("value", "")
    match form.kind:
        case "void":
            return VoidGame(season_id=subject, game=target)
        case "replay":
            return ReplayGame(season_id=subject, game=target)
        case "result":
            return EnterResult(season_id=subject, game=target, margin=_read_margin(typed))
        case "walkover" | "other-walkover":
            return Walkover(season_id=subject, game=target, side=int(form.kind != "walkover"))
        case "disqualify":
            return Disqualify(season_id=subject, place=target)
        case "strike":
            return StrikeResult(day_id=subject, place=target)
        case "points":
            return AddPoints(season_id=subject, place=target, points=_read_points(typed))
        case "deadline":
            zone = await organising.zone_for(ctx.manager, ctx.asker)
            present = (await _report(ctx, subject)).season.dates.next_at
            until = read_moment(typed, ctx.manager.now(), zone, present)
            return MoveDeadline(season_id=subject, round=target, until=until)
        case "pause":
            return Pause(season_id=subject)
        case "resume":
            return Resume(season_id=subject)
        case "invite" if newcomer:
            return Invite(season_id=subject, holder=Entrant(*newcomer))
        case "remove":
            return Remove(season_id=subject, place=target)
        case "substitute" if newcomer:
            return Substitute(season_id=subject, place=target, newcomer=Entrant(*newcomer))
        case "start":
            return StartLobby(table_id=subject)
        case "close":
            return CloseLobby(table_id=subject)
        case "reseat":
            return Reseat(table_id=subject, leaver=Member(target, ""), reserve=newcomer)
        case "undo":
            return Undo(target)
    raise Unreadable("unknown-button")


def _plain(typed: str) -> str:
    return re.sub(r"[−–—]", "-", unicodedata.normalize("NFKC", typed)).strip()


def _read_margin(typed: str) -> int:
    """Both sides' scores, such as `1,250 - 800` or `-120 to 950`."""
    score = r"([-+]?(?:[0-9]{1,2}[ ,.'][0-9]{3}|[0-9]{1,5}))"
    match = re.fullmatch(rf"{score}(?:\s*[-:/;]\s*|\s*,\s+|\s+[^\W\d_]+\.?\s+){score}", _plain(typed))
    if not match:
        raise Refusal("result-unreadable")
    ours, theirs = (int(re.sub(r"[ ,.']", "", each)) for each in match.groups())
    return ours - theirs


def _read_points(typed: str) -> int:
    text = _plain(typed).replace(" ", "")
    match = re.fullmatch(r"([-+]?[0-9]{1,3})(?:[^\W\d_]*)", text)
    if not match or not 0 < abs(int(match[1])) <= MOST_POINTS:
        raise Refusal("points-range", most=MOST_POINTS)
    return int(match[1])


def _outcome(ctx: Context, done: CorrectionReport) -> Message:
    fix, report = done
    note = lines(ctx.words("fix-done", number=fix.id), entry_text(ctx.words, fix))
    if report is None:
        return Message(note)
    season, now = report.season, {row.team for row in champions(report.standings)}
    changed = (
        ctx.words("fix-changes-champion") if not season.open and set(season.ending.champions) != now else ""
    )
    return screens.season_screen(ctx.words, report, note=lines(note, changed))


@handles(actions.ShowLog)
async def show_log(ctx: Context, action: actions.ShowLog) -> None:
    await ctx.reply(log_message(ctx.words, await log.page_of(ctx.manager, ctx.asker, 0)))


@handles(actions.TurnLog)
async def turn_log(ctx: Context, action: actions.TurnLog) -> None:
    await ctx.redraw(log_message(ctx.words, await log.page_of(ctx.manager, ctx.asker, action.page)))
