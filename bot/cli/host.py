"""Speaking to whoever runs the program."""

from pathlib import Path
from tempfile import TemporaryFile

from bot.render.words import Words


class HostError(Exception):
    """Something for the host to fix, shown as steps and never as a traceback."""

    def __init__(self, *paragraphs: str) -> None:
        super().__init__("\n\n".join(paragraphs))


def say(*message_ids: str, **fields: str) -> None:
    print("\n\n".join(Words()(message_id, **fields) for message_id in message_ids), end="\n\n", flush=True)


def prepare_folder(folder: Path) -> None:
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)  # it holds everyone's hands
        TemporaryFile(dir=folder).close()
    except OSError as error:
        raise HostError(Words()("host-bad-folder", folder=str(folder), reason=error.strerror or "")) from None
