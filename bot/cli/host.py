"""Speaking to whoever runs the program."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager

from bot.render.words import Words
from bot.storage.checks import Unusable

words = Words()


class HostError(Exception):
    """Something for the host to fix, shown as steps and never as a traceback."""

    def __init__(self, *paragraphs: str) -> None:
        super().__init__("\n\n".join(paragraphs))


def say(message_id: str, **fields: str) -> None:
    print(words(message_id, **fields), end="\n\n", flush=True)


def certificate_steps() -> str:
    return words("host-certificate", version=f"{sys.version_info.major}.{sys.version_info.minor}")


def fault_of(error: Unusable) -> str:
    return words(f"database-{error.fault}", file=str(error.path), reason=error.reason)


@contextmanager
def explaining_database_faults() -> Iterator[None]:
    """Turn a database that cannot be used into steps for the host."""
    try:
        yield
    except Unusable as error:
        raise HostError(fault_of(error), words(f"database-{error.fault}.steps")) from None
