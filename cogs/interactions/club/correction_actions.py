"""Putting things right by taps, and reading the log."""

import re
import unicodedata
from collections.abc import Awaitable, Callable
from typing import get_args

from bot.club.corrections import Signature, Undo
from bot.club.outcomes import Member
from bot.club.reports import CorrectionReport, LeagueReport
from bot.club.rulings import Ruling
from bot.club.rulings.dates import MoveDeadline, Pause, Resume
from bot.club.rulings.entrants import MOST_POINTS, AddPoints, Invite, Remove, Substitute
from bot.club.rulings.games import ReplayGame, VoidGame
from bot.club.rulings.lobbies import CloseLobby, Reseat, StartLobby
from bot.club.season import Entrant
from bot.club.standings import champions
from bot.engine.errors import Refusal, Unreadable
from bot.manager.club import correcting, league, organising
from bot.render.club import corrections as screens
from bot.render.club.log import entry_text, log_message
from bot.render.message import Message, lines
from bot.render.words import unescape
from bot.tables.timing.moments import read_moment
from cogs.interactions import members
from cogs.interactions.club.ids import numbers_in
from cogs.interactions.context import Context

_KINDS = {"undo", *(each.kind for each in get_args(Ruling))}
_NEEDS_PERSON = ("invite", "substitute")


async def _report(ctx: Context, number: int | None = None) -> LeagueReport:
    """Of the season that the tap names; or with `number`, of another of its kind."""
    await organising.as_organiser(ctx.manager, ctx.asker)
    season = await league.find(ctx.manager, ctx.asker, ctx.action.table_id or None)
    await league.require_organiser_of(ctx.manager, season, ctx.asker)
    if number is not None:
        season = await league.numbered(ctx.manager, season.guild_id, number, season.kind)
    return await league.report(ctx.manager, season)


async def _show_season(ctx: Context, text: str) -> None:
    await ctx.redraw(screens.season_screen(ctx.words, await _report(ctx), numbers_in(text or "0", 1)[0]))


async def _show_other_season(ctx: Context, text: str) -> None:
    await ctx.redraw(screens.season_screen(ctx.words, await _report(ctx, numbers_in(text, 1)[0])))


async def _show_player(ctx: Context, text: str) -> None:
    report, (place,) = await _report(ctx), numbers_in(text, 1)
    await ctx.redraw(screens.player_screen(ctx.words, report, place))


async def _show_game(ctx: Context, text: str) -> None:
    report, (number,) = await _report(ctx), numbers_in(text, 1, signed=True)
    await ctx.redraw(screens.game_screen(ctx.words, report, number))


async def _show_lobby(ctx: Context, text: str) -> None:
    sight, named = await correcting.lobby_to_fill(ctx.manager, ctx.asker, numbers_in(text, 1)[0])
    await ctx.redraw(screens.lobby_screen(ctx.words, sight, named))


async def _ask_who_instead(ctx: Context, text: str) -> None:
    sight, named = await correcting.lobby_to_fill(ctx.manager, ctx.asker, ctx.action.table_id)
    if (leaver := numbers_in(text, 1)[0]) not in named:
        raise Refusal("not-at-that-table")
    await ctx.redraw(screens.reseat_screen(ctx.words, sight, leaver))


def _read(text: str) -> tuple[str, int, int]:
    """The kind, its target, and the id of a person or 0."""
    kind, _, rest = text.partition(" ")
    target, person = numbers_in(rest, 2, signed=True)
    if kind not in _KINDS or (kind in _NEEDS_PERSON and not person):
        raise Unreadable("unknown-button")
    return kind, target, person if kind in ("invite", "substitute", "reseat") else 0


async def _ask_for_reason(ctx: Context, text: str, reason: str = "") -> None:
    await organising.as_organiser(ctx.manager, ctx.asker)
    _read(text)
    await ctx.ask(screens.reason_form(ctx.words, ctx.action.table_id, text, ctx.interaction.id, reason))


async def _ask_about_picked(ctx: Context, _: str) -> None:
    await organising.as_organiser(ctx.manager, ctx.asker)
    await _ask_for_reason(ctx, f"{ctx.action.text} {members.picked_people(ctx)[0]}")


async def _ask_again(ctx: Context, text: str) -> None:
    shown = ctx.interaction.message.embeds if ctx.interaction.message else []
    await _ask_for_reason(ctx, text, unescape(shown[0].description or "") if shown else "")


async def _correct(ctx: Context, text: str) -> None:
    await organising.as_organiser(ctx.manager, ctx.asker)
    kind, target, person = _read(text)
    signed = Signature(ctx.seat.name, ctx.filled_in.get("reason", ""), numbers_in(ctx.action.stamp, 1)[0])
    newcomer = await members.member_with_id(ctx, person) if person else None
    try:
        asked = await _asked(ctx, ctx.action.table_id, kind, target, newcomer)
    except Refusal as refusal:
        await ctx.reply(
            screens.try_again_message(ctx.words, ctx.words.refusal(refusal), ctx.action, signed.reason)
        )
        return
    await ctx.redraw(_outcome(ctx, await correcting.correct(ctx.manager, ctx.asker, asked, signed)))


async def _asked(ctx: Context, subject: int, kind: str, target: int, person: Member | None) -> Ruling | Undo:
    """What a form asks for. It refuses a typed value that cannot be read."""
    typed = ctx.filled_in.get("value", "")
    match kind:
        case "void":
            return VoidGame(season_id=subject, game=target)
        case "replay":
            return ReplayGame(season_id=subject, game=target)
        case "points":
            return AddPoints(season_id=subject, place=target, points=_read_points(typed))
        case "deadline":
            zone = await organising.zone_for(ctx.manager, ctx.asker)
            present = (await _report(ctx)).season.dates.next_at
            until = read_moment(typed, ctx.manager.now(), zone, present)
            return MoveDeadline(season_id=subject, round=target, until=until)
        case "pause":
            return Pause(season_id=subject)
        case "resume":
            return Resume(season_id=subject)
        case "invite" if person:
            return Invite(season_id=subject, holder=Entrant(*person))
        case "remove":
            return Remove(season_id=subject, place=target)
        case "substitute" if person:
            return Substitute(season_id=subject, place=target, newcomer=Entrant(*person))
        case "start":
            return StartLobby(table_id=subject)
        case "close":
            return CloseLobby(table_id=subject)
        case "reseat":
            return Reseat(table_id=subject, leaver=Member(target, ""), reserve=person)
        case "undo":
            return Undo(target)
    raise Unreadable("unknown-button")


def _read_points(typed: str) -> int:
    text = re.sub(r"[−–—]", "-", unicodedata.normalize("NFKC", typed)).replace(" ", "")
    match = re.fullmatch(r"([-+]?[0-9]{1,3})(?:[^\W\d_]*)", text)
    if not match or not 0 < abs(int(match[1])) <= MOST_POINTS:
        raise Refusal("points-range", most=MOST_POINTS)
    return int(match[1])


def _outcome(ctx: Context, done: CorrectionReport) -> Message:
    fix, report = done
    note = lines(ctx.words("fix-done", number=fix.id), entry_text(ctx.words, fix))
    if report is None:
        return Message(note)
    before, now = report.season.ending.champions, {row.team for row in champions(report.standings)}
    changed = ctx.words("fix-changes-champion") if before is not None and set(before) != now else ""
    return screens.season_screen(ctx.words, report, note=lines(note, changed))


async def _log(ctx: Context, page: int) -> Message:
    entries, count, organiser = await correcting.log_page(ctx.manager, ctx.asker, page)
    pages = -(-count // correcting.ENTRIES_A_PAGE)
    return log_message(ctx.words, entries, min(page, pages - 1), pages, organiser=organiser)


async def _show_log(ctx: Context, _: str) -> None:
    await ctx.reply(await _log(ctx, 0))


async def _turn_log(ctx: Context, text: str) -> None:
    await ctx.redraw(await _log(ctx, numbers_in(text, 1)[0]))


VERBS: dict[str, Callable[[Context, str], Awaitable[None]]] = {
    "fix": _show_season,
    "fix-season": _show_other_season,
    "fix-player": _show_player,
    "fix-game": _show_game,
    "fix-lobby": _show_lobby,
    "fix-leaver": _ask_who_instead,
    "fix-ask": _ask_for_reason,
    "fix-picked": _ask_about_picked,
    "fix-again": _ask_again,
    "fix-do": _correct,
    "log": _show_log,
    "log-page": _turn_log,
}
