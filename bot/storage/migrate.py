"""Numbered SQL files bring a database to the present schema; `user_version` counts those applied."""

import logging
import sqlite3
from contextlib import closing
from pathlib import Path

from bot.storage.backups.copying import back_up
from bot.storage.backups.own_copies import upgrade_path
from bot.storage.checks import APPLICATION_ID, FULL_SYNC, MIGRATIONS, Unusable, check

log = logging.getLogger(__name__)


def migrate(path: Path) -> None:
    """Upgrade a database, after a backup if there is anything to change."""
    version = check(path)
    outdated = 0 < version < len(MIGRATIONS)
    try:
        if outdated:
            copy = upgrade_path(path, len(MIGRATIONS))
            back_up(path, copy)
            log.info("Upgrading the database; the old one is kept as %s", copy)
        upgrade(path, version)
    except (sqlite3.Error, OSError) as error:
        raise Unusable("not-upgraded" if outdated else "inaccessible", path, str(error)) from None


def upgrade(path: Path, version: int) -> None:
    """Apply all the migrations after this version, or none of them."""
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        connection.executescript(f"{FULL_SYNC}; PRAGMA journal_mode=WAL")
        if steps := [script.read_text(encoding="utf-8") for script in MIGRATIONS[version:]]:
            marks = [f"PRAGMA application_id={APPLICATION_ID}", f"PRAGMA user_version={len(MIGRATIONS)}"]
            connection.executescript("\n;".join(["BEGIN IMMEDIATE", *steps, *marks, "COMMIT"]))
