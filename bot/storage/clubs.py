"""Clubs, their seasons and daily deals, and the outcomes of those contests' tables."""

import asyncio
from collections.abc import Iterable, Iterator
from typing import Annotated, Literal, NamedTuple, cast

from cachetools import TTLCache
from pydantic import ConfigDict, Field, TypeAdapter

from bot.club.club import Club
from bot.club.daily import Day
from bot.club.formats import SeasonKind
from bot.club.outcomes import Outcome, Outcomes
from bot.club.season import Season
from bot.club.standings import Standing, standings
from bot.engine.errors import Refusal
from bot.storage import old_clubs, old_standings
from bot.storage.database import Database, Statement

Contest = Season | Day
_FEW_OUTCOMES = 200  # more would hold up the event loop while they are decoded
_MOST_KEPT, _KEPT_SECONDS = 16, 60  # contests: each of a round's letters reads the same results
_CLUB, _OUTCOME = TypeAdapter(Club), TypeAdapter(Outcome)
# A validation error would otherwise quote a day's deck into a log.
_SECRET = ConfigDict(hide_input_in_errors=True)
_CONTEST: TypeAdapter[Contest] = TypeAdapter(Annotated[Contest, Field(discriminator="kind")], config=_SECRET)
_ENDED_AT = f"coalesce(json_extract(data, '$.ending.ended_at'), {old_clubs.ENDED_AT})"
_SAVE = """
INSERT INTO contests (id, guild_id, kind, due_at, data) VALUES (:id, :guild_id, :kind, :due_at, :data)
ON CONFLICT (id) DO UPDATE SET data = :data, due_at = iif(booked = coalesce(:booked, booked), :due_at, due_at)
"""


class ClubTimer(NamedTuple):
    """Something of a club's that the clock has to do."""

    what: Literal["contest", "news"]
    id: int  # of the contest, or the server


class Clubs:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._last_id = 0
        # Both are by contest, and are used only for the very same rows.
        self._decoded: TTLCache[int, dict[str, Outcome]] = TTLCache(_MOST_KEPT, _KEPT_SECONDS)
        self._ranked: TTLCache[int, tuple[Season, Outcomes, list[Standing]]] = TTLCache(
            _MOST_KEPT, _KEPT_SECONDS
        )

    async def get(self, guild_id: int) -> Club:
        rows = await self._database.look_up("SELECT data FROM clubs WHERE guild_id = ?", guild_id)
        return _CLUB.validate_json(rows[0][0]) if rows else Club(guild_id)

    async def of_person(self, user_id: int) -> list[Club]:
        """Of the servers that this person has played in."""
        sql = """SELECT data FROM clubs WHERE guild_id IN (
                     SELECT guild_id FROM entries JOIN contests ON id = contest_id WHERE user_id = ?1
                     UNION
                     SELECT guild_id FROM seats JOIN games ON id = game_id WHERE user_id = ?1 AND seated)"""
        return [_CLUB.validate_json(data) for (data,) in await self._database.read(sql, user_id)]

    async def due(self, now: float, most: int) -> list[ClubTimer]:
        """The clock asks every second, so this is also when what has been kept long enough is let go."""
        self._decoded.expire()
        self._ranked.expire()
        sql = """SELECT 'contest', id FROM contests WHERE due_at <= ?1
                 UNION ALL SELECT 'news', guild_id FROM clubs WHERE due_at <= ?1 LIMIT ?2"""
        return [ClubTimer(*row) for row in await self._database.look_up(sql, now, most)]

    async def postpone(self, timer: ClubTimer, due_at: float) -> None:
        name, key = ("contests", "id") if timer.what == "contest" else ("clubs", "guild_id")
        await self._database.write((f"UPDATE {name} SET due_at = ? WHERE {key} = ?", (due_at, timer.id)))

    async def rewrite(self, season: Season) -> None:
        """Save a change that touches neither its people nor when it is due."""
        data = _CONTEST.dump_json(season).decode()
        await self._database.write(("UPDATE contests SET data = ? WHERE id = ?", (data, season.id)))

    async def next_id(self) -> int:
        """An id for a new contest. It is taken at once, so that two servers cannot be given the same."""
        rows = await self._database.read("SELECT seq FROM sqlite_sequence WHERE name = 'contests'")
        self._last_id = max(self._last_id, rows[0][0] if rows else 0) + 1
        return self._last_id

    async def contest(self, contest_id: int) -> Contest:
        rows = await self._database.read("SELECT data FROM contests WHERE id = ?", contest_id)
        if not rows:
            raise Refusal("no-league")
        return await self._decode(rows[0][0])

    async def times_booked(self, contest_id: int) -> int:
        rows = await self._database.read("SELECT booked FROM contests WHERE id = ?", contest_id)
        return int(rows[0][0]) if rows else 0

    async def season(
        self, guild_id: int, number: int | None = None, kind: SeasonKind = "season"
    ) -> Season | None:
        """The server's season or evening with this number; by default its latest."""
        if number is not None and number < 1:
            return None
        order = "id DESC LIMIT 1" if number is None else f"id LIMIT 1 OFFSET {number - 1}"
        sql = f"SELECT data FROM contests WHERE guild_id = ? AND kind = ? ORDER BY {order}"
        rows = await self._database.read(sql, guild_id, kind)
        return cast(Season, await self._decode(rows[0][0])) if rows else None

    async def season_with_id(self, contest_id: int) -> Season:
        if (season := await self.contest(contest_id)).kind == "day":
            raise Refusal("no-league")
        return season

    async def current(self, guild_id: int) -> list[Season]:
        """The server's last season and last evening, and any evening before it that is still open."""
        sql = f"""SELECT data FROM contests WHERE guild_id = ?1 AND kind != 'day' AND (
                      id IN (SELECT max(id) FROM contests WHERE guild_id = ?1 GROUP BY kind)
                      OR {_ENDED_AT} IS NULL)
                  ORDER BY kind DESC, id"""
        return [
            cast(Season, await self._decode(data)) for (data,) in await self._database.read(sql, guild_id)
        ]

    async def finished(self, guild_id: int, most: int) -> list[Season]:
        """Seasons and evenings, the last to end first."""
        sql = f"""SELECT data FROM contests WHERE guild_id = ? AND kind != 'day' AND {_ENDED_AT} IS NOT NULL
                  ORDER BY {_ENDED_AT} DESC LIMIT ?"""
        rows = await self._database.read(sql, guild_id, most)
        return [cast(Season, await self._decode(data)) for (data,) in rows]

    async def day(self, contest_id: int) -> Day:
        if (day := await self.contest(contest_id)).kind != "day":
            raise Refusal("no-league")
        return day

    async def days(self, guild_id: int, most: int, up_to: int | None = None) -> list[Day]:
        """The latest, or those up to the one with this id; the earliest first."""
        sql = """SELECT data FROM contests WHERE guild_id = ? AND kind = 'day' AND id <= coalesce(?, id)
                 ORDER BY id DESC LIMIT ?"""
        rows = await self._database.read(sql, guild_id, up_to, most)
        return cast(list[Day], [decode_contest(data) for (data,) in reversed(rows)])

    async def open_days(self) -> list[Day]:
        sql = "SELECT data FROM contests WHERE kind = 'day' AND json_extract(data, '$.open')"
        return cast(list[Day], [decode_contest(data) for (data,) in await self._database.read(sql)])

    async def entered_by(self, user_id: int) -> list[tuple[int, int]]:
        """Contests and their servers."""
        sql = (
            "SELECT id, guild_id FROM entries JOIN contests ON id = contest_id WHERE user_id = ? ORDER BY id"
        )
        return await self._database.read(sql, user_id)

    async def outcomes(self, contest_id: int) -> Outcomes:
        sql = "SELECT number, data FROM outcomes WHERE contest_id = ? ORDER BY number"
        rows = await self._database.read(sql, contest_id)
        known = self._decoded.get(contest_id, {})
        new = [data for _, data in rows if data not in known]
        known = known | (
            await asyncio.to_thread(_outcomes, new) if len(new) > _FEW_OUTCOMES else _outcomes(new)
        )
        self._decoded[contest_id] = {data: known[data] for _, data in rows}
        return {number: known[data] for number, data in rows}

    async def standings(self, season: Season, outcomes: Outcomes) -> tuple[Standing, ...]:
        """Worked out in a thread, unless neither has changed since the last time."""
        last = self._ranked.get(season.id)
        if last is None or last[:2] != (season, outcomes):
            last = season, outcomes, await asyncio.to_thread(standings, season, outcomes)
        self._ranked[season.id] = last
        return tuple(last[2])

    async def outcome(self, contest_id: int, number: int) -> Outcome:
        sql = "SELECT data FROM outcomes WHERE contest_id = ? AND number = ?"
        return _OUTCOME.validate_json((await self._database.look_up(sql, contest_id, number))[0][0])

    async def all_clubs(self) -> list[Club]:
        return [_CLUB.validate_json(data) for (data,) in await self._database.read("SELECT data FROM clubs")]

    async def delete(self, contest_id: int) -> None:
        await self._database.write(("DELETE FROM contests WHERE id = ?", (contest_id,)))

    async def _decode(self, data: str) -> Contest:
        if not old_clubs.is_old(data):
            return decode_contest(data)
        season = cast(Season, decode_contest(await old_clubs.season(self._database, data)))
        if season.open:
            return season
        return await asyncio.to_thread(old_standings.kept, season, await self.outcomes(season.id), data)


def decode_contest(data: str) -> Contest:
    return _CONTEST.validate_json(data)


def _outcomes(stored: Iterable[str]) -> dict[str, Outcome]:
    return {data: _OUTCOME.validate_json(data) for data in stored}


def saving_club(club: Club) -> Statement:
    return "INSERT OR REPLACE INTO clubs VALUES (?, ?, ?)", (
        club.guild_id,
        club.news_at(),
        _CLUB.dump_json(club).decode(),
    )


def saving_contest(
    before: Contest | None, contest: Contest, due_at: float | None, booked: int | None = None
) -> Iterator[Statement]:
    """With `booked`, it stays due if a result has come since that was read."""
    data = _CONTEST.dump_json(contest).decode()
    yield (
        _SAVE,
        {
            "id": contest.id,
            "guild_id": contest.guild_id,
            "kind": contest.kind,
            "due_at": due_at,
            "data": data,
            "booked": booked,
        },
    )
    were, are = before.mentioned if before else set(), contest.mentioned
    for user_id in were - are:
        yield "DELETE FROM entries WHERE user_id = ? AND contest_id = ?", (user_id, contest.id)
    for user_id in are - were:
        yield "INSERT INTO entries VALUES (?, ?)", (user_id, contest.id)


def booking(contest_id: int, number: int, outcome: Outcome, now: float) -> Iterable[Statement]:
    """For the transaction that begins a contest's game, leaves it to be played out, or ends it."""
    row = contest_id, number, outcome.table_id, _OUTCOME.dump_json(outcome).decode()
    yield "INSERT OR REPLACE INTO outcomes SELECT ?1, ?2, ?3, ?4 FROM contests WHERE id = ?1", row
    if outcome.ended_at is not None or (number < 0 and outcome.moved_in):  # a replay counts from then on
        yield (
            "UPDATE contests SET booked = booked + 1, due_at = min(coalesce(due_at, ?1), ?1) WHERE id = ?2",
            (now, contest_id),
        )
