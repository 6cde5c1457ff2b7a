"""`python -m benchmarks.pace`: days that four people need, if each looks in at random four times a day."""

import argparse
import asyncio
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from random import Random
from statistics import fmean
from tempfile import TemporaryDirectory
from typing import NamedTuple
from unittest.mock import patch

from bot.clock import Clock
from bot.computer import choose
from bot.engine.errors import Refusal
from bot.engine.moves import Finish
from bot.engine.rules import Rules
from bot.engine.rules.variants import GAMES, rules_for
from bot.engine.view import Phase, Turn
from bot.manager import GameManager, Tap, making, playing, seating, waiting
from bot.manager.coaching import command_for
from bot.storage.database import Database
from bot.tables.concerns.setup import Setup
from bot.tables.match import as_match
from bot.tables.stamp import Stamp
from bot.tables.timing.pace import DAY
from cogs.sending import courier
from tests.listener import Listener
from tests.tabletop import PLACE, FakeTime, next_due, seats, seeded_manager

PEOPLE = 4
_SECONDS_A_TAP = 5


class Run(NamedTuple):
    days: float
    visits: int
    notifications: int
    turns: int
    requests: int
    planned: int
    stopped: int  # plans that fell due, and left the turn to their owner


class Simulation:
    """One game, played as `normal` would, through the real manager, clock and courier."""

    def __init__(self, manager: GameManager, time: FakeTime, listener: Listener) -> None:
        self._manager, self._time, self._listener = manager, time, listener
        self._clock, self._courier = Clock(manager), courier.Courier(None, manager)
        self._own_turns = self._stopped = 0

    async def play(self, rules: Rules, visits_a_day: float, random: Random, *, plans: bool) -> Run:
        maker, *others = seats(PEOPLE)
        table = await making.create(self._manager, maker, PLACE, rules, Setup())
        for seat in others:
            table = await seating.take_seat(self._manager, table.id, seat)
        began, visits = self._time.now, 0
        while table.open:
            await self._wait(random.expovariate(PEOPLE * visits_a_day / DAY))
            await self._visit(table.id, random.randint(1, PEOPLE), plans=plans)
            table, visits = await self._manager.games.load(table.id), visits + 1
        days = (self._time.now - began) / DAY
        await self._wait(60)
        loud = sum(each.loud and each.to <= PEOPLE for each in self._listener.sent)
        return Run(
            days,
            visits,
            loud,
            table.tally.turns,
            self._listener.requests,
            table.tally.turns - self._own_turns,
            self._stopped,
        )

    async def _visit(self, table_id: int, person: int, *, plans: bool) -> None:
        manager = self._manager
        while (sight := await manager.sight(table_id, person)).acting:
            move = choose(sight.view, "normal")
            await playing.command(
                manager,
                table_id,
                person,
                command_for(move),
                await self._tap(table_id, person, sight.turn.stamp),
            )
            if sight.view.board.turn.phase is Phase.DRAW:
                self._own_turns += 1
                reports = [each for each in sight.inbox.plan_reports if each.deal == sight.deal_number]
                self._stopped += any(each.stop for each in reports)
            await self._wait(_SECONDS_A_TAP)
        for deal in sight.open_deals if plans else ():
            with suppress(Refusal):
                tap = await self._tap(table_id, person)
                seen = await waiting.sight_for_plan(manager, table_id, person, deal.number, tap)
                view = replace(
                    seen.view,
                    board=replace(seen.board, turn=Turn(seen.view.seat, Phase.PLAY)),
                )
                if (
                    not seen.turn.planned
                    and isinstance(move := choose(view, "normal"), Finish)
                    and move.discard
                ):
                    await waiting.set_plan(manager, table_id, person, move.discard, deal.number, tap)

    async def _tap(self, table_id: int, person: int, stamp: Stamp | None = None) -> Tap:
        row = await self._manager.deliveries.load(table_id, person)
        return Tap(row and row.message_id, stamp)

    async def _wait(self, seconds: float) -> None:
        end = self._time.now + seconds
        while (due_at := await next_due(self._manager)) is not None and due_at <= end:
            self._time.now = max(self._time.now, due_at)
            await self._clock.run_due(self._time.now)
            await self._courier.deliver_pending()
        self._time.now = end


async def simulate(rules: Rules, seed: int, visits_a_day: float, *, plans: bool) -> Run:
    time = FakeTime()
    listener = Listener(time)
    with TemporaryDirectory() as folder, patch.object(courier, "Sender", lambda *_: listener):
        async with Database.open(Path(folder) / "pace.db") as database:
            simulation = Simulation(seeded_manager(database, time, seed), time, listener)
            return await simulation.play(rules, visits_a_day, Random(seed), plans=plans)


async def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=10, help="of each kind, in each game")
    parser.add_argument("--visits", type=float, default=4, help="by each person in a day")
    parser.add_argument("--game", choices=GAMES, action="append")
    given = parser.parse_args()
    print(
        "| Game | Whole game | Match | Share | Notifications a visit | Requests a turn | Planned | Played |"
    )
    print("|---" * 8 + "|")
    for game in given.game or GAMES:
        rules = rules_for(game, PEOPLE)
        whole = [await simulate(rules, seed, given.visits, plans=False) for seed in range(given.runs)]
        runs = [await simulate(as_match(rules), seed, given.visits, plans=True) for seed in range(given.runs)]
        days, match = fmean(each.days for each in whole), Run(*map(fmean, zip(*runs, strict=True)))
        figures = (
            f"{days:.1f} | {match.days:.1f} | {match.days / days:.2f}",
            f"{match.notifications / match.visits:.2f} | {match.requests / match.turns:.2f}",
            f"{match.planned / match.turns:.0%} | {match.planned / (match.planned + match.stopped):.0%}",
        )
        print(f"| {game} | {' | '.join(figures)} |", flush=True)


if __name__ == "__main__":
    asyncio.run(main())
