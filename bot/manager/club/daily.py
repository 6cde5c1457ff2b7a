"""The daily deal: playing it, its par, and its close."""

import asyncio
import secrets
from dataclasses import replace
from datetime import timedelta

from bot.club import daily, daily_scores
from bot.club.club import Club, for_four, one_deal
from bot.club.daily import Day
from bot.club.reports import DailyReport
from bot.computer.worker import workers_move
from bot.engine.errors import Unreadable
from bot.engine.game import deal_cards
from bot.engine.turn import apply
from bot.manager import making
from bot.manager.club.contests import change_tables, commit
from bot.manager.store import GameManager
from bot.manager.table_lookup import Asker
from bot.storage.clubs import saving_club, saving_contest
from bot.tables import absence
from bot.tables.concerns.setup import Setup, Terms
from bot.tables.header import Seat
from bot.tables.table import Change, Table
from bot.tables.timing.pace import DAY, HOUR
from bot.tables.timing.timers import PLAYED_KEPT_DAYS

_DAYS_A_WEEK = 7
_LOOK_AGAIN_SECONDS = HOUR  # in case a table is lost; one that ends wakes its day at once


async def clubs_of(manager: GameManager, user_id: int) -> list[Club]:
    return await manager.clubs.of_person(user_id)


async def play(
    manager: GameManager, guild_id: int, asker: Asker, seat: Seat, table_name: str, club_name: str = ""
) -> tuple[Table, bool] | DailyReport:
    """The person's table and whether it is new; or once their try is over, and only then, the results."""
    await asker.require_member_of(guild_id)
    club = await _named(manager, guild_id, club_name)
    async with manager.club_locks[guild_id, "day"]:
        days = await manager.clubs.days(guild_id, 2)
        if (table_id := await _open_try(manager, days, seat.holder)) is None:
            day = await _today(manager, club, days[-1] if days else None)
            if day.place_of(seat.holder) is None:
                return await _begin(manager, day if day.players else None, day, seat, table_name), True
    if table_id is None:
        return await report(manager, day)
    return await manager.update(table_id, lambda table, _: absence.come_back(table, seat.holder)), False


async def _named(manager: GameManager, guild_id: int, name: str) -> Club:
    """The club, with its server's present name."""
    if name in ("", (club := await manager.clubs.get(guild_id)).name):
        return club
    async with manager.club_locks[guild_id, "club"]:
        await manager.database.write(
            saving_club(club := replace(await manager.clubs.get(guild_id), name=name))
        )
    return club


async def _open_try(manager: GameManager, days: list[Day], user_id: int) -> int | None:
    """The table of a deal that the person has begun. Just after midnight it can be yesterday's."""
    for day in days:
        if day.open and (place := day.place_of(user_id)) is not None:
            outcome = await manager.clubs.outcome(day.id, place)
            if outcome.awaits_people:
                return outcome.table_id
    return None


async def _today(manager: GameManager, club: Club, last: Day | None) -> Day:
    """The stored day, or a new one. A day keeps its game and its hours, whatever the club changes."""
    now = manager.now()
    if last and last.open and now < last.closes_at:
        return last
    # The club may have moved west, or the host's clock stepped back.
    today = max(club.date_at(now), last.date + timedelta(1)) if last else club.date_at(now)
    rules = one_deal(club.game, for_four(club.game, club.house), club.sheet)
    return Day(
        id=await manager.clubs.next_id(),
        guild_id=club.guild_id,
        date=today,
        closes_at=club.end_of(today),
        rules=rules,
        deck=manager.world().shuffle(rules),
        key=secrets.token_hex(16),
    )


async def _begin(manager: GameManager, stored: Day | None, day: Day, seat: Seat, name: str) -> Table:
    entered = daily.enter(day, seat.holder, seat.name)
    terms = Terms(day.id, len(day.players), ends_at=daily.try_ends_at(day, manager.now()), sealed=True)
    setup = Setup(name=name, level="expert", terms=terms)
    table = Table(rules=day.rules, seats=(seat, Seat(), Seat(), Seat()), setup=setup)
    table = await making.begin_seated(
        manager, table, day.deck, saving_contest(stored, entered, manager.now())
    )
    manager.clock_work.set()
    return table


async def results_for(manager: GameManager, day_id: int, user_id: int) -> DailyReport:
    """Only for someone whose try at that day's deal is over."""
    day = await manager.clubs.day(day_id)
    place = day.place_of(user_id)
    if place is None or (await manager.clubs.outcome(day.id, place)).awaits_people:
        raise Unreadable("unknown-button")
    return await report(manager, day)


async def report(manager: GameManager, day: Day) -> DailyReport:
    days = await manager.clubs.days(day.guild_id, _DAYS_A_WEEK, day.id)
    week = [
        (each, await manager.clubs.outcomes(each.id))
        for each in days
        if each.date >= daily_scores.monday_of(day.date)
    ]
    return await asyncio.to_thread(daily_scores.report, week, (await manager.clubs.get(day.guild_id)).name)


async def par_of(day: Day) -> int:
    """`expert`'s margin in the players' seat."""
    deal, _ = deal_cards(day.rules, day.deck, (0,) * day.rules.sides, 1)
    while (score := deal.score()) is None:
        deal, _ = apply(deal, await workers_move(deal.view(deal.actor), "expert"))
    return score.totals[0] - score.totals[1]


async def attend(manager: GameManager, seen: Day, now: float) -> None:
    """Do what is due for a day. The slow parts come first, so that they hold nobody's `/daily`."""
    gone_at = seen.closes_at + PLAYED_KEPT_DAYS * DAY
    if gone_at <= now:
        await manager.clubs.delete(seen.id)
        return
    par = await par_of(seen) if seen.par is None else seen.par
    outcomes = await manager.clubs.outcomes(seen.id)
    if seen.unsealing:
        await change_tables(manager, seen.id, outcomes, _unsealed, now)
    elif seen.closes_at <= now:
        # Each closes by its own timer. Looking at those that are left finds any that is lost.
        await change_tables(
            manager, seen.id, {n: each for n, each in outcomes.items() if each.awaits_people}, Change, now
        )
    async with manager.club_locks[seen.guild_id, "day"]:
        booked = await manager.clubs.times_booked(seen.id)
        *earlier, before = await manager.clubs.days(seen.guild_id, 2, seen.id)
        outcomes = await manager.clubs.outcomes(before.id)
        day, letters = daily.tell_results(replace(before, par=par, unsealing=False), outcomes, now)
        if day.open and earlier:  # each time, since yesterday's last try can end after today's first
            yesterdays = await manager.clubs.outcomes(earlier[0].id)
            outages = manager.world(now).outages
            day = replace(day, streak=daily.streak_after(earlier[0], yesterdays, day.closes_at, outages))
        if not day.open:
            due_at = gone_at
        elif now < day.closes_at:
            due_at = day.closes_at
        elif any(each.awaits_people for each in outcomes.values()):
            due_at = now + _LOOK_AGAIN_SECONDS
        else:
            day, due_at = daily.close(day, now), now
        await commit(manager, day.guild_id, saving_contest(before, day, due_at, booked), letters)


def _unsealed(table: Table) -> Change:
    terms = table.setup.terms and replace(table.setup.terms, sealed=False)
    return Change(replace(table, setup=replace(table.setup, terms=terms)))
