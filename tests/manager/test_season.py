"""A season of 23 people, on the injected clock, with the real courier and a post that only listens."""

import re
from collections import Counter, defaultdict
from contextlib import AsyncExitStack
from itertools import islice

from bot.clock import Clock
from bot.club.club import Club, one_deal
from bot.club.season import Calendar
from bot.computer import choose
from bot.engine.rules import House
from bot.manager import GameManager, coaching, history, people, playing, presence
from bot.manager.club import league, organising
from bot.manager.table_lookup import Asker
from bot.storage.database import Database
from bot.tables.header import Seat
from bot.tables.timing.pace import DAY, HOUR
from cogs.sending import courier
from tests.listener import Listener
from tests.manager import contest_model
from tests.tabletop import actor_of, awaited, next_due, pass_time, short_decks

GUILD, CHANNEL = 100, 200
ORGANISER = Asker(99, GUILD, CHANNEL, manages_server=True)
ON_HOLIDAY, LEAVER, SILENT, SKIPPER, LATE = 1, 2, 3, 4, 23
SLEEPERS = range(5, 15)
DEADLINES = (
    10,
    19,
    26,
)  # in days: three of entry, and rounds of seven, with two days of outage in the second


class Host:
    def __init__(self, path, time):
        self.path, self.time, self.resources, self.shuffle = path, time, AsyncExitStack(), short_decks(1, 13)
        self.turns = defaultdict(Counter)  # by table: those that each person played
        self.deadlines = [time.now + days * DAY for days in DEADLINES]
        self.in_time = {}  # by table: how many moves were made before its deadline

    async def start(self):
        await self.resources.aclose()
        database = await self.resources.enter_async_context(Database.open(self.path))
        self.manager = GameManager(database, now=self.time, shuffle=self.shuffle)
        self.clock, self.courier = Clock(self.manager), courier.Courier(None, self.manager)
        await self.manager.uptime.beat(self.time.now)

    async def restart(self, down=0):
        await self.manager.database.set_fact("alive-at", repr(self.time.now))
        self.time.now += down
        await self.start()

    async def wait(self, seconds):
        end = self.time.now + seconds
        while (due_at := await next_due(self.manager)) is not None and due_at <= end:
            await pass_time(self.manager, self.time, max(0, due_at - self.time.now))
            if self.deadlines and self.deadlines[0] <= self.time.now:
                del self.deadlines[0]
                for listing in await self.manager.games.of_guild(GUILD):
                    self.in_time[listing.id] = (await self.manager.games.load(listing.id)).tally.moves
            await self.clock.run_due(self.time.now)
            await self.courier.deliver_pending()
        await pass_time(self.manager, self.time, end - self.time.now)

    async def season(self):
        return await league.find(self.manager, ORGANISER)

    async def everyone_plays(self, absent, turns):
        for listing in await self.manager.games.of_guild(GUILD):
            # In every third game they dawdle, so that it meets the deadline.
            for _ in range(2 * (1 if listing.id % 3 == 0 else turns)):
                table = await self.manager.games.load(listing.id)
                if awaited(table) not in table.present or awaited(table) in absent:
                    break
                move = choose(table.deals[0].state.view(actor_of(table)), "easy")
                await playing.command(self.manager, table.id, awaited(table), coaching.command_for(move))
                self.turns[table.id][awaited(table)] += move.kind == "finish"


async def worked_out_apart(host, report):
    """Each person's season, from the games. Who played each turn is checked against the games' own logs."""
    tables = {n: await host.manager.games.load(each.table_id) for n, each in report.outcomes.items()}
    for table in tables.values():
        (deal,) = await history.transcripts(host.manager, table)
        in_time = islice(deal.replay(), host.in_time.get(table.id))
        turns = Counter(each.before.actor for each in in_time if each.move.kind == "finish")
        for seat, (person, counted) in enumerate(zip(table.people, table.tally.attendance, strict=True)):
            own = host.turns[table.id][person]
            assert (counted.own, counted.by_computer) == (own, turns[seat] - own)
    return contest_model.scores(report.season, tables, [])


async def test_a_season_runs_itself_through_a_holiday_a_latecomer_a_leaver_an_outage_and_restarts(
    tmp_path, time, monkeypatch, caplog
):
    post, host, began = Listener(time), Host(tmp_path / "canasta.db", time), time.now
    monkeypatch.setattr(courier, "Sender", lambda *_: post)
    await host.start()
    try:
        await organising.settle(host.manager, ORGANISER, lambda _: Club(GUILD, "Club", CHANNEL))
        await league.start(host.manager, ORGANISER, one_deal("canasta", House()), Calendar(3, 7, 3), "Round")
        for user_id in range(1, LATE):
            await league.join(host.manager, await host.season(), Asker(0), Seat(user_id, f"P{user_id}"))
        for user_id in SLEEPERS:  # every date of the season falls in their night
            await people.change_settings(
                host.manager, Asker(user_id), people.Wishes(zone="Tokyo", quiet_hours="20-6")
            )

        for day in range(1, 28):
            await host.wait(DAY - 6 * HOUR if day == 1 else DAY)
            manager, season = host.manager, await host.season()
            if day == 6:
                await league.join(manager, season, Asker(0), Seat(LATE, "Late"))
                await league.leave(manager, season, LEAVER)
            elif day == 8:
                await presence.take_holiday(manager, ON_HOLIDAY, time.now + 5 * DAY)
            elif day == 15:
                await league.skip(manager, season, SKIPPER, 3)
            await host.everyone_plays({SILENT}, turns=4)
            await host.restart(down=2 * DAY if day == 17 else 0)

        season = await host.season()
        report = await league.report(host.manager, season)
        assert {row.team: row.score for row in report.standings} == await worked_out_apart(host, report)
        assert await host.manager.games.next_id() - 1 == len(list(season.games()))
        assert len(await host.manager.clubs.outcomes(season.id)) == len(list(season.games()))
        assert await host.manager.games.of_guild(GUILD) == []
    finally:
        await host.resources.aclose()

    played = [{season.entrants[each].user_id for pod in pods for each in pod} for pods in season.rounds]
    first = set(range(1, LATE))
    second = first - {LEAVER, SILENT} | {LATE}
    assert played == [first, second, second - {SKIPPER}]
    assert season.dates.next_at == began + DEADLINES[-1] * DAY

    def told(pattern):
        return [each for each in post.sent if re.search(pattern, each.text)]

    for number, players in enumerate(played, 1):
        calls = told(f"Round {number} has begun")
        assert sorted(each.to for each in calls) == sorted(players)
        assert max(Counter(each.at for each in calls if each.to not in SLEEPERS).values()) == 1
    assert min(each.at for each in told("Round 3 has begun")) == began + DEADLINES[1] * DAY
    assert [each.to for each in told("You made no move in round 1")] == [SILENT]
    assert sorted(each.to for each in told("The season is over")) == [*range(1, LATE + 1), CHANNEL]
    assert told("Round 2 begins")
    warned = Counter(each.to for each in told("Round 1 ends"))
    slow = {each.to for each in told("mostly waited for you")}  # who hear at half time too
    assert max(warned[each] for each in warned.keys() - slow) == 2 and max(map(warned.__getitem__, slow)) <= 3
    to_sleepers = [each for each in post.sent if each.to in SLEEPERS and each.loud]
    assert to_sleepers and all(6 <= (each.at / HOUR + 9) % 24 < 20 for each in to_sleepers)
    news = told("Club news")
    assert (
        news and not any(each.loud for each in news) and len({each.at // DAY for each in news}) == len(news)
    )
    assert not [record for record in caplog.records if record.levelname == "ERROR"]
