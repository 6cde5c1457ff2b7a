"""`canasta doctor`: each check says what it found, or raises what to fix. None changes anything."""

import asyncio
import os
import platform
import re
import shutil
import sqlite3
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory, TemporaryFile
from textwrap import indent

from bot.cli.afresh import refuse_if_lost
from bot.cli.configure import load_settings, no_token_steps, require_known
from bot.cli.folder import using_folder
from bot.cli.host import HostError, certificate_steps, explaining_database_faults, words
from bot.settings import ENV_FILE, Settings, read_env_file
from bot.storage.checks import LEAST_FREE_MB, MIGRATIONS, SIDE_FILES, Unusable, beside, check, survey
from bot.storage.database import Database

_TOKEN_SHAPE = re.compile(r"[\w-]+\.[\w-]+\.[\w-]+", re.ASCII)
_MOST_IDS = 50


def doctor() -> int:
    settings, problems = load_settings(), 0
    second_folder = [_check_backup_folder] if settings.canasta_backup_folder else []
    for examine in (_check_settings, _check_folder, *second_folder, _check_database, _check_token):
        try:
            print(words("doctor-good", finding=examine(settings)), flush=True)
        except HostError as error:
            problems += 1
            print(words("doctor-bad", finding=indent(str(error), " " * 5).lstrip()), flush=True)
    for note in _notes(settings):
        print(words("doctor-note", finding=note))
    print(words("doctor-verdict", count=problems))
    return 1 if problems else 0


def _notes(settings: Settings) -> Iterator[str]:
    """What the host should know, though the bot runs all the same."""
    if not settings.canasta_daily_backups:
        yield words("doctor-no-backups")
    elif not settings.canasta_backup_folder:
        yield words("doctor-no-backup-folder")
    contact = settings.canasta_contact
    yield words("doctor-contact", contact=contact) if contact else words("doctor-no-contact")


def _check_settings(settings: Settings) -> str:
    require_known((*read_env_file(), *os.environ))
    if ENV_FILE.is_file():
        return words("doctor-settings-file", file=str(ENV_FILE.absolute()))
    return words("doctor-settings-no-file", folder=str(Path.cwd()))


def _check_folder(settings: Settings) -> str:
    folder = settings.canasta_data.absolute()
    with using_folder(folder):
        nearest = _nearest(folder)
        TemporaryFile(dir=nearest).close()
        free = shutil.disk_usage(nearest).free // 10**6
    if free < LEAST_FREE_MB:
        raise HostError(words("doctor-disk-full", folder=str(folder), free=free))
    return words("doctor-folder" if nearest == folder else "doctor-no-folder", folder=str(folder))


def _check_backup_folder(settings: Settings) -> str:
    data, folder = (each.absolute() for each in settings.backup_folders)
    with using_folder(folder, "host-bad-backup-folder"):
        TemporaryFile(dir=folder).close()
        free = shutil.disk_usage(folder).free // 10**6
        same_disk = folder.stat().st_dev == _nearest(data).stat().st_dev
    if folder.resolve() == data.resolve():
        raise HostError(words("doctor-backup-folder-is-data"))
    if free < LEAST_FREE_MB:
        raise HostError(words("doctor-disk-full", folder=str(folder), free=free))
    return words(
        "doctor-backup-folder-same-disk" if same_disk else "doctor-backup-folder", folder=str(folder)
    )


def _nearest(folder: Path) -> Path:
    """The folder, or the one in which it would be made."""
    return next(each for each in (folder, *folder.parents) if each.exists())


def _try_opening(folder: Path) -> None:
    """Open a database there as the bot does. It is a new one, since opening upgrades and checkpoints."""

    async def write_to(path: Path) -> None:
        async with Database.open(path) as database:
            await database.set_fact("examined", "yes")

    with TemporaryDirectory(dir=_nearest(folder), prefix=".canasta-") as scratch:
        try:
            asyncio.run(write_to(Path(scratch) / "trial.db"))
        except Exception as error:  # it holds no card, so any error may be quoted
            reason = error.reason if isinstance(error, Unusable) else repr(error.__cause__ or error)
            versions = {"python": platform.python_version(), "sqlite": sqlite3.sqlite_version}
            raise HostError(
                words("doctor-cannot-open", folder=str(folder), reason=reason, **versions)
            ) from None


def _check_database(settings: Settings) -> str:
    path = settings.database
    with using_folder(path.parent), explaining_database_faults():
        refuse_if_lost(settings)
        version = check(path)
        _try_opening(path.parent.absolute())
        for file in (beside(path, suffix) for suffix in ("", *SIDE_FILES)):
            if file.exists() and not os.access(file, os.W_OK):
                raise HostError(words("doctor-read-only", file=str(file)))
        if not version:
            return words("doctor-no-database")
        if version < len(MIGRATIONS):
            return words("doctor-old-database")
        count, unreadable = survey(path)
    if unreadable:
        ids = ", ".join(map(str, unreadable[:_MOST_IDS])) + ("…" if unreadable[_MOST_IDS:] else "")
        raise HostError(words("doctor-unreadable", ids=ids))
    return words("doctor-database", count=count)


def _check_token(settings: Settings) -> str:
    if not settings.discord_token:
        raise HostError(*no_token_steps())
    steps = [words("host-token-steps")]
    if os.environ.get("DISCORD_TOKEN") and "discord_token" in read_env_file():
        steps.insert(0, words("doctor-token-twice"))
    if not _TOKEN_SHAPE.fullmatch(settings.discord_token):
        raise HostError(words("doctor-malformed-token"), *steps)

    from cogs.login import TokenRefused, TurnedAway, Unreachable, Untrusted, check_token
    from cogs.portal import portal_faults

    try:
        application = asyncio.run(check_token(settings.discord_token))
    except TokenRefused:
        raise HostError(words("host-bad-token"), *steps) from None
    except Untrusted as error:
        raise HostError(words("doctor-untrusted", reason=str(error)), certificate_steps()) from None
    except Unreachable as error:
        raise HostError(words("doctor-unreachable", reason=str(error))) from None
    except TurnedAway as error:
        raise HostError(words("host-turned-away", reason=str(error))) from None
    if faults := list(portal_faults(application, words)):
        raise HostError(words("doctor-portal", name=application.name), *faults)
    return words("doctor-token", name=application.name)
