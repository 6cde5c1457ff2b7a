"""An organiser's corrections. Each is saved in one transaction with its entry in the log and its letters."""

import asyncio
from collections.abc import Collection
from dataclasses import replace

from bot.club import rounds
from bot.club.club import Club
from bot.club.corrections import Correction, Signature, Undo, letters_about, read_reason
from bot.club.draw import COMPUTER
from bot.club.letters import Letter
from bot.club.outcomes import Member, Outcomes
from bot.club.reports import CorrectionReport, DayToRule
from bot.club.rulings import OnLobby, OnSeason, Ruling
from bot.club.rulings.base import SeasonRuling
from bot.club.rulings.daily import StrikeResult
from bot.club.rulings.dates import DateRuling
from bot.club.rulings.entrants import Invite
from bot.club.rulings.games import GameRuling, ReplayGame
from bot.club.rulings.lobbies import Reseat
from bot.club.season import Season
from bot.engine.errors import Refusal
from bot.manager import GameManager, making
from bot.manager.club import league, log
from bot.manager.club.contests import commit
from bot.manager.club.organising import as_organiser, organises
from bot.manager.table_lookup import Asker
from bot.storage.clubs import saving_contest
from bot.storage.corrections import saving_correction
from bot.storage.database import Statement
from bot.storage.letters import posting
from bot.tables import ending, lobby
from bot.tables.header import Status
from bot.tables.sight import Sight
from bot.tables.table import Change, Table, World

_DAYS_TO_RULE_ON = 8


async def correct(
    manager: GameManager, asker: Asker, asked: Ruling | Undo, signed: Signature
) -> CorrectionReport:
    """Make a ruling or take one back, with a new entry in the log."""
    club, reason = await as_organiser(manager, asker), read_reason(signed.reason)
    guild_id, undoes = club.guild_id, asked.entry if isinstance(asked, Undo) else None
    ruling = (
        (await manager.corrections.get(guild_id, asked.entry)).ruling if isinstance(asked, Undo) else asked
    )
    organisers = await _organisers_touched(manager, asker, club, ruling)
    async with manager.club_locks[guild_id, "log"]:
        if await manager.corrections.has_form(guild_id, signed.form_id):
            raise Refusal("correction-done")
        number, marking = await manager.corrections.count(guild_id) + 1, []
        if undoes:
            *later, earlier = await manager.corrections.since(guild_id, undoes)
            await log.require_undoable(manager, earlier, later)
            ruling, marking = earlier.ruling, list(saving_correction(replace(earlier, undone_by=number)))
        fix = Correction(
            id=number,
            guild_id=guild_id,
            ruling=ruling,
            at=manager.now(),
            by=Member(asker.user_id, signed.name),
            reason=reason,
            public=signed.public,
            form_id=signed.form_id,
            undoes=undoes,
        )
        if isinstance(ruling, SeasonRuling):
            return await _of_season(manager, fix, ruling, organisers, marking)
        if isinstance(ruling, StrikeResult):
            return await _of_day(manager, fix, ruling, organisers, marking)
        return await _of_lobby(manager, fix, ruling, marking)


async def _organisers_touched(
    manager: GameManager, asker: Asker, club: Club, ruling: Ruling
) -> set[int | None]:
    """The asker, and any other whom the ruling is about. Discord is asked before any lock is taken."""
    named = {each.user_id for each in ruling.people}
    if isinstance(ruling, SeasonRuling):
        season = await league.find(manager, asker, ruling.season_id)
        await league.require_organiser_of(manager, season, asker)
        if not isinstance(ruling, DateRuling | Invite):
            named |= {season.entrant(place).user_id for place in ruling.touches(season)}
    others = await asyncio.gather(*(asker.fellow(each) for each in named - {asker.user_id} if each))
    return {asker.user_id, *(each.user_id for each in others if each and organises(club, each))}


async def _of_season(
    manager: GameManager,
    fix: Correction,
    ruling: OnSeason,
    organisers: Collection[int | None],
    also: list[Statement],
) -> CorrectionReport:
    async with manager.club_locks[fix.guild_id, (await manager.clubs.season_with_id(ruling.season_id)).kind]:
        before, fix = await manager.clubs.season_with_id(ruling.season_id), replace(fix, at=manager.now())
        season, outcomes = (
            rounds.with_downtime(before, manager.world()),
            await manager.clubs.outcomes(before.id),
        )
        own = season.place_of(fix.by.user_id)
        plays = own is not None and (season.entrants[own].entered or own in season.drawn)
        if fix.undoes:
            season = ruling.undo(season, fix.at)
        else:
            season, ruling = ruling.apply(season, fix.at)
            ruling = ruling.naming_players(season, outcomes) if isinstance(ruling, GameRuling) else ruling
        season = season.amended(count=season.amendments.count + 1, tables_behind=True)
        fix = replace(fix, ruling=replace(ruling, season_name=(season.kind, season.number)), by_player=plays)
        letters = [
            *letters_about(fix, season, _company(before, season, outcomes)),
            *rounds.entry_letters(before, season, fix.at),
        ]
        if await _favours(manager, ruling, before, season, outcomes, organisers):
            letters.append(Letter("corrected", fix.at, None, season.id, correction_id=fix.id))
        if season.noticeboard and season.open and not isinstance(ruling, GameRuling):
            letters.append(rounds.board_letter(season, fix.at))
        statements = *also, *saving_correction(fix), *saving_contest(before, season, fix.at)
        await commit(manager, season.guild_id, statements, letters)
    return CorrectionReport(fix, await league.report(manager, season))


def _company(before: Season, season: Season, outcomes: Outcomes) -> list[int]:
    """Those at an open table where a ruling has just changed who plays."""
    handed = set(season.amendments.handovers[len(before.amendments.handovers) :])
    games = (
        game for game in season.games() if game.number in outcomes and outcomes[game.number].awaits_people
    )
    return [place for game in games if handed & set(game.seats) for place in game.seats if place != COMPUTER]


async def _favours(
    manager: GameManager,
    ruling: OnSeason,
    before: Season,
    season: Season,
    outcomes: Outcomes,
    people: Collection[int | None],
) -> bool:
    """Whether one of these gains points or a place by it. One whose game it decides may yet do so."""
    if isinstance(ruling, DateRuling):
        return False
    if isinstance(ruling, GameRuling) and any(each.user_id in people for each in ruling.people):
        is_over = ruling.game in outcomes and outcomes[ruling.game].ended_at is not None
        if isinstance(ruling, ReplayGame) or not is_over:
            return True
    tables = [await manager.clubs.standings(state, outcomes) for state in (before, season)]
    was, now = ({each.user_id: row for row in rows for each in row.members if row.place} for rows in tables)
    return any(
        each not in was or now[each].score > was[each].score or now[each].place < was[each].place
        for each in people
        if each in now
    )


async def day_to_rule(manager: GameManager, asker: Asker, day_id: int | None) -> DayToRule | None:
    """The day with this id, or else the latest."""
    days = await manager.clubs.days((await as_organiser(manager, asker)).guild_id, _DAYS_TO_RULE_ON)
    if (day := next((each for each in reversed(days) if day_id in (None, each.id)), None)) is None:
        return None
    outcomes = await manager.clubs.outcomes(day.id)
    finishers = {
        place: Member(player.user_id, player.name)
        for place, player in enumerate(day.players)
        if outcomes[place].finished_by_people and place not in day.struck
    }
    return DayToRule(day.id, day.date, finishers, {each.id: each.date for each in days if each is not day})


async def _of_day(
    manager: GameManager,
    fix: Correction,
    ruling: StrikeResult,
    organisers: Collection[int | None],
    also: list[Statement],
) -> CorrectionReport:
    async with manager.club_locks[fix.guild_id, "day"]:
        before = await manager.clubs.day(ruling.day_id)
        if before.guild_id != fix.guild_id:
            raise Refusal("organisers-only")
        outcomes = await manager.clubs.outcomes(before.id)
        day, ruling = (ruling.undo(before), ruling) if fix.undoes else ruling.apply(before, outcomes)
        fix = replace(fix, ruling=ruling, by_player=fix.by.user_id in day.people)
        letters = letters_about(fix)
        gainers = {ruling.player.user_id} if fix.undoes else set(day.people) - {ruling.player.user_id}
        if not gainers.isdisjoint(organisers):
            letters.append(Letter("corrected", fix.at, correction_id=fix.id))
        statements = *also, *saving_correction(fix), *saving_contest(before, day, fix.at)
        await commit(manager, fix.guild_id, statements, letters)
    return CorrectionReport(fix, None)


async def lobby_to_fill(manager: GameManager, asker: Asker, table_id: int) -> tuple[Sight, list[int]]:
    """A lobby that an organiser made, and the people named for it."""
    table = await _arranged(manager, (await as_organiser(manager, asker)).guild_id, table_id)
    table.require(Status.LOBBY)
    return table.sight(None), lobby.named_people(table)


async def _arranged(manager: GameManager, guild_id: int, table_id: int) -> Table:
    table = await manager.games.load(table_id)
    if table.place is None or table.place.guild_id != guild_id or not table.lobby.arranged:
        raise Refusal("no-such-table", text=str(table_id))
    return table


async def _of_lobby(
    manager: GameManager, fix: Correction, ruling: OnLobby, also: list[Statement]
) -> CorrectionReport:
    """To undo it, a table that has closed or begun is set out anew, unless someone has played at it."""
    table = await _arranged(manager, fix.guild_id, ruling.table_id)
    ruling = ruling if fix.undoes else ruling.noting(table)
    fix = replace(fix, ruling=ruling, by_player=any(each.user_id == fix.by.user_id for each in ruling.people))
    people = [each.user_id for each in ruling.named if each.user_id]
    # A reserve needs no letter at first, since the table itself asks them.
    letters = [each for each in letters_about(fix) if fix.undoes or each.user_id in people]
    statements = [*also, *saving_correction(fix), *posting(fix.guild_id, letters)]

    def close(table: Table, world: World) -> Change:
        if table.tally.touched or table.status is Status.FINISHED or not people:
            raise Refusal("undo-too-late")
        return ending.close(table, "organiser") if table.open else Change(table)

    if not fix.undoes:
        await manager.update(table.id, ruling.apply, also=statements)
    elif isinstance(ruling, Reseat) and table.status is Status.LOBBY:
        await manager.update(table.id, ruling.undo, also=statements)
    else:
        paired = ruling.paired and len(people) == table.rules.players
        await making.arrange_in_place_of(manager, table, close, people, paired=paired, also=statements)
    manager.delivery_work.set()
    return CorrectionReport(fix, None)
