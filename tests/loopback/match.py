"""Two people at a table of the real process, who keep their own account of the moves and the calls."""

import asyncio
import itertools
import sqlite3
from collections import Counter
from contextlib import closing

from bot.engine.moves import Draw, Finish
from bot.engine.notation import write_move
from bot.engine.view import Phase
from bot.storage.codec import decode_table
from tests.cli.running import PATIENCE_SECONDS
from tests.loopback.process import until
from tests.loopback.server import DM_OFFSET, SILENT
from tests.tabletop import actor_of, awaited

_NUMBERS = itertools.count(100_000, 10)


class Match:
    def __init__(self, served):
        self.served, self.server = served, served.server
        first = next(_NUMBERS)
        self.guild_id, self.channel_id, self.people = first, first + 1, (first + 2, first + 3)
        self.made = []  # the moves that must be on record
        self.turns = Counter()  # how many each person has been due

    def sql(self, statement, *parameters):
        connection = sqlite3.connect(self.served.database, isolation_level=None, timeout=PATIENCE_SECONDS)
        with closing(connection):
            return connection.execute(statement, parameters).fetchall()

    @property
    def table(self):
        return decode_table(
            *self.sql("SELECT CAST(snapshot AS BLOB), format FROM games WHERE id = ?", self.id)[0]
        )

    @property
    def recorded(self):
        sql = "SELECT text FROM records WHERE game_id = ? AND kind != 'deal' ORDER BY revision, step"
        return [text for (text,) in self.sql(sql, self.id)]

    @property
    def panel(self):
        return self.server.visible(self.actor + DM_OFFSET)[-1]

    @property
    def waiter(self):
        return sum(self.people) - self.actor

    @property
    def may_move(self):
        """Whether the player whose turn it is has been called to it."""
        return len(self.calls(self.actor)) >= self.turns[self.actor]

    @property
    def mid_turn(self):
        return len(self.made) % 2

    @property
    def shown(self):
        """The channel's messages, less the mentions."""
        return [each for each in self.server.visible(self.channel_id) if "<@" not in each["content"]]

    def calls(self, person):
        """The messages that made their phone ring."""
        return [
            each
            for each in self.server.posted
            if not each["flags"] & SILENT
            and (each["channel_id"] == str(person + DM_OFFSET) or f"<@{person}>" in each["content"])
        ]

    async def ask(self, person, command, **options):
        """The answer, or None if the process died first."""
        process = self.served.process
        where = {"channel_id": self.channel_id, "guild_id": self.guild_id}
        asked = await self.server.command(person, command, **where | options)
        await until(lambda: asked.answer.done() or process.returncode is not None)
        return asked.answer.result() if asked.answer.done() else None

    async def deal(self):
        await self.ask(self.people[0], "canasta new", players=2)
        await until(lambda: self.shown)
        await self.ask(self.people[1], "canasta join")
        ((self.id,),) = self.sql("SELECT id FROM games WHERE guild_id = ?", self.guild_id)
        self.actor = awaited(self.table)
        self.turns[self.actor] += 1

    async def start(self):
        await self.deal()
        await self.check()
        return self

    async def move(self):
        """Draw, or else discard. A move that got no answer may have been made or not."""
        table = self.table
        view = table.deals[0].state.view(actor_of(table))
        if view.board.turn.phase is Phase.DRAW:
            move, answer = Draw(), await self.ask(self.actor, "draw")
        else:
            move = Finish(steps=(), discard=view.hand[0])
            answer = await self.ask(self.actor, "discard", card=str(move.discard))
        if answer or len(self.recorded) > len(self.made):
            self.made.append(write_move(move))
            if isinstance(move, Finish):
                self.actor = self.waiter
                self.turns[self.actor] += 1

    async def turn(self):
        await self.move()
        await self.move()

    async def rest(self):
        """Wait until the courier has nothing left to do for this game."""
        sql = "SELECT 1 FROM deliveries WHERE game_id = ? AND due_at IS NOT NULL"
        async with asyncio.timeout(PATIENCE_SECONDS):
            while self.sql(sql, self.id):  # noqa: ASYNC110 - another process does the work
                await asyncio.sleep(0.05)

    async def check(self):
        """No answered move is lost or made twice, and each turn has had exactly one call."""
        await self.rest()
        assert self.recorded == self.made, (self.recorded, self.made)
        assert awaited(self.table) == self.actor
        calls = Counter({person: len(self.calls(person)) for person in self.people})
        assert calls == self.turns, (calls, self.turns)
        assert "Your turn" in self.calls(self.actor)[-1]["content"]
