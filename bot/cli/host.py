"""Speaking to whoever runs the program."""

import os
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryFile

from bot.env_file import ENV_FILE, read_env_file
from bot.render.words import Words
from bot.storage.checks import Unusable

words = Words()

_TOKEN_NAME = re.compile(r"(?:(?:discord|canasta|bot|client|app|api)_?)*token(?:_?(?:discord|bot))*")


class HostError(Exception):
    """Something for the host to fix, shown as steps and never as a traceback."""

    def __init__(self, *paragraphs: str) -> None:
        super().__init__("\n\n".join(paragraphs))


def say(*message_ids: str, **fields: str) -> None:
    print("\n\n".join(words(message_id, **fields) for message_id in message_ids), end="\n\n", flush=True)


def prepare_folder(folder: Path) -> None:
    with using_folder(folder):
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)  # it holds everyone's hands
        TemporaryFile(dir=folder).close()


@contextmanager
def using_folder(folder: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise HostError(words("host-bad-folder", folder=str(folder), reason=error.strerror or "")) from None


def certificate_steps() -> str:
    return words("host-certificate", version=f"{sys.version_info.major}.{sys.version_info.minor}")


def no_token() -> list[str]:
    # Notepad adds `.txt` to a name, and Explorer hides that it did.
    hints = [words("host-env-txt")] if Path(".env.txt").is_file() else []
    if names := _misnamed_tokens():
        hints.append(words("host-token-misnamed", names=", ".join(names)))
    return [words("host-no-token"), *hints, words("host-token-steps")]


def _misnamed_tokens() -> list[str]:
    """The environment holds other programs' tokens too, so only the likely names count there."""
    names = {name for name in read_env_file(ENV_FILE) if "token" in name}
    names |= {
        name.lower() for name, value in os.environ.items() if value and _TOKEN_NAME.fullmatch(name.lower())
    }
    return sorted(name.upper() for name in names - {"discord_token"})


def fault_of(error: Unusable) -> str:
    return words(f"database-{error.fault}", file=str(error.path), reason=error.reason)


@contextmanager
def database_steps() -> Iterator[None]:
    try:
        yield
    except Unusable as error:
        raise HostError(fault_of(error), words(f"database-{error.fault}.steps")) from None
