"""The data folder: making it, and keeping it to one running copy of the bot."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryFile

from filelock import FileLock, Timeout

from bot.cli.host import HostError, words

_LOCK = "canasta.lock"
_PATIENCE_SECONDS = 0.3  # `is_held` takes the lock for an instant


def prepare_folder(folder: Path) -> None:
    with using_folder(folder):
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)  # it holds everyone's hands
        TemporaryFile(dir=folder).close()


@contextmanager
def using_folder(folder: Path, message_id: str = "host-bad-folder") -> Iterator[None]:
    """Turn an error of the file system into steps for the host."""
    try:
        yield
    except OSError as error:
        raise HostError(words(message_id, folder=str(folder), reason=error.strerror or "")) from None


@contextmanager
def sole_use(folder: Path) -> Iterator[None]:
    """Lock the folder. The lock is the system's, so it dies with its process."""
    lock = FileLock(folder / _LOCK)
    with using_folder(folder):
        try:
            lock.acquire(timeout=_PATIENCE_SECONDS)
        except Timeout:
            raise HostError(words("host-already-serving", folder=str(folder))) from None
    try:
        yield
    finally:
        lock.release()


def is_held(folder: Path) -> bool:
    try:
        with FileLock(folder / _LOCK, timeout=0):
            return False
    except Timeout:
        return True
