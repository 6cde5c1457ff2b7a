"""An organiser's corrections. Each is saved in one transaction with its entry in the log and its letters."""

from collections.abc import Callable, Iterable
from dataclasses import replace

from bot.club import rounds
from bot.club.corrections import Correction, Signature, Undo, read_reason
from bot.club.letters import Letter
from bot.club.outcomes import Member
from bot.club.reports import CorrectionReport
from bot.club.rulings import OnSeason, Ruling
from bot.club.rulings.base import SeasonRuling
from bot.club.rulings.dates import DateRuling
from bot.club.rulings.entrants import Substitute
from bot.club.rulings.lobbies import LobbyRuling, Reseat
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


async def correct(
    manager: GameManager, asker: Asker, asked: Ruling | Undo, signed: Signature
) -> CorrectionReport:
    """Make a ruling or take one back, with a new entry in the log."""
    guild_id, reason = (await as_organiser(manager, asker)).guild_id, read_reason(signed.reason)
    async with manager.club_locks[guild_id, "log"]:
        if await manager.corrections.has_form(guild_id, signed.form_id):
            raise Refusal("correction-done")
        number = await manager.corrections.count(guild_id) + 1
        undoes, marking = None, []
        if isinstance(asked, Undo):
            earlier = await manager.corrections.get(guild_id, asked.entry)
            if not earlier.stands:
                raise Refusal("undone-already")
            asked, undoes = earlier.ruling, earlier.id
            marking = list(saving_correction(replace(earlier, undone_by=number)))
        fix = Correction(
            id=number,
            guild_id=guild_id,
            ruling=asked,
            at=manager.now(),
            by=Member(asker.user_id, signed.name),
            reason=reason,
            form_id=signed.form_id,
            undoes=undoes,
        )
        if isinstance(asked, SeasonRuling):
            return await _of_season(manager, asker, fix, asked, marking)
        table = await _arranged(manager, guild_id, asked.table_id)
        if undoes:
            return await _undo_at_lobby(manager, table, fix, asked, marking)
        noted = asked.noting(table)
        # A reserve needs no letter, since the table itself asks them.
        return await _at_table(manager, table, replace(fix, ruling=noted), noted.apply, noted.named, [])


async def _of_season(
    manager: GameManager, asker: Asker, fix: Correction, ruling: OnSeason, also: list[Statement]
) -> CorrectionReport:
    seen = await league.find(manager, asker, ruling.season_id)
    await league.require_organiser_of(manager, seen, asker)
    async with manager.club_locks[seen.guild_id, seen.kind]:
        before = await manager.clubs.season_with_id(seen.id)
        season = rounds.with_downtime(before, manager.world(fix.at))
        if not season.open and season.ending.champions is None:
            season = rounds.with_champions(season, await manager.clubs.outcomes(season.id))
        own = season.place_of(asker.user_id)
        plays = own is not None and (season.entrants[own].entered or own in season.drawn)
        if fix.undoes:
            season = ruling.undo(season, fix.at)
        else:
            season, ruling = ruling.apply(season, fix.at)
        season = season.amended(count=season.amendments.count + 1, tables_behind=True)
        fix = replace(fix, ruling=replace(ruling, season_name=(season.kind, season.number)), by_player=plays)
        told = [*ruling.people, *(season.entrants[place].member for place in ruling.touches(season))]
        letters = _letters(fix, told, season.id, season.format.timing.seconds_a_letter)
        letters += rounds.entry_letters(before, season, fix.at)
        if season.noticeboard and season.open and isinstance(ruling, DateRuling | Substitute):
            letters.append(rounds.board_letter(season, fix.at))
        statements = *also, *saving_correction(fix), *saving_contest(before, season, fix.at)
        await commit(manager, season.guild_id, statements, letters)
    return CorrectionReport(fix, await league.report(manager, season))


def _letters(
    fix: Correction, people: Iterable[Member], season_id: int | None = None, seconds_apart: float = 1
) -> list[Letter]:
    user_ids = dict.fromkeys(each.user_id for each in people if each.user_id not in (None, fix.by.user_id))
    return [
        Letter("corrected", fix.at + n * seconds_apart, user_id, season_id, correction_id=fix.id)
        for n, user_id in enumerate(user_ids)
    ]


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


async def _undo_at_lobby(
    manager: GameManager, table: Table, fix: Correction, ruling: LobbyRuling, also: list[Statement]
) -> CorrectionReport:
    """A table that has closed or begun is set out anew, unless someone has played at it."""
    if isinstance(ruling, Reseat) and table.status is Status.LOBBY:
        return await _at_table(manager, table, fix, ruling.undo, ruling.people, also)
    people = [each.user_id for each in ruling.named if each.user_id]

    def close(table: Table, world: World) -> Change:
        if table.tally.touched or table.status is Status.FINISHED or not people:
            raise Refusal("undo-too-late")
        return ending.close(table, "organiser") if table.open else Change(table)

    await making.check_room(manager, None, table.place)
    report = await _at_table(manager, table, fix, close, ruling.people, also)
    paired = ruling.paired and len(people) == table.rules.players
    await making.arrange(manager, lobby.like(table), people, paired=paired)
    return report


async def _at_table(
    manager: GameManager,
    table: Table,
    fix: Correction,
    act: Callable[[Table, World], Change],
    told: Iterable[Member],
    also: list[Statement],
) -> CorrectionReport:
    fix = replace(fix, by_player=any(each.user_id == fix.by.user_id for each in fix.ruling.people))
    statements = [*also, *saving_correction(fix), *posting(fix.guild_id, _letters(fix, told))]
    await manager.update(table.id, act, also=statements)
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
    """Erase this person from every entry that names them."""
    for found in await manager.corrections.naming(user_id):
        async with manager.club_locks[found.guild_id, "log"]:
            fix = await manager.corrections.get(found.guild_id, found.id)
            await manager.database.write(*saving_correction(fix.without(user_id)))
