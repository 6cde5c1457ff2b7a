"""The demo's club: four members and an organiser, with a match under way."""

import asyncio
from pathlib import Path
from typing import Literal, NamedTuple

import simcord

from bot.manager.club import league
from bot.simulation import others
from bot.simulation.server import SimulatedServer
from bot.simulation.timeline import FakeTime
from bot.tables.header import Seat
from bot.tables.timing.pace import MINUTE

MEMBERS = ("Ann", "Bo", "Cy", "Di")
ORGANISER = "Olga"
_LOCALES = {"en": "en-US", "sv": "sv-SE"}
_MATCH = 1
_OPENING_ROUNDS = 2
_OPENING_TURN = 20 * MINUTE


class Task(NamedTuple):
    """Something that waits for a person. `key` tells it from the next of its kind."""

    name: str
    kind: Literal["turn", "check-in"]
    key: tuple[int, ...]


class Demo(SimulatedServer):
    """Hold `lock` to do anything in it, since simcord does one thing at a time."""

    def __init__(self, path: Path, language: str) -> None:
        super().__init__(path, FakeTime())
        self.language = language
        self.lock = asyncio.Lock()
        self.others_play = True
        self.seat = MEMBERS[0]  # whom the visitor last played as
        self.shown: dict[int, str] = {}  # whom each tab looks at

    def furnish(self, owner: simcord.UserHandle | None = None) -> None:
        users = [self.env.create_user(name) for name in (*MEMBERS, ORGANISER)]
        super().furnish(owner=users[-1])
        self.people = {user.name: self.guild.add_member(user) for user in users}
        locale = _LOCALES.get(self.language, self.language)
        self.locales = dict.fromkeys([self.guild.id, *(user.id for user in users)], locale)

    async def advance(self, seconds: float) -> None:
        """simcord's clock follows, since it dates the messages."""
        await super().advance(seconds)
        self.env.backend.advance_clock(max(0, self.time.now - self.env.now().timestamp()))

    async def begin(self) -> None:
        """Play a match up to the first member's turn, and post the club's home under it."""
        await self.advance(0)
        first, *rest = members = [self.people[name] for name in MEMBERS]
        await first.slash(self.channel, "canasta new", name=self.guild.name, **{"at-once": True})
        for member in rest:
            await member.slash(self.channel, "canasta join", table=str(_MATCH))
        for member in members * _OPENING_ROUNDS:
            while await others.take_turn(self.manager, _MATCH, member.id):
                await self.advance(_OPENING_TURN)
        while await self._let_others_act():
            await self.advance(_OPENING_TURN)
        await self.wait(10 * MINUTE)
        await self.people[ORGANISER].slash(self.channel, "club setup")
        await self.settle()

    async def tasks_of(self, name: str) -> set[Task]:
        """The turns and check-ins that wait for this person."""
        user_id, tasks = self.people[name].id, set()
        for table_id in await self.manager.games.waiting_for(user_id):
            table = await self.manager.games.load(table_id)
            for deal in table.turns_of(table.seat_of(user_id)):
                tasks.add(Task(name, "turn", (table_id, deal.number, deal.moved_at)))
        for season in await league.current(self.manager, self.guild.id):
            if name in MEMBERS and others.must_check_in(season, user_id, self.time.now):
                tasks.add(Task(name, "check-in", (season.id,)))
        return tasks

    async def run(self) -> None:
        """Time passes by itself too."""
        while True:
            await asyncio.sleep(1)
            async with self.lock:
                await self._let_others_act()
                await self.settle(1)

    async def leap(self, seconds: float) -> Task | None:
        """Let time pass, but stop at anything new that waits for the visitor, and return that."""
        end = self.time.now + seconds
        known = await self._visitors_tasks()
        while self.time.now < end:
            if await self._let_others_act():  # first, so that their time never runs out
                await self.settle(0)
            else:
                await self.wait_for_next(end)
            if new := await self._visitors_tasks() - known:
                await self.settle()
                return min(new)
        return None

    @property
    def _left_to_visitor(self) -> set[str]:
        return {self.seat, *self.shown.values()}

    async def _visitors_tasks(self) -> set[Task]:
        return {task for name in self._left_to_visitor for task in await self.tasks_of(name)}

    async def _let_others_act(self) -> bool:
        if not self.others_play:
            return False
        seats = [
            Seat(each.id, name) for name, each in self.people.items() if name not in self._left_to_visitor
        ]
        members = [each for each in seats if each.name != ORGANISER]
        await others.enter_contests(self.manager, self.guild.id, members)
        return await others.play(self.manager, self.guild.id, seats)
