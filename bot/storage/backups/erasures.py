"""The ledger of who has been erased, which holds a keyed hash and never an id."""

import hmac
import sqlite3
from collections.abc import Iterable
from typing import NamedTuple

from bot.storage.backups.identity import Summary
from bot.storage.database import Statement


class Erasure(NamedTuple):
    digest: str
    key: str
    erased_at: float


def recording(user_id: int, key: str, now: float) -> Statement:
    """The statement that records an erasure. A second one is dated later, even if the clock went back."""
    sql = """INSERT INTO erasures VALUES (?, ?, ?)
             ON CONFLICT (digest) DO UPDATE SET erased_at = max(excluded.erased_at, erased_at + 1)"""
    return sql, (_digest(user_id, key), key, now)


def read_ledger(connection: sqlite3.Connection) -> list[Erasure]:
    """The well-formed rows of the ledger. In a damaged file a row may hold anything."""
    rows = connection.execute("SELECT digest, key, erased_at FROM erasures")
    return [Erasure(*row) for row in rows if tuple(map(type, row)) == (str, str, float)]


def merge(connection: sqlite3.Connection, backup: Summary, known: Iterable[Erasure]) -> list[Erasure]:
    """Add to a restored backup's ledger, and return the erasures that were made after the backup.

    An erasure that the backup already has is left out: if that person is in the backup, they came back.
    """
    sql = """INSERT INTO erasures VALUES (?1, ?2, ?3)
             ON CONFLICT (digest) DO UPDATE SET erased_at = ?3 WHERE ?3 > erased_at"""
    added = [each for each in known if connection.execute(sql, each).rowcount]
    # Another database's erasure was never in this ledger, so only its time can tell.
    return [each for each in added if each.key == backup.identity or each.erased_at >= backup.alive_at]


def erased_among(user_ids: Iterable[int], erasures: list[Erasure]) -> list[int]:
    keys, digests = {each.key for each in erasures}, {each.digest for each in erasures}
    return [user_id for user_id in user_ids if any(_digest(user_id, key) in digests for key in keys)]


def _digest(user_id: int, key: str) -> str:
    return hmac.new(key.encode(), str(user_id).encode(), "sha256").hexdigest()
