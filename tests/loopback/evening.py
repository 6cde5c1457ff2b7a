"""An evening in the real process, which is killed at random moments of it."""

import asyncio
import json
import time
from contextlib import suppress

from bot.engine.view import Phase
from bot.storage.codec import decode_table
from tests.loopback.match import Match
from tests.loopback.process import until
from tests.loopback.server import DM_OFFSET
from tests.tabletop import actor_of, awaited

_SECONDS_TO_CHECK_IN = 15
_ORGANISER, _FIRST_ENTRANT = 900, 901


class Evening(Match):
    """Its people only draw and discard. It uses a `Match`'s way of asking, and keeps its own account."""

    def __init__(self, served, people, rounds):
        super().__init__(served)
        self.people, self.rounds = range(_FIRST_ENTRANT, _FIRST_ENTRANT + people), rounds
        self.answered = {}  # by table: the moves that must be on record
        self.seconds_to_seat = []  # for each round in which the process was left alive

    @property
    def season(self):
        return json.loads(self.sql("SELECT data FROM contests WHERE guild_id = ?", self.guild_id)[0][0])

    def tables(self, status="playing"):
        sql = "SELECT CAST(snapshot AS BLOB), format FROM games WHERE guild_id = ? AND status = ?"
        return [decode_table(*row) for row in self.sql(sql, self.guild_id, status)]

    async def run(self, kills, rng):
        self.server.admins.add(_ORGANISER)
        start = f"<t:{time.time() + _SECONDS_TO_CHECK_IN:.0f}>"
        await self.ask(_ORGANISER, "league start", evening=True, start=start, rounds=self.rounds)
        for person in self.people:
            await self.ask(person, "league join")
        for number in range(1, self.rounds + 1):
            await self._until_seated(number, kill=number % 2 == 0 and kills > 0)
            playing = asyncio.gather(*(self._play(table.id) for table in self.tables()))
            for _ in range(kills // self.rounds):
                await asyncio.sleep(rng.uniform(1, 3))
                await self._kill()
            await playing
        await until(lambda: sum("The evening is over" in each["content"] for each in self.shown) >= 2)
        self._check()

    async def _kill(self):
        await self.served.kill()
        await self.served.start()

    async def _until_seated(self, number, *, kill):
        """Until everyone has their hand. With `kill`, the process dies while the tables are being dealt."""
        await until(lambda: len(self.season["rounds"]) == number)
        began = self.season["dates"]["next_at"] - 30 * 60
        if kill:
            await until(self.tables)
            await self._kill()

        def has_hand(person):
            return any(
                f"round {number} #" in each["content"] for each in self.server.visible(person + DM_OFFSET)
            )

        await until(lambda: all(map(has_hand, self.people)))
        if not kill:
            self.seconds_to_seat.append(time.time() - began)

    async def _play(self, table_id):
        sql = "SELECT CAST(snapshot AS BLOB), format FROM games WHERE id = ?"
        while (table := decode_table(*self.sql(sql, table_id)[0])).open:
            await asyncio.sleep(0.3)
            if awaited(table) is None or not self.server.connected.is_set():
                continue
            view = table.deals[0].state.view(actor_of(table))
            with suppress(ConnectionError):
                if view.board.turn.phase is Phase.PLAY:
                    answer = await self.ask(awaited(table), "discard", card=str(view.hand[0]))
                else:
                    answer = await self.ask(awaited(table), "draw" if view.board.stock_size else "pass")
                self.answered[table_id] = table.tally.moves + bool(answer)

    def _check(self):
        tables = self.tables("finished")
        assert len(tables) == self.rounds * -(-len(self.people) // 4), (
            "a table was dealt twice, or not at all"
        )
        assert all(
            table.tally.moves >= self.answered[table.id] and not table.result.playing_out for table in tables
        )
        assert len(self.shown) == 3, "the channel has the club's home, the evening's board and its winner"
