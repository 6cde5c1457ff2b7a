"""The bot's own copies, beside its database or in a second folder, known by their exact names."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from datetime import UTC, datetime
from itertools import count
from pathlib import Path
from typing import NamedTuple

from bot.storage.backups.identity import may_replace
from bot.storage.checks import SIDE_FILES

_TIME = "%Y%m%d-%H%M%S"


class OwnCopy(NamedTuple):
    path: Path
    made_at: float
    daily: bool


def daily_path(database: Path, now: float, folder: Path | None = None) -> Path:
    name = f"{database.stem}-daily-{datetime.fromtimestamp(now, UTC):{_TIME}}{database.suffix}"
    return (folder or database.parent) / name


def replaced_path(database: Path, now: float) -> Path:
    return database.with_stem(f"{database.stem}-replaced-{datetime.fromtimestamp(now, UTC):{_TIME}-%f}")


def upgrade_path(database: Path, version: int) -> Path:
    """The usual name, or a numbered one if that holds something other than this database's past."""
    stem = f"{database.stem}-before-upgrade-{version}"
    paths = (database.with_stem(f"{stem}-copy{number}" if number > 1 else stem) for number in count(1))
    return next(path for path in paths if not path.exists() or may_replace(path, database))


def is_reserved(path: Path, database: Path, folders: Iterable[Path]) -> bool:
    """Whether a file there would be taken for one of the bot's own, which it keeps in these folders."""
    return path.resolve().parent in map(Path.resolve, folders) and bool(_names(database).fullmatch(path.name))


def own_copies(database: Path, folder: Path | None = None) -> Iterator[OwnCopy]:
    """The bot's copies in the folder, or else beside the database. Logs and half-made copies count too."""
    for path in sorted((folder or database.parent).iterdir()):
        if (name := _names(database).fullmatch(path.name)) and path.is_file() and not path.is_symlink():
            with suppress(ValueError, FileNotFoundError):  # no real date, or gone meanwhile
                # A replaced database keeps the time of its last write, so the name is what counts.
                written = name["daily"] or name["replaced"]
                made_at = _read_time(written) if written else path.stat().st_mtime
                yield OwnCopy(path, made_at, daily=bool(name["daily"]) and not name["side"])


def _names(database: Path) -> re.Pattern[str]:
    kinds = (
        r"daily-(?P<daily>\d{8}-\d{6})"
        r"|replaced-(?P<replaced>\d{8}-\d{6})-\d{6}"
        r"|before-upgrade-\d{1,3}(-copy\d+)?"
    )
    whole = f"{re.escape(database.stem)}-({kinds}){re.escape(database.suffix)}"
    return re.compile(rf"({whole}|\.canasta-\w{{8}}\.part)(?P<side>{'|'.join(SIDE_FILES)})?")


def _read_time(text: str) -> float:
    return datetime.strptime(text, _TIME).replace(tzinfo=UTC).timestamp()
