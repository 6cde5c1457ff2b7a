"""A database of many live games: a hundred real ones at all stages, copied with other people in the seats."""

import json
import sqlite3
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from random import Random

from bot.computer import choose
from bot.engine.game import shuffler
from bot.engine.view import Phase
from bot.manager import GameManager
from bot.storage import codec
from bot.storage.database import Database
from bot.tables.header import Place
from bot.tables.table import Change, Table, World
from bot.tables.turn.play import make_own_move
from tests.loopback.server import DM_OFFSET
from tests.tabletop import actor_of, awaited, started

ORIGINALS = 100
CHANNELS_FROM = 1_000_000


def people_of(table_id: int) -> list[int]:
    return [table_id * 10 + number for number in range(1, 5)]


async def make_originals(path: Path, games: int = ORIGINALS) -> None:
    """Four people each; half Canasta and half Samba, up to 60 turns in."""
    rng = Random(1)
    async with Database.open(path) as database:
        manager = GameManager(database, shuffle=shuffler(rng))
        for number in range(games):
            table = await manager.games.load(await started(manager, ("canasta", "samba")[number % 2]))
            for _ in range(rng.randrange(120)):
                table = await manager.update(table.id, _easy_move)
            while table.deals[0].state.turn.phase is not Phase.DRAW:
                table = await manager.update(table.id, _easy_move)
            await database.write(("DELETE FROM seats", ()))  # the same four people sit at all of these


def multiply(originals: Path, path: Path, games: int) -> None:
    """Every message is up to date, so the bot starts idle."""
    with closing(sqlite3.connect(originals)) as source, closing(sqlite3.connect(path)) as database:
        source.backup(database)
        database.execute("ATTACH ? AS original", (str(originals),))
        for name in ("games", "events", "records", "deliveries"):
            database.execute(f"DELETE FROM {name}")
        source.row_factory = sqlite3.Row
        rows = [dict(row) for row in source.execute("SELECT * FROM games")]
        for table_id in range(1, games + 1):
            _copy(database, rows[table_id % len(rows)], table_id)
        database.commit()


def call_actors(path: Path, table_ids: range) -> None:
    """Have the bot send these games' messages when it starts, so that there are panels to tap."""
    sql = """UPDATE deliveries SET due_at = 0, wanted = called + 1 WHERE game_id = :id
             AND audience IN (0, (SELECT actor_ids FROM games WHERE id = :id))"""
    with closing(sqlite3.connect(path)) as database, database:
        database.executemany(sql, [{"id": table_id} for table_id in table_ids])


def is_idle(path: Path) -> bool:
    """Whether every message is up to date."""
    with closing(sqlite3.connect(path)) as database:
        return not database.execute("SELECT 1 FROM deliveries WHERE due_at IS NOT NULL").fetchone()


def _easy_move(table: Table, world: World) -> Change:
    return make_own_move(
        table, table.deals[0].number, choose(table.deals[0].state.view(actor_of(table)), "easy"), world
    )


def _copy(database: sqlite3.Connection, row: dict[str, object], table_id: int) -> None:
    table, people = codec.decode_table(row["snapshot"], row["format"]), people_of(table_id)
    seats = tuple(replace(seat, user_id=user_id) for seat, user_id in zip(table.seats, people, strict=True))
    place = Place(table_id // 20 + 1, CHANNELS_FROM + table_id)
    table = replace(
        table,
        id=table_id,
        seats=seats,
        place=place,
        setup=replace(table.setup, maker_id=people[0]),
        revision=table.revision + 1,
    )
    columns = row | {
        "id": table_id,
        "revision": table.revision,
        "guild_id": place.guild_id,
        "channel_id": place.channel_id,
        "actor_ids": awaited(table),
        "snapshot": codec.encode_table(table),
    }
    database.execute(f"INSERT INTO games VALUES ({', '.join(f':{name}' for name in columns)})", columns)
    for name, rest in (
        ("events", "number, kind, data"),
        ("records", "revision, step, kind, text, own, by_computer"),
    ):
        sql = f"INSERT INTO {name} SELECT ?, {rest} FROM original.{name} WHERE game_id = ?"
        database.execute(sql, (table_id, row["id"]))
    highlighted = table.tally.highlights[-1].number if table.tally.highlights else 0
    for audience in (0, *people):
        sql = "INSERT INTO deliveries (game_id, audience, scored, highlighted) VALUES (?, ?, ?, ?)"
        database.execute(sql, (table_id, audience, len(table.scores), highlighted))
    for user_id in people:
        person = {"user_id": user_id, "locale": "en-US", "dm_channel_id": user_id + DM_OFFSET}
        database.execute("INSERT INTO seats VALUES (?, ?, 1)", (user_id, table_id))
        database.execute("INSERT INTO people VALUES (?, ?)", (user_id, json.dumps(person)))
