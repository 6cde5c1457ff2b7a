"""The installed `canasta` command, run as a host would."""

import os
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

COMMAND = Path(sys.executable).with_name("canasta")
PATIENCE_SECONDS = 300  # ends a test that hangs; no test needs anything to be quick


def clean_environment(**variables):
    inherited = {k: v for k, v in os.environ.items() if not k.upper().startswith(("DISCORD_", "CANASTA_"))}
    return inherited | variables


def canasta(folder, *arguments, stdin="", **variables):
    return subprocess.run(
        [COMMAND, *arguments],
        cwd=folder,
        input=stdin,
        env=clean_environment(**variables),
        capture_output=True,
        encoding="utf-8",
        timeout=PATIENCE_SECONDS,
    )


FIXTURES = sorted((Path(__file__).parent.parent / "fixtures").glob("release-*.db"))


def sql(path, script):
    with closing(sqlite3.connect(path)) as connection, connection:
        return connection.execute(script).fetchall()


def contents(folder):
    return {
        path: path.read_bytes() for path in folder.rglob("*") if path.is_file() and path.suffix != ".lock"
    }
