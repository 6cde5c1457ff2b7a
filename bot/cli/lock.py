"""One copy to a data folder. The lock is the system's, so it dies with its process."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from bot.cli.host import HostError, using_folder, words

_NAME = "canasta.lock"
_PATIENCE_SECONDS = 0.3  # `is_held` takes the lock for an instant


@contextmanager
def sole_use(folder: Path) -> Iterator[None]:
    lock = FileLock(folder / _NAME)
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
        with FileLock(folder / _NAME, timeout=0):
            return False
    except Timeout:
        return True
