"""Loading, finding and saving tables."""

import json
import logging
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from contextvars import ContextVar
from typing import Any

from cachetools import LRUCache

from bot.engine.errors import Refusal
from bot.storage import codec
from bot.storage.database import Database, Statement
from bot.tables.header import Status
from bot.tables.listings import Listing
from bot.tables.log import Happening, OnDeal, Record, of_deal
from bot.tables.open_deal import OpenDeal
from bot.tables.table import Change, Table

log = logging.getLogger(__name__)

# Which game the running task is about, for the log line of a fault.
LAST_LOADED: ContextVar[int | None] = ContextVar("game", default=None)

_LISTING = "SELECT id, name, game, status, guild_id, channel_id, parent_id, actor_ids FROM games"
_OPEN = "status IN ('lobby', 'playing')"
_OPEN_SEATS = "SELECT game_id FROM seats INDEXED BY seats_open WHERE user_id = ?1 AND seated = 1"
_BEGUN = "EXISTS (SELECT 1 FROM events WHERE events.game_id = id)"
# A game is shown to those who sit at it and in its channel: ?1 is the person, ?2 the server, ?3 the channel.
_SHOWN = f"""{_BEGUN} AND (+guild_id = ?2 AND ?3 IN (+channel_id, +parent_id)
                 OR EXISTS (SELECT 1 FROM seats WHERE user_id = ?1 AND game_id = id AND seated))"""
_LATEST = 200  # games that one search of the past reads from each index
_LATEST_CLOSED = 50
_FEW_EVENTS = 160
_MOST_REMEMBERED = 32


class UnreadableTable(Refusal):
    def __init__(self) -> None:
        super().__init__("table-unreadable")


class Games:
    def __init__(self, database: Database) -> None:
        self._database = database
        # The latest tables. One stands in for decoding only if the database holds those very bytes.
        self._decoded: LRUCache[int, tuple[tuple[bytes, int, bytes | None], Table]] = LRUCache(
            _MOST_REMEMBERED
        )
        # The last few events of each, and the number of the first. A stored event never changes.
        self._latest_events: LRUCache[int, tuple[int, tuple[Happening, ...]]] = LRUCache(_MOST_REMEMBERED)

    async def next_id(self) -> int:
        rows = await self._database.read("SELECT seq FROM sqlite_sequence WHERE name = 'games'")
        return int(rows[0][0]) + 1 if rows else 1

    async def load(self, table_id: int) -> Table:
        LAST_LOADED.set(table_id)
        sql = "SELECT CAST(snapshot AS BLOB), format, draft FROM games WHERE id = ?"
        if not (rows := await self._database.look_up(sql, table_id)):
            raise Refusal("table-gone")
        if (known := self._decoded.get(table_id)) and known[0] == rows[0]:
            return known[1]
        try:
            table = codec.decode_table(*rows[0])
        except ValueError:
            log.error("Game %s cannot be read; `canasta doctor` says more", table_id)
            raise UnreadableTable from None
        self._decoded[table_id] = rows[0], table
        return table

    async def is_open(self, table_id: int) -> bool:
        return bool(await self._database.read(f"SELECT 1 FROM games WHERE id = ? AND {_OPEN}", table_id))

    async def open_ids(self) -> list[int]:
        return [id_ for (id_,) in await self._database.read(f"SELECT id FROM games WHERE {_OPEN}")]

    async def events(self, table_id: int, start: int, end: int) -> tuple[Happening, ...]:
        start, (first, latest) = max(0, start), self._latest_events.get(table_id, (0, ()))
        if first <= start and end <= first + len(latest):
            return latest[start - first : end - first]
        sql = """SELECT CAST(data AS BLOB) FROM events
                 WHERE game_id = ? AND number >= ? AND number < ? ORDER BY number"""
        read = self._database.look_up if end - start <= _FEW_EVENTS else self._database.read
        events = tuple(codec.decode_event(data) for (data,) in await read(sql, table_id, start, end))
        if end >= first + len(latest) and len(events) == end - start:
            self._remember_events(table_id, end, events)
        return events

    async def events_of_deal(self, table_id: int, number: int, start: int, end: int) -> tuple[Happening, ...]:
        """Of a log in which markers name the deals. The other deals' events are not even decoded."""
        if end - start <= _FEW_EVENTS:
            return of_deal(await self.events(table_id, start, end), number)
        sql = """SELECT kind, CAST(data AS BLOB) FROM events
                 WHERE game_id = ? AND number >= ? AND number < ? ORDER BY number"""
        here, elsewhere = OnDeal(number), OnDeal(0)
        marker, is_in_deal, found = codec.encode_event(here), False, list[Happening]()
        for kind, data in await self._database.read(sql, table_id, start, end):
            if kind == "on-deal":
                is_in_deal = data == marker
                found.append(here if is_in_deal else elsewhere)
            elif is_in_deal or kind == "seat-changed":
                found.append(codec.decode_event(data))
        return of_deal(found, number)

    def _remember_events(self, table_id: int, end: int, events: tuple[Happening, ...]) -> None:
        self._latest_events[table_id] = end - min(len(events), _FEW_EVENTS), events[-_FEW_EVENTS:]

    async def of_person(self, user_id: int) -> list[Listing]:
        sql = f"{_LISTING} WHERE id IN ({_OPEN_SEATS}) AND {_OPEN} ORDER BY id"
        return [_listing(row) for row in await self._database.read(sql, user_id)]

    async def ended_since(self, user_id: int, since: float) -> list[Listing]:
        """The person's games that have ended after this moment."""
        own = "SELECT game_id FROM seats WHERE user_id = ? AND seated"
        sql = f"{_LISTING} WHERE id IN ({own}) AND finished_at > ? ORDER BY id"
        return [_listing(row) for row in await self._database.read(sql, user_id, since)]

    async def waiting_for(self, user_id: int) -> list[int]:
        """The ids of the tables at which it is this person's turn."""
        rows = await self._database.look_up(f"{_LISTING} WHERE id IN ({_OPEN_SEATS})", user_id)
        return [each.id for each in map(_listing, rows) if user_id in each.actor_ids]

    async def ever_of_person(self, user_id: int) -> list[int]:
        return [
            id_
            for (id_,) in await self._database.read("SELECT game_id FROM seats WHERE user_id = ?", user_id)
        ]

    async def has_played(self, user_id: int) -> bool:
        own = "SELECT game_id AS id FROM seats WHERE user_id = ? AND seated"
        return bool(await self._database.look_up(f"SELECT 1 FROM ({own}) WHERE {_BEGUN} LIMIT 1", user_id))

    async def lessons_set_aside(self, user_id: int) -> list[Listing]:
        """The one that was last played comes first."""
        sql = f"""{_LISTING} WHERE id IN (SELECT game_id FROM seats WHERE user_id = ? AND seated)
                  AND guild_id IS NULL AND status = 'closed' ORDER BY id DESC LIMIT {_LATEST_CLOSED}"""
        found = []
        for listing in map(_listing, await self._database.read(sql, user_id)):
            with suppress(UnreadableTable):
                if (table := await self.load(listing.id)).clocks.set_aside:
                    found.append((table.clocks.active_at, listing))
        return [listing for _, listing in sorted(found, reverse=True)]

    async def is_shown(
        self, table_id: int, user_id: int, guild_id: int | None, channel_id: int | None
    ) -> bool:
        """Whether the game has begun, and this person sits at it or this channel shows it."""
        sql = f"SELECT 1 FROM games WHERE id = ?4 AND {_SHOWN}"
        return bool(await self._database.look_up(sql, user_id, guild_id, channel_id, table_id))

    async def played(
        self, user_id: int, guild_id: int | None, channel_id: int | None, *, named: str = ""
    ) -> list[Listing]:
        """Games that `is_shown` allows, the latest first, in a time that does not grow with the past.

        They are the person's open games, the latest of the person and of the channel, and any older one that
        `named` calls by its number or, within this server, by the start of its name.
        """
        name = " ".join(named.split())
        number = name.rpartition("#")[2].strip()
        # NOCASE knows only ASCII, so other letters are tried in the cases that names usually have.
        spellings = list({name, name.lower(), name.upper(), name.capitalize(), name.title()} - {""})
        latest = f"{_BEGUN} ORDER BY id DESC LIMIT {_LATEST}"
        by_name = f"""SELECT id FROM games INDEXED BY games_by_name WHERE guild_id IS ?2 AND name != ''
                      AND name COLLATE NOCASE BETWEEN ?{{0}} AND ?{{0}} || {{1}}
                      ORDER BY name COLLATE NOCASE DESC, id DESC LIMIT {_LATEST}"""
        sources = [
            "SELECT ?4",
            _OPEN_SEATS,
            f"SELECT game_id AS id FROM seats WHERE user_id = ?1 AND {latest}",
            f"SELECT id FROM games WHERE channel_id = ?3 AND {latest}",
            f"SELECT id FROM games WHERE parent_id = ?3 AND {latest}",
            *(
                by_name.format(n, rest)
                for n, _ in enumerate(spellings, 5)
                for rest in ("''", "char(1114111)")
            ),
        ]
        found = " UNION ALL ".join(f"SELECT * FROM ({source})" for source in sources)
        sql = f"{_LISTING} WHERE id IN ({found}) AND {_SHOWN} ORDER BY id DESC"
        table_id = int(number) if number.isdecimal() and len(number) < 16 else None
        rows = await self._database.read(sql, user_id, guild_id, channel_id, table_id, *spellings)
        return [_listing(row) for row in rows]

    async def deal_starts(self, table_id: int) -> list[int]:
        sql = "SELECT number FROM events WHERE game_id = ? AND kind = 'dealt' ORDER BY number"
        return [number for (number,) in await self._database.read(sql, table_id)]

    async def records(self, table_id: int) -> list[Record]:
        sql = "SELECT kind, text, own, by_computer FROM records WHERE game_id = ? ORDER BY revision, step"
        rows = await self._database.read(sql, table_id)
        return [Record(kind, text, bool(own), bool(by_computer)) for kind, text, own, by_computer in rows]

    async def of_guild(self, guild_id: int) -> list[Listing]:
        sql = f"{_LISTING} WHERE guild_id = ? AND {_OPEN} ORDER BY id"
        return [_listing(row) for row in await self._database.read(sql, guild_id)]

    async def in_contests(self, table_ids: Iterable[int]) -> set[int]:
        sql = "SELECT game_id FROM outcomes WHERE game_id IN (SELECT value FROM json_each(?))"
        return {table_id for (table_id,) in await self._database.look_up(sql, json.dumps(list(table_ids)))}

    async def finished_in(self, guild_id: int, channel_id: int, since: float, until: float) -> list[int]:
        """In this channel or its tables' threads, the latest first."""
        sql = """SELECT id FROM games INDEXED BY games_by_finish WHERE guild_id = ? AND status = 'finished'
                 AND ? IN (channel_id, parent_id) AND finished_at >= ? AND finished_at < ?
                 ORDER BY finished_at DESC"""
        return [id_ for (id_,) in await self._database.read(sql, guild_id, channel_id, since, until)]

    async def due(self, now: float, most: int) -> list[int]:
        sql = "SELECT id FROM games WHERE due_at <= ? ORDER BY due_at LIMIT ?"
        return [table_id for (table_id,) in await self._database.read(sql, now, most)]

    async def postpone(self, table_id: int, due_at: float) -> None:
        await self._database.write(("UPDATE games SET due_at = ? WHERE id = ?", (due_at, table_id)))

    async def unlist(self, table_id: int, user_id: int) -> None:
        """Stop offering a table to this person, without reading or changing it."""
        await self._database.write(
            ("UPDATE seats SET seated = 0 WHERE user_id = ? AND game_id = ?", (user_id, table_id))
        )

    async def delete(self, table_id: int) -> None:
        self._decoded.pop(table_id, None)
        self._latest_events.pop(table_id, None)
        await self._database.write(("DELETE FROM games WHERE id = ?", (table_id,)))

    async def save(
        self, before: Table | None, change: Change, due_at: float, also: Sequence[Statement]
    ) -> None:
        """Commit a change whole, or raise `Conflict` if the table is no longer as it was `before`."""
        table, snapshot = change.table, codec.encode_table(change.table)
        await self._database.write(*saving(before, change, due_at, snapshot), *also, guarded=True)
        self._decoded[table.id] = (snapshot, codec.FORMAT, None), table
        first, latest = self._latest_events.get(table.id, (0, ()))
        follows = first + len(latest) == table.tally.logged - len(change.events)
        self._remember_events(table.id, table.tally.logged, (latest if follows else ()) + change.events)

    async def save_draft(self, before: Table, table: Table, deal: OpenDeal) -> None:
        """As `save`, for a change to nothing but the draft in this deal. The snapshot is left as it is."""
        draft = codec.encode_draft(table, deal)
        sql = "UPDATE games SET revision = ?, draft = ? WHERE id = ? AND revision = ?"
        await self._database.write_unsynced((sql, (table.revision, draft, table.id, before.revision)))
        if (known := self._decoded.get(table.id)) and known[1] is before:
            self._decoded[table.id] = (known[0][0], known[0][1], draft), table


def saving(before: Table | None, change: Change, due_at: float, snapshot: bytes = b"") -> list[Statement]:
    """The first changes no row if the table is no longer as it was `before`."""
    table = change.table
    first = _snapshot(before, table, snapshot or codec.encode_table(table), due_at)
    return [first, *_seats(before, table), *_logs(change)]


def _listing(row: Sequence[Any]) -> Listing:
    return Listing._make((*row[:-1], tuple(map(int, str(row[-1] or "").split()))))


def _listed(table: Table) -> dict[str, object]:
    """The columns that look-ups go by. They pass over a lesson that is set aside, as if it were closed."""
    return {
        "status": Status.CLOSED if table.clocks.set_aside else table.status,
        "game": table.rules.game,
        "name": table.setup.name,
        "guild_id": table.place and table.place.guild_id,
        "channel_id": table.place and table.place.channel_id,
        "parent_id": table.place and table.place.parent_id,
    }


def _snapshot(before: Table | None, table: Table, snapshot: bytes, due_at: float) -> Statement:
    columns: dict[str, object] = {
        "revision": table.revision,
        "actor_ids": "" if table.clocks.paused == "overruled" else " ".join(map(str, table.actor_ids)),
        "due_at": due_at,
        "format": codec.FORMAT,
        "snapshot": snapshot,
        "draft": None,
    }
    # Setting an indexed column rewrites its index, even to the same value.
    if (listed := _listed(table)) != (before and _listed(before)):
        columns |= listed | {
            "finished_at": table.clocks.active_at if table.deals and not table.open else None
        }
    if before is None:
        sql = f"INSERT OR IGNORE INTO games ({', '.join(columns)}, id) VALUES ({'?, ' * len(columns)}?)"
        return sql, (*columns.values(), table.id)
    sql = f"UPDATE games SET {', '.join(f'{name} = ?' for name in columns)} WHERE id = ? AND revision = ?"
    return sql, (*columns.values(), table.id, before.revision)


def _seats(before: Table | None, table: Table) -> Iterator[Statement]:
    were, are = (
        {user_id: user_id in each.people for user_id in each.mentioned} if each else {}
        for each in (before, table)
    )
    for user_id in were.keys() - are.keys():
        yield "DELETE FROM seats WHERE user_id = ? AND game_id = ?", (user_id, table.id)
    for user_id, seated in are.items() - were.items():
        yield "INSERT OR REPLACE INTO seats VALUES (?, ?, ?)", (user_id, table.id, seated)


def _logs(change: Change) -> Iterator[Statement]:
    table = change.table
    events = enumerate(change.events, table.tally.logged - len(change.events))
    yield from _insert(
        "events", [(table.id, n, event.kind, codec.encode_event(event)) for n, event in events]
    )
    records = enumerate(change.records)
    yield from _insert(
        "records",
        [
            (table.id, table.revision, n, each.kind, each.text, each.own, each.by_computer)
            for n, each in records
        ],
    )


def _insert(name: str, rows: Sequence[tuple[object, ...]]) -> Iterator[Statement]:
    if rows:
        row = f"({', '.join('?' * len(rows[0]))})"
        yield f"INSERT INTO {name} VALUES {', '.join([row] * len(rows))}", [v for each in rows for v in each]
