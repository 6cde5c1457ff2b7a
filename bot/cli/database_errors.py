"""A database that cannot be used, put as steps."""

from collections.abc import Iterator
from contextlib import contextmanager

from bot.cli.host import HostError, words
from bot.storage.checks import Unusable


def fault_of(error: Unusable) -> str:
    return words(f"database-{error.fault}", file=str(error.path), reason=error.reason)


@contextmanager
def database_steps() -> Iterator[None]:
    try:
        yield
    except Unusable as error:
        raise HostError(fault_of(error), words(f"database-{error.fault}.steps")) from None
