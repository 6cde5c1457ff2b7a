"""Numbered SQL files bring a database to the present schema; `user_version` counts those applied."""

import logging
import sqlite3
from contextlib import closing
from pathlib import Path

from bot.storage.backup import back_up
from bot.storage.checks import APPLICATION_ID, MIGRATIONS, Unusable, check

log = logging.getLogger(__name__)


def migrate(path: Path) -> None:
    """Back up, then apply all that are pending or none of them."""
    version = check(path)
    pending = MIGRATIONS[version:]
    try:
        if version and pending:
            copy = path.with_stem(f"{path.stem}-before-upgrade-{len(MIGRATIONS)}")
            back_up(path, copy)
            log.info("Upgrading the database; the old one is kept as %s", copy)
        with closing(sqlite3.connect(path, isolation_level=None)) as connection:
            connection.execute("PRAGMA journal_mode=WAL")
            if pending:
                steps = [script.read_text(encoding="utf-8") for script in pending]
                marks = [f"PRAGMA application_id={APPLICATION_ID}", f"PRAGMA user_version={len(MIGRATIONS)}"]
                connection.executescript("\n;".join(["BEGIN IMMEDIATE", *steps, *marks, "COMMIT"]))
    except (sqlite3.Error, OSError) as error:
        raise Unusable("not-upgraded" if version and pending else "inaccessible", path, str(error)) from None
