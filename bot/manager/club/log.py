"""Reading the organisers' log: whose reasons a member may see, and which entries can be undone."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from bot.club import rounds
from bot.club.corrections import Correction
from bot.club.reports import LogPage
from bot.club.rulings import Ruling
from bot.club.rulings.base import SeasonRuling
from bot.club.rulings.daily import StrikeResult
from bot.club.season import Season
from bot.engine.errors import Refusal
from bot.manager import GameManager
from bot.manager.club.organising import club_of, organises
from bot.manager.table_lookup import Asker
from bot.storage.corrections import saving_correction

ENTRIES_A_PAGE = 5


async def page_of(manager: GameManager, asker: Asker, page: int) -> LogPage:
    """For any member. A reason that is not for them is taken out."""
    club = await club_of(manager, asker)
    count, is_organiser = await manager.corrections.count(club.guild_id), organises(club, asker)
    pages = -(-count // ENTRIES_A_PAGE)
    page = min(page, max(0, pages - 1))
    newer = page * ENTRIES_A_PAGE
    found = await manager.corrections.since(club.guild_id, count - newer - ENTRIES_A_PAGE + 1)
    entries, undoable = [], []
    for index, entry in enumerate(found[newer:], newer):
        if is_organiser:
            with suppress(Refusal):  # so that nobody types a reason in vain
                await require_undoable(manager, entry, found[:index])
                undoable.append(entry)
        is_shown = is_organiser or entry.shows_reason_to(asker.user_id, await _season_of(manager, entry))
        entries.append(entry if is_shown else replace(entry, reason=""))
    return LogPage(entries, undoable, page, pages)


async def require_undoable(manager: GameManager, entry: Correction, later: Sequence[Correction]) -> None:
    """Only the latest standing entry about a person, a game, the calendar or a lobby can be undone."""
    if not entry.stands:
        raise Refusal("undone-already")
    season = await _season_of(manager, entry)
    own = _subjects(entry.ruling, season)
    for each in later:
        if each.stands and own & _subjects(each.ruling, season):
            raise Refusal("undo-later-first", number=each.id)
    if season and isinstance(entry.ruling, SeasonRuling):
        if entry.ruling.is_overtaken(season, await manager.clubs.outcomes(season.id)):
            raise Refusal("undo-too-late")
        entry.ruling.undo(rounds.with_downtime(season, manager.world()), manager.now())


def _subjects(ruling: Ruling, season: Season | None) -> set[str]:
    """A ruling on another season has none that matter."""
    if isinstance(ruling, SeasonRuling):
        return ruling.subjects(season) if season and season.id == ruling.season_id else set()
    if isinstance(ruling, StrikeResult):
        return {f"day {ruling.day_id} place {ruling.place}"}
    return {f"lobby {ruling.table_id}"}


async def _season_of(manager: GameManager, entry: Correction) -> Season | None:
    ruling = entry.ruling
    return await manager.clubs.season_with_id(ruling.season_id) if isinstance(ruling, SeasonRuling) else None


async def forget(manager: GameManager, user_id: int) -> None:
    """Erase this person from every entry that names them."""
    for found in await manager.corrections.naming(user_id):
        async with manager.club_locks[found.guild_id, "log"]:
            fix = await manager.corrections.get(found.guild_id, found.id)
            await manager.database.write(*saving_correction(fix.without(user_id)))
