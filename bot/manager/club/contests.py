"""What seasons and daily deals share: saving one, ending its tables, and following a person."""

import asyncio
from collections.abc import Callable, Iterable

from bot.club.letters import Letter
from bot.club.outcomes import Outcome, Outcomes
from bot.engine.errors import Refusal
from bot.manager.locks import Busy
from bot.manager.store import GameManager
from bot.storage.clubs import Contest, booking, saving_contest
from bot.storage.database import Statement, StorageFailed
from bot.storage.letters import posting
from bot.tables.table import Change, Table


async def commit(
    manager: GameManager, guild_id: int, statements: Iterable[Statement], letters: Iterable[Letter] = ()
) -> None:
    await manager.database.write(*statements, *posting(guild_id, letters))
    manager.clock_work.set()
    manager.delivery_work.set()


async def save(manager: GameManager, before: Contest | None, contest: Contest, *letters: Letter) -> None:
    """Save a contest, under its lock. It falls due at once, so that the clock works out what comes next."""
    await commit(manager, contest.guild_id, saving_contest(before, contest, manager.now()), letters)


async def change_tables(
    manager: GameManager, contest_id: int, outcomes: Outcomes, change: Callable[[Table], Change], now: float
) -> None:
    """Change each of these tables, under no lock since there may be hundreds. A lost one has no result."""
    for number, outcome in outcomes.items():
        await asyncio.sleep(0)
        try:
            table = await manager.games.load(outcome.table_id)
            if change(table) != Change(table):  # a ruling on one game leaves the others unwritten
                await manager.update(table.id, lambda table, _: change(table), unasked=True, at=now)
        except (StorageFailed, Busy):
            raise
        except Refusal:
            if outcome.ended_at is None:
                lost = Outcome(outcome.table_id, ended_at=now)
                await manager.database.write(*booking(contest_id, number, lost, now))


async def rename(manager: GameManager, guild_id: int, user_id: int, name: str) -> None:
    """Rename someone in the present contests. Earlier ones keep the name played under."""
    if all(guild_id != entered_in for _, entered_in in await manager.clubs.entered_by(user_id)):
        return
    present: list[Contest] = [*await manager.clubs.current(guild_id), *await manager.clubs.days(guild_id, 1)]
    for contest in present:
        if contest.renamed(user_id, name) != contest:
            await _change(manager, contest.id, guild_id, lambda each: each.renamed(user_id, name))


async def forget(manager: GameManager, user_id: int) -> None:
    for contest_id, guild_id in await manager.clubs.entered_by(user_id):
        await _change(manager, contest_id, guild_id, lambda each: each.without(user_id))


async def _change(
    manager: GameManager, contest_id: int, guild_id: int, change: Callable[[Contest], Contest]
) -> None:
    async with manager.club_locks[guild_id, (await manager.clubs.contest(contest_id)).kind]:
        before = await manager.clubs.contest(contest_id)
        is_on_home = before.kind != "day" and before.ending.champions
        await save(manager, before, change(before), *([Letter("home", manager.now())] if is_on_home else []))
