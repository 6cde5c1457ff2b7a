"""Speaking to whoever runs the program."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryFile

from bot.render.words import Words

words = Words()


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


def no_token() -> list[str]:
    """Notepad adds `.txt` to a name, and Explorer hides that it did."""
    hint = [words("host-env-txt")] if Path(".env.txt").is_file() else []
    return [words("host-no-token"), *hint, words("host-token-steps")]
