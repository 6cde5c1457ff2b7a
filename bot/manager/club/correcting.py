"""An organiser's corrections. Each is saved in one transaction with its entry in the log and its letters."""

from collections.abc import Callable, Iterable
from dataclasses import replace

from bot.club import corrections, rounds
from bot.club.corrections import Correction, read_reason
from bot.club.draw import COMPUTER
from bot.club.letters import Letter
from bot.club.outcomes import Member
from bot.club.reports import CorrectionReport
from bot.club.season import Entrant, Season
from bot.engine.errors import Refusal
from bot.manager import making
from bot.manager.club import league
from bot.manager.club.contests import commit
from bot.manager.club.organising import as_organiser, club_of, organises
from bot.manager.store import GameManager
from bot.manager.table_lookup import Asker
from bot.storage.clubs import saving_contest
from bot.storage.corrections import saving_correction
from bot.storage.database import Statement
from bot.storage.letters import posting
from bot.tables import ending, lobby
from bot.tables.header import Status
from bot.tables.sight import Sight
from bot.tables.table import Change, Table, World

ENTRIES_A_PAGE = 5
_TO_EVERYONE = ("deadline", "pause", "resume")


async def correct(
    manager: GameManager, asker: Asker, asked: Correction, newcomer: Member | None = None, leaver: int = 0
) -> CorrectionReport:
    """Do what is asked, or with `undoes` undo that entry. `leaver` is who gives up a lobby's seat."""
    guild_id, reason = (await as_organiser(manager, asker)).guild_id, read_reason(asked.reason)
    async with manager.club_locks[guild_id, "log"]:
        if await manager.corrections.has_form(guild_id, asked.form_id):
            raise Refusal("correction-done")
        number, earlier = await manager.corrections.count(guild_id) + 1, None
        if asked.undoes is not None:
            if not (earlier := await manager.corrections.get(guild_id, asked.undoes)).stands:
                raise Refusal("undone-already")
            asked = replace(earlier, by=asked.by, form_id=asked.form_id, undoes=earlier.id)
        fix = replace(asked, id=number, guild_id=guild_id, at=manager.now(), reason=reason)
        marking = [*saving_correction(replace(earlier, undone_by=number))] if earlier else []
        if fix.contest_id is not None:
            return await _of_season(manager, asker, fix, fix.contest_id, newcomer, marking)
        table = await _arranged(manager, guild_id, fix.target)
        if earlier:
            return await _undo_at_lobby(manager, table, fix, marking)
        return await _of_lobby(manager, table, fix, newcomer, leaver)


async def _of_season(
    manager: GameManager,
    asker: Asker,
    fix: Correction,
    season_id: int,
    newcomer: Member | None,
    also: list[Statement],
) -> CorrectionReport:
    await league.require_organiser_of(manager, seen := await league.find(manager, asker, season_id), asker)
    async with manager.club_locks[seen.guild_id, seen.kind]:
        before = await manager.clubs.season_with_id(season_id)
        season = rounds.with_downtime(before, manager.world(fix.at))
        if not season.open and season.champions is None:
            season = rounds.with_champions(season, await manager.clubs.outcomes(season_id))
        own = season.place_of(asker.user_id)
        fix = replace(
            fix, by_player=own is not None and (season.entrants[own].entered or own in season.drawn)
        )
        if fix.undoes is None:
            season, fix = corrections.correct(season, fix, newcomer)
        else:
            season = corrections.undo(season, fix, fix.at)
        letters = _letters(fix, _touched(season, fix), season.format.timing.seconds_a_letter)
        letters += rounds.entry_letters(before, season, fix.at)
        if season.board and season.open and fix.kind in (*_TO_EVERYONE, "substitute"):
            letters.append(rounds.board_letter(season, fix.at))
        statements = *also, *saving_correction(fix), *saving_contest(before, season, fix.at)
        await commit(manager, season.guild_id, statements, letters)
    return CorrectionReport(fix, await league.report(manager, season))


def _touched(season: Season, fix: Correction) -> list[Entrant]:
    """Those whom it names and their partners; for a change of dates, everyone who plays or is to."""
    if fix.kind in _TO_EVERYONE:
        playing = {place for game in season.present_games() for place in game.seats}
        return [each for place, each in enumerate(season.entrants) if each.entered or place in playing]
    teams = (season.team_of(place) for place in fix.places if place != COMPUTER)
    return [*fix.people, *(season.entrants[place] for team in teams for place in team)]


def _letters(fix: Correction, people: Iterable[Entrant], seconds_apart: float = 1) -> list[Letter]:
    user_ids = dict.fromkeys(each.user_id for each in people if each.user_id not in (None, fix.by.user_id))
    return [
        Letter("corrected", fix.at + n * seconds_apart, user_id, fix.contest_id, correction_id=fix.id)
        for n, user_id in enumerate(user_ids)
    ]


async def lobby_to_fill(manager: GameManager, asker: Asker, table_id: int) -> tuple[Sight, list[int]]:
    """One that an organiser made, and the people named for it."""
    table = await _arranged(manager, (await as_organiser(manager, asker)).guild_id, table_id)
    table.require(Status.LOBBY)
    return table.sight(None), lobby.named_people(table)


async def _arranged(manager: GameManager, guild_id: int, table_id: int) -> Table:
    table = await manager.games.load(table_id)
    if table.place is None or table.place.guild_id != guild_id or not table.lobby.arranged:
        raise Refusal("no-such-table", text=str(table_id))
    return table


async def _of_lobby(
    manager: GameManager, table: Table, fix: Correction, reserve: Member | None, leaver: int
) -> CorrectionReport:
    names = {seat.user_id: seat.name for seat in table.seats}
    named = lobby.named_people(table)
    people = [Entrant(each, names.get(each, "")) for each in named]
    paired = any(each.partner_id for each in table.lobby.holds) or any(
        each.partner_id for each in table.seats
    )
    if fix.kind == "reseat":
        if leaver not in named:
            raise Refusal("not-at-that-table")
        fix = replace(fix, places=(named.index(leaver), len(people) if reserve else COMPUTER))
        people += [Entrant(*reserve)] if reserve else []
    plays = any(each.user_id == fix.by.user_id for each in people)

    def act(table: Table, world: World) -> Change:
        table.require(Status.LOBBY)
        if fix.kind == "reseat":
            return lobby.reseat(table, leaver, reserve and reserve.user_id, world)
        return (
            ending.close(table, "organiser")
            if fix.kind == "close"
            else lobby.start_for_organiser(table, world)
        )

    return await _at_table(
        manager, replace(fix, people=tuple(people), amount=paired, by_player=plays), act, []
    )


async def _undo_at_lobby(
    manager: GameManager, table: Table, fix: Correction, also: list[Statement]
) -> CorrectionReport:
    """A table that has closed or begun is set out anew, unless someone has played at it."""
    user_ids = [each.user_id for each in fix.people]
    came = user_ids.pop(fix.places[1]) if fix.places and fix.places[1] != COMPUTER else None
    if fix.kind == "reseat" and table.status is Status.LOBBY:
        left = user_ids[fix.places[0]]
        return await _at_table(
            manager, fix, lambda table, world: lobby.reseat(table, came, left, world), also
        )

    def close(table: Table, world: World) -> Change:
        if table.tally.touched or table.status is Status.FINISHED or not any(user_ids):
            raise Refusal("undo-too-late")
        return ending.close(table, "organiser") if table.open else Change(table)

    await making.check_room(manager, None, table.place)
    report, people = await _at_table(manager, fix, close, also), [each for each in user_ids if each]
    await making.arrange(
        manager, lobby.like(table), people, paired=bool(fix.amount) and len(people) == table.rules.players
    )
    return report


async def _at_table(
    manager: GameManager, fix: Correction, act: Callable[[Table, World], Change], also: list[Statement]
) -> CorrectionReport:
    """A reserve needs no letter, since the table itself asks them."""
    told = [each for n, each in enumerate(fix.people) if fix.undoes or n not in fix.places[1:]]
    statements = [*also, *saving_correction(fix), *posting(fix.guild_id, _letters(fix, told))]
    await manager.update(fix.target, act, also=statements)
    manager.delivery_work.set()
    return CorrectionReport(fix, None)


async def log_page(manager: GameManager, asker: Asker, page: int) -> tuple[list[Correction], int, bool]:
    """For any member: a page of entries, how many entries there are, and whether the asker may undo them."""
    club = await club_of(manager, asker)
    count = await manager.corrections.count(club.guild_id)
    last = count - min(page, max(0, count - 1) // ENTRIES_A_PAGE) * ENTRIES_A_PAGE
    entries = await manager.corrections.between(club.guild_id, last - ENTRIES_A_PAGE + 1, last)
    return entries, count, organises(club, asker)


async def forget(manager: GameManager, user_id: int) -> None:
    for found in await manager.corrections.naming(user_id):
        async with manager.club_locks[found.guild_id, "log"]:
            fix = await manager.corrections.get(found.guild_id, found.id)
            await manager.database.write(*saving_correction(fix.without(user_id)))
