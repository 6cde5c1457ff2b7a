"""Starting, entering, reading and stopping a league."""

from collections.abc import Awaitable, Callable
from functools import partial

from bot.club.club import one_deal
from bot.club.season import Calendar, Season, is_full
from bot.engine.errors import Refusal
from bot.engine.rules import House
from bot.manager import people
from bot.manager.club import league, organising
from bot.render.catalogue import language_of
from bot.render.club.league import league_message, length_advice, stop_question
from bot.render.club.standings_file import standings_file
from bot.render.message import Message, lines
from bot.render.words import Words
from cogs.interactions import members
from cogs.interactions.club import organiser
from cogs.interactions.club.ids import numbers_in
from cogs.interactions.context import Visit
from cogs.interactions.departures import departed


async def start(visit: Visit, game: str, house: House, calendar: Calendar) -> None:
    """A server with no club yet gets one, here."""
    manager, rules = visit.manager, one_deal(game, house)
    club = await organising.as_organiser(manager, visit.asker)
    calendar.check()
    if club.channel_id is None:
        club = await organising.settle(manager, visit.asker, lambda club: organiser.here(visit, club))
    in_server = Words(language_of(await people.server_language(manager, club.guild_id) or club.locale))
    season = await league.start(manager, visit.asker, rules, calendar, in_server("league-table-name"))
    await visit.redraw(
        await _shown(
            visit, season, note=lines(visit.words("league-started"), length_advice(visit.words, season))
        )
    )


async def _season(visit: Visit, text: str, number: int | None = None) -> Season:
    """The one with the id in `text`, or else the latest; or with `number`, that one of the same server's."""
    season = await league.find(visit.manager, visit.asker, numbers_in(text, 1)[0] if text else None)
    return season if number is None else await league.numbered(visit.manager, season, number)


async def _shown(visit: Visit, season: Season, page: int = 0, note: str = "") -> Message:
    report = await league.report(visit.manager, season, visit.user_id)
    return league_message(visit.words, report, visit.user_id, page, note)


async def show(visit: Visit, text: str = "", number: int | None = None) -> None:
    season = await _season(visit, text, number)
    await visit.reply(await _shown(visit, season))


async def _turn_page(visit: Visit, text: str) -> None:
    season_id, number, page = numbers_in(text, 3)
    season = await _season(visit, str(season_id), number)
    await visit.redraw(await _shown(visit, season, page))


async def send_file(visit: Visit, text: str = "", number: int | None = None) -> None:
    season = await _season(visit, text, number)
    file = standings_file(visit.words, await league.report(visit.manager, season))
    await visit.reply(Message(visit.words("league-file", file=file.name), file=file))


async def join(visit: Visit, text: str = "") -> None:
    season = await _season(visit, text)
    if visit.place is None and not await members.is_member(visit, season.guild_id, visit.user_id):
        raise Refusal("left-that-server")
    if is_full(season, visit.user_id):
        entered = (each.user_id for each in season.entrants if each.entered and each.user_id)
        gone = await departed(visit.interaction.client.get_guild(season.guild_id), entered)
        season = await league.withdraw(visit.manager, season, gone)
    await visit.remember_person()
    await visit.redraw(await _shown(visit, await league.join(visit.manager, season, visit.seat)))


async def leave(visit: Visit, text: str = "") -> None:
    season = await league.leave(visit.manager, await _season(visit, text), visit.user_id)
    await visit.redraw(await _shown(visit, season))


async def skip(visit: Visit, text: str = "") -> None:
    season_id, meant = numbers_in(text, 2) if text else (None, None)
    season = await league.find(visit.manager, visit.asker, season_id)
    await visit.redraw(await _shown(visit, await league.skip(visit.manager, season, visit.user_id, meant)))


async def ask_to_stop(visit: Visit, text: str = "") -> None:
    await organising.as_organiser(visit.manager, visit.asker)
    season = await _season(visit, text)
    finished, games = await league.progress(visit.manager, season, visit.asker)
    await visit.redraw(stop_question(visit.words, season, finished, games))


async def _stop(visit: Visit, text: str, *, count_round: bool = False) -> None:
    """The text has the season, and the round that was asked about. If that has passed, it asks again."""
    season_id, _, asked_about = text.partition(" ")
    season = await _season(visit, season_id)
    if asked_about != str(len(season.rounds)):
        await ask_to_stop(visit, season_id)
        return
    await league.stop(visit.manager, season, visit.asker, count_round=count_round)
    await visit.redraw(Message(visit.words("league-stopped")))


VERBS: dict[str, Callable[[Visit, str], Awaitable[None]]] = {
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
