"""The daily deal: playing it, its par, and its close."""

import secrets
from dataclasses import replace
from datetime import timedelta

from bot.club import daily, daily_scores
from bot.club.club import Club, one_deal
from bot.club.daily import Day
from bot.club.reports import DailyReport
from bot.computer.worker import experts_move
from bot.engine.errors import Refusal, Unreadable
from bot.engine.game import deal_cards
from bot.engine.turn import apply
from bot.manager.club.contests import commit, settle_tables
from bot.manager.core import GameManager
from bot.storage.clubs import saving_club, saving_contest
from bot.tables import absence
from bot.tables.header import Seat, Terms
from bot.tables.table import Table
from bot.tables.timing.pace import DAY
from bot.tables.timing.timers import PLAYED_KEPT_DAYS

_DAYS_A_WEEK = 7


async def clubs_of(manager: GameManager, user_id: int) -> list[Club]:
    return await manager.clubs.of_person(user_id)


async def play(
    manager: GameManager, guild_id: int, seat: Seat, table_name: str, club_name: str = ""
) -> tuple[Table, bool] | DailyReport:
    """The person's table and whether it is new; or once they have finished, and only then, the results.

    The caller has made sure that they are in the server.
    """
    async with manager.club_locks[guild_id]:
        club = await manager.clubs.get(guild_id)
        if club_name and club_name != club.name:
            await manager.database.write(saving_club(club := replace(club, name=club_name)))
        stored, day = await _today(manager, club)
        if (place := day.place_of(seat.holder)) is None:
            return await _begin(manager, stored, day, seat, table_name), True
    outcome = (await manager.clubs.outcomes(day.id))[place]
    if outcome.margin is not None:
        return await report(manager, day)
    if not outcome.awaits_people:
        raise Refusal("playing-out")
    return await manager.update(
        outcome.table_id, lambda table, _: absence.come_back(table, seat.holder)
    ), False


async def _today(manager: GameManager, club: Club) -> tuple[Day | None, Day]:
    """As it is stored, if it is. A day keeps its game and its hours, whatever the club changes meanwhile."""
    now, streak = manager.now(), 0
    today = club.date_at(now)
    for last in await manager.clubs.days(club.guild_id, 1):
        if now < last.closes_at:
            return last, last
        today = max(today, last.date + timedelta(1))  # the club may have moved west
        streak = daily.streak_on(today, last, await manager.clubs.outcomes(last.id))
    rules = one_deal(club.game, club.house)
    return None, Day(
        id=await manager.clubs.next_id(),
        guild_id=club.guild_id,
        date=today,
        closes_at=club.end_of(today),
        rules=rules,
        streak=streak,
        deck=manager.world().shuffle(rules),
        key=secrets.token_hex(16),
    )


async def _begin(manager: GameManager, stored: Day | None, day: Day, seat: Seat, name: str) -> Table:
    entered = daily.enter(day, seat.holder, seat.name)
    terms = Terms(day.id, len(day.players), sealed=True)
    table = Table(
        name=name, rules=day.rules, seats=(seat, Seat(), Seat(), Seat()), level="expert", terms=terms
    )
    table = await manager.begin_seated(table, day.deck, saving_contest(stored, entered, manager.now()))
    manager.clock_work.set()
    return table


async def results_for(manager: GameManager, day_id: int, user_id: int) -> DailyReport:
    """Only for someone who has finished that day's deal."""
    day = await manager.clubs.contest(day_id)
    place = day.place_of(user_id)
    if (
        not isinstance(day, Day)
        or place is None
        or (await manager.clubs.outcomes(day.id))[place].margin is None
    ):
        raise Unreadable("unknown-button")
    return await report(manager, day)


async def report(manager: GameManager, day: Day) -> DailyReport:
    days = await manager.clubs.days(day.guild_id, _DAYS_A_WEEK, day.id)
    week = [
        (each, await manager.clubs.outcomes(each.id))
        for each in days
        if each.date >= daily_scores.monday_of(day.date)
    ]
    return daily_scores.report(week, (await manager.clubs.get(day.guild_id)).name)


async def par_of(day: Day) -> int:
    """`expert`'s margin in the players' seat."""
    deal, _ = deal_cards(day.rules, day.deck, (0,) * day.rules.sides, 1)
    while (score := deal.score()) is None:
        deal, _ = apply(deal, await experts_move(deal.view(deal.actor)))
    return score.totals[0] - score.totals[1]


async def attend(manager: GameManager, before: Day, booked: int, now: float) -> None:
    """Under its server's lock, once it has its par."""
    day, gone_at = before, before.closes_at + PLAYED_KEPT_DAYS * DAY
    if gone_at <= now:
        await manager.clubs.delete(day.id)
        return
    if day.open and day.closes_at <= now:
        await settle_tables(manager, day.id, await manager.clubs.outcomes(day.id), now)
        day = daily.close(day)
    day, letters = daily.tell_results(day, await manager.clubs.outcomes(day.id), now)
    await commit(
        manager,
        day.guild_id,
        saving_contest(before, day, day.closes_at if day.open else gone_at, booked),
        letters,
    )
