"""A database that has gone while its copies remain: noticing it, and `canasta begin-afresh`."""

import shlex
from contextlib import suppress
from pathlib import Path

from bot.cli.folder import prepare_folder, sole_use, using_folder
from bot.cli.host import HostError, explaining_database_faults, words
from bot.settings import Settings
from bot.storage.backups.own_copies import own_copies
from bot.storage.checks import Unusable, check, is_blank
from bot.storage.migrate import migrate


def refuse_if_lost(settings: Settings) -> None:
    """Raise if the bot would start with no games, and in time delete the copies that hold them."""
    database = settings.database.absolute()
    with using_folder(database.parent):
        if not is_blank(database):
            return
        copies = list(own_copies(database)) if database.parent.exists() else []
    if second := settings.canasta_backup_folder:
        with using_folder(second, "host-bad-backup-folder"):
            copies += own_copies(database, second.absolute())
    copies.sort(key=lambda each: each.made_at, reverse=True)
    if whole := [each.path for each in copies if each.path.suffix == database.suffix]:
        newest = next(filter(_is_sound, whole), whole[0])
        raise HostError(
            words("database-lost", file=str(database), copy=str(newest)),
            words("database-lost.steps", copy=shlex.quote(newest.as_posix())),
        )


def begin_afresh(settings: Settings) -> None:
    """Make an empty database. A command and not a flag, which a service's file would keep for ever."""
    database = settings.database.absolute()
    prepare_folder(database.parent)
    with sole_use(database.parent), explaining_database_faults():
        if check(database):
            raise HostError(words("afresh-refused", file=str(database)))
        migrate(database)
    print(words("afresh-done", file=str(database)))


def _is_sound(copy: Path) -> bool:
    with suppress(Unusable):
        return bool(check(copy))
    return False
