"""Messy contests, as a seeded state machine on the real clock and courier. `CONTEST_SEEDS=40` runs more."""

import os
from collections import Counter
from contextlib import suppress
from dataclasses import replace
from itertools import count
from random import Random
from unittest.mock import patch

import pytest

from bot.club.club import Club, one_deal
from bot.club.corrections import Signature, Undo
from bot.club.draw import COMPUTER
from bot.club.formats import FORMATS
from bot.club.rulings.dates import MoveDeadline, Pause, Resume
from bot.club.rulings.entrants import AddPoints, Disqualify, Invite, Remove, Substitute
from bot.club.rulings.games import EnterResult, ReplayGame, VoidGame, Walkover
from bot.club.season import Calendar, Entrant
from bot.computer import choose
from bot.engine.errors import Refusal
from bot.engine.rules import House
from bot.manager import coaching, playing
from bot.manager.club import correcting, league, organising
from bot.manager.table_lookup import Asker
from bot.storage.database import StorageFailed
from bot.tables import absence
from bot.tables.header import Seat
from bot.tables.timing.pace import MINUTE
from cogs.sending import courier
from tests.listener import Listener
from tests.manager import contest_model
from tests.manager.test_season import CHANNEL, GUILD, ORGANISER, Host
from tests.tabletop import awaited, short_decks

PEOPLE, RESERVES = range(1, 10), range(10, 13)
SEEDS = range(int(os.environ.get("CONTEST_SEEDS", "2")))
HABITS = {"prompt": 1, "slow": 0.1, "absent": 0}  # the chance that they move when they could


class Machine:
    def __init__(self, host, post, random):
        self.host, self.post, self.random, self.forms = host, post, random, count(1)
        self.habits = {
            each: random.choice(["prompt"] * 4 + ["slow", "absent"]) for each in (*PEOPLE, *RESERVES)
        }
        self.promised = {}  # by person: the round that they were told they are in
        self.to_tell = Counter()  # how many rulings have touched each person

    @property
    def manager(self):
        return self.host.manager

    async def report(self):
        return await league.report(self.manager, await self.host.season())

    async def enter(self, user_id=None):
        user_id, season = user_id or self.random.choice([*PEOPLE, *RESERVES]), await self.host.season()
        wish = self.random.choice(PEOPLE) if season.format.in_pairs and self.random.random() < 0.4 else None
        await self.join(season, user_id, wish)
        if wish:
            await self.join(season, wish, user_id)

    async def join(self, season, user_id, wish):
        seat, asker = Seat(user_id, f"P{user_id}"), Asker(user_id, GUILD)
        try:
            season = await league.join(self.manager, season, asker, seat, wish)
        except Refusal as refusal:
            if refusal.code != "league-entered":
                raise
            season = await self.host.season()
        if season.place_of(user_id) in season.coming:
            self.promised[user_id] = season.next_round

    async def drop_out(self):
        user_id, season = self.random.choice(PEOPLE), await self.host.season()
        self.promised.pop(user_id, None)
        if self.random.random() < 0.5:
            await league.leave(self.manager, season, user_id)
        else:
            await league.skip(self.manager, season, user_id, None)

    async def go_away(self):
        user_id = self.random.choice(PEOPLE)
        for listing in await self.manager.tables_of(user_id):
            await self.manager.update(listing.id, lambda table, _: absence.go_away(table, user_id))

    async def play(self):
        for listing in await self.manager.games.of_guild(GUILD):
            for _ in range(8):
                table = await self.manager.games.load(listing.id)
                person = awaited(table)
                if person not in table.present or self.random.random() >= HABITS[self.habits[person]]:
                    break
                seat = table.seat_of(person)
                move = choose(table.deal_shown_to(seat).state.view(seat), "easy")
                await playing.command(self.manager, table.id, person, coaching.command_for(move))

    async def wait(self):
        await self.host.wait(self.random.uniform(0.02, 0.2) * (await self.host.season()).round_seconds)

    async def restart(self):
        await self.host.restart(down=self.random.choice([0, 10 * MINUTE]))

    def a_ruling(self, season):
        random, own = self.random, {"season_id": season.id}
        place, newcomer = random.randrange(len(season.entrants) or 1), random.choice([*PEOPLE, *RESERVES])
        until = season.dates.next_at + random.uniform(-0.1, 0.5) * season.round_seconds
        rulings = [
            AddPoints(**own, place=place, points=random.choice([-3, 2])),
            Remove(**own, place=place),
            Disqualify(**own, place=place),
            Invite(**own, holder=Entrant(newcomer, f"P{newcomer}")),
            Substitute(**own, place=place, newcomer=Entrant(newcomer, f"P{newcomer}")),
            MoveDeadline(**own, round=len(season.rounds), until=until),
            (Resume if season.dates.paused else Pause)(**own),
        ]
        if games := list(season.games()):
            game = {"game": season.latest_game(random.choice(games[:3]).fixture).number, **own}
            entered = (
                EnterResult(**game, margin=random.randint(-900, 900)),
                Walkover(**game, side=random.randint(0, 1)),
            )
            rulings += [VoidGame(**game), ReplayGame(**game), ReplayGame(**game), *entered]
        return random.choice(rulings)

    async def correct(self, asked):
        before = await self.host.season()
        done = await correcting.correct(
            self.manager, ORGANISER, asked, Signature("Org", "Why", next(self.forms))
        )
        ruling, season = done.correction.ruling, await self.host.season()
        touched = {season.entrants[place].user_id for place in ruling.touches(season)}
        self.to_tell.update(touched)
        # They are told that they are out, or must check in again.
        for user_id in touched:
            if before.place_of(user_id) in before.coming and season.place_of(user_id) not in season.coming:
                self.promised.pop(user_id, None)
        return done.correction

    async def rule(self):
        await self.correct(self.a_ruling(await self.host.season()))

    async def undo(self):
        await self.correct(Undo(self.random.randint(1, await self.manager.corrections.count(GUILD) or 1)))

    async def rule_and_undo(self):
        before = await self.visible()
        made = await self.correct(self.a_ruling(await self.host.season()))
        try:
            await self.correct(Undo(made.id))
        except StorageFailed:
            raise
        except Refusal as refusal:
            assert refusal.code == "time-has-passed" or made.ruling.began_check_in_anew
        else:
            assert await self.visible() == before, made.ruling

    async def visible(self):
        report = await self.report()
        season = report.season
        people = [
            replace(each, wish=None)
            for each in season.entrants
            if each.entered or each.barred or each.earlier
        ]
        dates = round(season.dates.next_at), season.dates.paused
        rulings = season.amendments.decisions, season.present.sitting_out
        return report.standings, people, dates, rulings

    async def fail_a_write(self):
        """An action either fails and changes nothing, or the clock takes its step again."""
        write, writes, failing = self.manager.database.write, count(), self.random.randrange(3)

        async def flaky(*statements, **keys):
            if next(writes) == failing:
                raise StorageFailed
            await write(*statements, **keys)

        action, before = self.random.choice([self.rule, self.undo, self.wait]), await self.stored()
        with patch.object(self.manager.database, "write", flaky):
            try:
                await action()
            except StorageFailed:
                assert action == self.wait or await self.stored() == before

    async def stored(self):
        tables = ("contests", "corrections", "letters")
        return [await self.manager.database.read(f"SELECT * FROM {each}") for each in tables]

    async def step(self):
        weights = {
            self.enter: 3, self.drop_out: 1, self.go_away: 0.3, self.play: 8, self.wait: 7, self.restart: 0.5,
            self.rule: 3, self.undo: 2, self.rule_and_undo: 2, self.fail_a_write: 2,
        }  # fmt: skip
        with suppress(Refusal):
            await self.random.choices(list(weights), list(weights.values()))[0]()

    async def check(self):
        report = await self.report()
        season, log = report.season, (await self.manager.corrections.since(GUILD, 1))[::-1]
        tables = {n: await self.manager.games.load(each.table_id) for n, each in report.outcomes.items()}
        expected = contest_model.scores(season, tables, [each.ruling for each in log if each.stands])
        assert {row.team: row.score for row in report.standings if row.team in expected} == expected

        for row in report.standings:
            fixtures = [each.game.fixture for each in row.games if each.game]
            assert len(fixtures) == len(set(fixtures))
            assert bool(row.place) is not any(season.entrants[place].disqualified for place in row.team)
            for game in row.games:
                assert game.worth.points <= 8 or game.worth.reason not in ("slow", "absent", "no-move")
                assert game.worth.points >= 12 or not game.worth.reason.startswith(
                    ("opponent", "void", "bye")
                )

        if season.kind == "evening":
            live = Counter(person for table in tables.values() if table.open for person in table.people)
            assert max(live.values(), default=0) <= 1

        for user_id, number in list(self.promised.items()):
            if number <= len(season.rounds):
                drawn = {place for pod in season.rounds[number - 1] for place in pod} - {COMPUTER}
                del self.promised[user_id]
                assert not drawn or season.place_of(user_id) in drawn
                assert (
                    number < len(season.rounds) or season.place_of(user_id) not in season.present.sitting_out
                )

    async def run_to_the_end(self):
        self.habits = dict.fromkeys(self.habits, "prompt")
        with suppress(Refusal):
            await self.correct(Resume(season_id=(await self.host.season()).id))
        for _ in range(200):
            await self.play()
            await self.host.wait((await self.host.season()).round_seconds / 3)
            await self.check()
            if not (await self.host.season()).open and not await self.manager.games.of_guild(GUILD):
                return await self.host.wait(60 * MINUTE)
        pytest.fail("it never ended")

    async def check_who_was_told(self):
        report = await self.report()

        def heard(reader, *texts):
            return [
                each.text for each in self.post.sent if each.to == reader and any(map(each.text.count, texts))
            ]

        for user_id, rulings in self.to_tell.items():
            in_channel = [text for text in heard(CHANNEL, "Org") if text.startswith(f"<@{user_id}>")]
            assert len(heard(user_id, "\nOrg")) + len(in_channel) >= rulings
        assert not heard(CHANNEL, "“Why”")
        for row in report.standings:
            seated = {place for each in row.games if each.worth.changed for place in each.game.seats}
            holders = (report.season.entrants[place] for place in seated.intersection(row.team))
            assert all(heard(each.user_id, "other points") for each in holders if not each.earlier)
        if report.season.drawn:
            last = heard(CHANNEL, " is over")[-1]
            assert all(
                f"P{member.user_id}" in last for row in report.standings[:1] for member in row.members
            ) or ("no game that counts" in last)


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize(("kind", "partners"), FORMATS)
async def test_a_messy_contest_adds_up(tmp_path, time, monkeypatch, kind, partners, seed):
    post, host = Listener(time), Host(tmp_path / "canasta.db", time)
    host.shuffle, host.deadlines = short_decks(seed, 8), []
    monkeypatch.setattr(courier, "Sender", lambda *_: post)
    machine = Machine(host, post, Random(f"{kind} {partners} {seed}"))
    calendar = Calendar(3, partners=partners, evening_at=time.now + 10 * MINUTE)
    if kind == "season":
        calendar = Calendar(3, 7, 1, 1 + seed % 2 if partners == "fixed" else 1, partners)
    await host.start()
    try:
        await organising.settle(host.manager, ORGANISER, lambda _: Club(GUILD, "Club", CHANNEL, news=False))
        await league.start(host.manager, ORGANISER, one_deal("canasta", House()), calendar, "Round")
        for user_id in PEOPLE:
            with suppress(Refusal):
                await machine.enter(user_id)
        for _ in range(110):
            await machine.step()
            await machine.check()
        await machine.run_to_the_end()
        await machine.check_who_was_told()
    finally:
        await host.resources.aclose()
