"""Which database a file is a copy of, and from when."""

import sqlite3
from dataclasses import dataclass
from pathlib import Path

from bot.storage.checks import APPLICATION_ID, Unusable, reading

IDENTITY, BACKED_UP_AT = "identity", "backed-up-at"
AT_REST = "backed-up-at-rest"  # a fact of a backup that was made while no bot was running

_GAMES = """SELECT id, guild_id, channel_id,
                (SELECT text FROM records WHERE game_id = id AND kind = 'deal' ORDER BY revision, step)
            FROM games"""
_OWNERS = {"people": "user_id", "standings": "user_id", "servers": "guild_id", "clubs": "guild_id"}


@dataclass(frozen=True, slots=True)
class Summary:
    identity: str | None  # releases 1.0 and 1.1 gave none
    games: int
    last_ids: dict[str, int]  # the highest that each table has given out
    alive_at: float  # when a bot last ran on it, or 0
    moment: float  # when a backup was made, as nearly as the file can tell


def summarise(path: Path) -> Summary:
    with reading(path) as connection:
        # The casts keep a damaged file's values to their types.
        identity = dict(connection.execute("SELECT key, CAST(value AS TEXT) FROM facts")).get(IDENTITY)
        times = dict(connection.execute("SELECT key, CAST(value AS REAL) FROM facts"))
        last_ids = dict(
            connection.execute("SELECT name, seq FROM sqlite_sequence WHERE typeof(seq) = 'integer'")
        )
        (games,) = connection.execute("SELECT count(*) FROM games").fetchone()
    alive_at = times.get("alive-at") or 0
    moment = max(alive_at, times.get(BACKED_UP_AT) or 0) or path.stat().st_mtime
    return Summary(identity, games, last_ids, alive_at, moment)


def is_backup(path: Path) -> bool:
    """Whether the file is a Canasta database that is not in WAL mode. A live one always is."""
    if not path.is_file():
        return False
    with path.open("rb") as file:
        header = file.read(72)
    return header[18:20] == b"\1\1" and header[68:] == APPLICATION_ID.to_bytes(4)


def may_replace(backup: Path, database: Path) -> bool:
    """Whether the file is an earlier backup of this database. In doubt, it is not.

    A copy restored into a spare folder has the same identity, but soon falls behind.
    """
    try:
        if not (is_backup(backup) and same_database(backup, database)):
            return False
        old, new = summarise(backup), summarise(database)
    except Unusable:
        return False
    return old.alive_at <= new.alive_at and old.last_ids.get("games", 0) <= new.last_ids.get("games", 0)


def same_database(backup: Path, database: Path) -> bool:
    """Compare two files' identities or, if either has none, their games: no two shuffles are alike."""
    identities = {summarise(backup).identity, summarise(database).identity}
    if None not in identities:
        return len(identities) == 1
    with reading(backup) as connection:
        old_games, old_owners = _games(connection), _owners(connection)
    with reading(database) as connection:
        new_games, new_owners = _games(connection), _owners(connection)
    if not old_games:
        return old_owners <= new_owners
    pairs = [(old_games[game_id], new_games[game_id]) for game_id in old_games.keys() & new_games.keys()]
    return bool(pairs) and all(
        deal == new_deal if deal else place == new_place for (place, deal), (new_place, new_deal) in pairs
    )


def _games(connection: sqlite3.Connection) -> dict[int, tuple[list[int], int | None]]:
    """Each game's place, and a hash of its first deal if it has begun."""
    return {game_id: (place, deal and hash(deal)) for game_id, *place, deal in connection.execute(_GAMES)}


def _owners(connection: sqlite3.Connection) -> set[int]:
    """The people and servers that have settings or results."""
    present = {name for (name,) in connection.execute("SELECT name FROM sqlite_master")}
    sql = " UNION ".join(f"SELECT {key} FROM {name}" for name, key in _OWNERS.items() if name in present)
    return {owner for (owner,) in connection.execute(sql)}
