"""The demo's club: four members and an organiser, with a match under way."""

import asyncio
from pathlib import Path

import simcord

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


class Demo(SimulatedServer):
    """Hold `lock` to do anything in it, since simcord does one thing at a time."""

    def __init__(self, path: Path, language: str) -> None:
        super().__init__(path, FakeTime())
        self.language = language
        self.lock = asyncio.Lock()
        self.others_play = True
        self._visitors: dict[int | None, str] = {None: MEMBERS[0]}  # by tab, or None while there is none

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

    def show(self, tab: int, name: str) -> None:
        """This tab shows that person, whose moves are then left to the visitor."""
        self._visitors.pop(None, None)
        self._visitors[tab] = name

    def close_tab(self, tab: int) -> None:
        """The last tab's person is kept for the visitor's return."""
        if (name := self._visitors.pop(tab, None)) and not self._visitors:
            self._visitors[None] = name

    async def run(self) -> None:
        """Time passes by itself too."""
        while True:
            await asyncio.sleep(1)
            async with self.lock:
                await self._let_others_act()
                await self.settle(1)

    async def wait_for_next(self, end: float) -> None:
        """In a leap the others do all that they can, so that their time never runs out."""
        while await self._let_others_act():
            await self.settle(0)
        await super().wait_for_next(end)

    async def _let_others_act(self) -> bool:
        if not self.others_play:
            return False
        shown = self._visitors.values()
        seats = [Seat(each.id, name) for name, each in self.people.items() if name not in shown]
        members = [each for each in seats if each.name != ORGANISER]
        await others.enter_contests(self.manager, self.guild.id, members)
        return await others.play(self.manager, self.guild.id, seats)
