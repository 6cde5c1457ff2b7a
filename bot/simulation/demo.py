"""The demo's club: four members and an organiser, with a match under way."""

import asyncio
from pathlib import Path
from time import monotonic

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
_GONE_SECONDS = 5.0  # since a tab last showed a person


class Demo(SimulatedServer):
    """Hold `lock` to do anything in it, since simcord does one thing at a time."""

    def __init__(self, path: Path, language: str) -> None:
        super().__init__(path, FakeTime())
        self.language = language
        self.lock = asyncio.Lock()
        self.others_play = True
        self._shown_at = {MEMBERS[0]: monotonic()}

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
                await self.advance(MINUTE)
        while await self._let_others_act():
            await self.advance(MINUTE)
        await self.settle()
        await self.people[ORGANISER].slash(self.channel, "club setup")
        await self.settle()

    def note_shown(self, name: str) -> None:
        """A tab shows this person, whose moves are then left to the visitor."""
        self._shown_at[name] = monotonic()

    async def run(self) -> None:
        """Time passes by itself too."""
        while True:
            await asyncio.sleep(1)
            async with self.lock:
                await self._let_others_act()
                await self.wait(1)

    async def wait_for_next(self, end: float) -> None:
        """In a leap the others do all that they can, so that their time never runs out."""
        while end - self.time.now > 1 and await self._let_others_act():
            await self.settle(0)
        await super().wait_for_next(end)

    async def _let_others_act(self) -> bool:
        if not self.others_play:
            return False
        # Counted from the latest, so that the last person stays the visitor's when every tab is closed.
        since = max(self._shown_at.values()) - _GONE_SECONDS
        shown = {name for name, at in self._shown_at.items() if at >= since}
        seats = [Seat(each.id, name) for name, each in self.people.items() if name not in shown]
        members = [each for each in seats if each.name != ORGANISER]
        await others.enter_contests(self.manager, self.guild.id, members)
        return await others.play(self.manager, self.guild.id, seats)
