"""A server's past and present, written straight to its database.

This runs in a process of its own, so that the bot that is timed meets each library for the first time.
"""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, replace
from datetime import timedelta
from pathlib import Path
from random import Random
from typing import Any

from bot.club import daily, entry, rounds
from bot.club.club import Club, one_deal
from bot.club.corrections import Correction
from bot.club.daily import DailyEntrant, Day
from bot.club.formats import Partners, SeasonKind
from bot.club.outcomes import Member, Outcome, Outcomes
from bot.club.rulings.entrants import AddPoints
from bot.club.rulings.games import VoidGame
from bot.club.season import Calendar, Entrant, Season, open_entry
from bot.club.sheets import MOST_SHEETS, READY_MADE
from bot.computer import choose
from bot.engine.game import Shuffler, shuffler
from bot.engine.rules import House, Rules
from bot.engine.rules.variants import GAMES, rules_for
from bot.engine.view import Phase
from bot.manager import GameManager
from bot.manager.club import running, sheets
from bot.manager.table_lookup import Asker
from bot.storage.clubs import booking, saving_club, saving_contest
from bot.storage.corrections import saving_correction
from bot.storage.database import Database
from bot.tables import lobby
from bot.tables.concerns.setup import Setup
from bot.tables.concerns.tally import Attendance
from bot.tables.header import Place, Seat
from bot.tables.table import Change, Table, World
from bot.tables.timing.pace import DAY, HOUR
from bot.tables.turn.play import make_own_move
from tests.tabletop import short_decks

ROUNDS = 8  # the most that there can be
_NO_TABLE = 10**9  # the games of past rounds have been deleted


@dataclass(frozen=True)
class Server:
    path: Path
    scale: int
    seed: int
    guild_id: int
    channel_id: int
    organiser: Seat
    people: list[Seat]  # the first is the regular, who is in everything
    dm_channels: dict[int, int]


class Builder:
    def __init__(self, server: Server, database: Database, now: float) -> None:
        self._server, self._now, self._random = server, now, Random(server.seed)
        self._shuffle: Shuffler = shuffler(self._random)
        self._manager = GameManager(database, now=lambda: now, shuffle=lambda rules: self._shuffle(rules))
        self._asker = Asker(server.organiser.holder, server.guild_id, manages_server=True)
        self._write = database.write

    async def past(self) -> None:
        """Tables, finished games, a season, evenings, a week of daily deals, a log and sheets."""
        server, scale = self._server, self._server.scale
        club = Club(server.guild_id, "Club", server.channel_id, news_since=self._now)
        await self._write(saving_club(club))
        for user_id, channel_id in server.dm_channels.items():
            await self._manager.people.update(user_id, dm_channel_id=channel_id)
        for number in range(MOST_SHEETS // 2):
            sheet = self._random.choice(READY_MADE)
            await sheets.save_as(self._manager, self._asker, sheet, f"Sheet {number}", for_club=True)
        await self._tables()
        for number in range(1, 2 * scale + 1):
            await self._finished("evening", number)
        await self._rule_on(await self._finished("season", 1), 20 * scale)
        await self._days(club)

    async def contest(self, kind: SeasonKind, partners: Partners, played: int, *, in_play: bool) -> None:
        """So many rounds in. The next is `in_play` at real tables, or else a minute from its draw."""
        last = await self._manager.clubs.season(self._server.guild_id, kind=kind)
        season, outcomes = await self._drawn(kind, partners, last.number + 1, played)
        if in_play:
            season = rounds.turn_round(season, outcomes, (), self._random, self._now).season
            season = replace(season, present=replace(season.present, seated=len(season.rounds[-1])))
        next_at = self._now + (season.round_seconds if in_play else 60)
        told = () if in_play else tuple(season.notices)
        season = season.with_dates(next_at=next_at, reckoned_at=self._now, told=told)
        await self._save(season, outcomes, rounds.due_at(season))
        if in_play:
            await running._seat(self._manager, season, season.present_games(), announced=True)

    async def _tables(self) -> None:
        """The regular plays whole decks, and has finished a whole game of each kind."""
        scale, whole = self._server.scale, self._shuffle
        for game in GAMES:
            await self._table(rules_for(game, 4), 10**6, regular=True)
        for number in range(2 * scale + 2):
            rules = rules_for(GAMES[number % len(GAMES)], self._random.choice([2, 3, 4, 6]))
            await self._table(rules, self._random.randrange(40, 100), regular=True)
        for number in range(13 * scale):
            rules = one_deal(self._random.choice(GAMES), House())
            self._shuffle = whole
            await self._table(rules, self._random.randrange(10), regular=False)
            self._shuffle = short_decks(self._random.random(), 12)
            await self._table(rules, 10**6, regular=number % 4 == 0)
        self._shuffle = whole

    async def _table(self, rules: Rules, moves: int, *, regular: bool) -> None:
        """After so many moves; or if the regular sits there, in the first of their turns after that."""
        first, *others = self._server.people
        seats = self._random.sample(others, rules.players)
        seats[0] = first if regular else seats[0]
        setup = Setup(maker_id=seats[0].user_id, level="easy")
        place = Place(self._server.guild_id, self._server.channel_id)
        phase = self._random.choice([Phase.DRAW, Phase.PLAY])

        def play(table: Table, world: World) -> Change:
            change = Change(table)
            while change.table.open:
                deal = change.table.open_deals[0]
                is_a_stop = not regular or (deal.actor, deal.state.turn.phase) == (0, phase)
                if change.table.tally.moves >= moves and is_a_stop:
                    break
                move = choose(deal.state.view(deal.actor), "easy")
                change = change.then(make_own_move(change.table, deal.number, move, world))
            return change

        table = await self._manager.add(
            Table(rules=rules, place=place, seats=tuple(seats), setup=setup),
            lambda table, world: lobby.begin_as_seated(table, world.shuffle(rules), world),
        )
        await self._manager.update(table.id, play)

    async def _finished(self, kind: SeasonKind, number: int) -> Season:
        season, outcomes = await self._drawn(kind, "changing", number, ROUNDS if kind == "season" else 2)
        season = rounds.finish(season.with_ending(closing=True), outcomes, self._now - 8 * DAY).season
        await self._save(season, outcomes, None)
        return season

    async def _drawn(
        self, kind: SeasonKind, partners: Partners, number: int, played: int
    ) -> tuple[Season, Outcomes]:
        calendar = Calendar(ROUNDS, partners=partners, evening_at=self._now if kind == "evening" else None)
        rules = one_deal("canasta", House())
        season = open_entry(self._server.guild_id, number, rules, calendar, "Round", self._now)
        entrants = tuple(Entrant(each.user_id, each.name) for each in self._server.people)
        season = replace(season, id=await self._manager.clubs.next_id(), entrants=entrants)
        season = entry.pair_the_single(season, self._now) if season.format.in_pairs else season
        for _ in range(played):
            season = replace(season, rounds=(*season.rounds, self._any_draw(season)))
        outcomes = {game.number: self._outcome() for game in season.games()}
        season = replace(season, present=replace(season.present, seated=len(entrants)))
        return rounds.explain_points(season, outcomes, self._now).season, outcomes

    def _any_draw(self, season: Season) -> tuple[tuple[int, ...], ...]:
        teams = list({season.team_of(place) for place in range(len(season.entrants))})
        places = [place for team in self._random.sample(teams, len(teams)) for place in team]
        fours = zip(*[iter(places)] * 4, strict=True)
        return tuple((one, other, partner, theirs) for one, partner, other, theirs in fours)

    def _outcome(self) -> Outcome:
        """One in ten was left to the computers."""
        random, is_late = self._random, self._random.random() < 0.1
        attendance = tuple(
            Attendance(random.randrange(12), random.randrange(3), moved=True, waited=random.random() * DAY)
            for _ in range(4)
        )
        margin, closed_by = 5 * random.randrange(-500, 500), "deadline" if is_late else ""
        return Outcome(_NO_TABLE, attendance, is_late, margin, self._now - HOUR, closed_by=closed_by)

    async def _rule_on(self, season: Season, entries: int) -> None:
        before, log = season, []
        for number in range(1, entries + 1):
            ruling = VoidGame(season_id=season.id, game=number)
            if number % 2:
                ruling = AddPoints(season_id=season.id, place=number, points=1)
            season, ruling = ruling.apply(season, self._now)
            by = Member(self._server.organiser.user_id, self._server.organiser.name)
            fix = Correction(
                id=number,
                guild_id=season.guild_id,
                ruling=ruling,
                at=self._now,
                by=by,
                reason="Why",
                form_id=number,
            )
            log += saving_correction(fix)
        await self._write(*log, *saving_contest(before, season.amended(count=entries), None))

    async def _days(self, club: Club) -> None:
        """Up to today, at which the regular has had a try. Half of the people play each."""
        rules, (regular, *others) = one_deal("canasta", House()), self._server.people
        for ago in reversed(range(7)):
            date = club.date_at(self._now) - timedelta(ago)
            people = [regular, *self._random.sample(others, len(others) // 2)]
            day = Day(
                id=await self._manager.clubs.next_id(),
                guild_id=club.guild_id,
                date=date,
                closes_at=club.end_of(date),
                rules=rules,
                par=0,
                players=tuple(DailyEntrant(each.user_id, each.name, told=True) for each in people),
                deck=self._shuffle(rules),
                key="key",
            )
            day = replace(daily.close(day, day.closes_at), unsealing=False) if ago else day
            await self._save(day, {n: self._outcome() for n in range(len(people))}, None)

    async def _save(self, contest: Season | Day, outcomes: Outcomes, due_at: float | None) -> None:
        results = (each for n, outcome in outcomes.items() for each in booking(contest.id, n, outcome, 0))
        await self._write(*saving_contest(None, contest, None), *results)
        await self._write(("UPDATE contests SET due_at = ? WHERE id = ?", (due_at, contest.id)))

    async def rest(self) -> None:
        """Every message is up to date, and no table's timer rings while a scene lets days go by."""
        await self._write(
            ("DELETE FROM letters", ()),
            ("UPDATE deliveries SET due_at = NULL", ()),
            ("UPDATE games SET due_at = ?", (self._now + 365 * DAY,)),
        )


def build(server: Server, now: float, step: Callable[..., Awaitable[None]], keys: dict[str, Any]) -> None:
    """Add to the database, by one of `Builder`'s methods."""

    async def run() -> None:
        async with Database.open(server.path) as database:
            builder = Builder(server, database, now)
            await step(builder, **keys)
            await builder.rest()

    asyncio.run(run())
