"""What the host sets, in the environment or in `.env`."""

import json
import os
import re
from io import StringIO
from pathlib import Path, PureWindowsPath
from string import Template
from typing import Annotated

from dotenv.parser import parse_stream
from pydantic import BaseModel, BeforeValidator, ConfigDict, Field

ENV_FILE = Path(".env")

_FREE_TEXT = ("canasta_data", "canasta_backup_folder", "canasta_contact")


class BadSetting(Exception):
    """A setting that cannot be used, with the message that says why. No field holds the token."""

    def __init__(self, message_id: str, **fields: str) -> None:
        super().__init__(message_id)
        self.message_id = message_id
        self.fields = fields


def _folder(written: str) -> Path:
    """Expand `~` and `$NAME`, and refuse what would become a new, oddly named folder."""
    text = os.path.expanduser(Template(written).safe_substitute(_environment()))  # noqa: PTH111
    for_windows = "\\" in text or PureWindowsPath(text).drive
    unexpanded = re.search(r"^[~\"'`“”„‘’«»]|\$|%\w+%", text)
    if unexpanded or not text.isprintable() or (for_windows and os.name != "nt"):
        raise ValueError("not a folder here")
    if written != text and os.path.exists(written):  # noqa: PTH110
        raise BadSetting("host-unexpanded-folder", folder=str(Path(written).absolute()))
    return Path(text)


def _zero_if_off(written: str) -> str:
    return "0" if written.lower() == "off" else written


class Settings(BaseModel):
    model_config = ConfigDict(hide_input_in_errors=True)

    discord_token: str = Field(default="", pattern=r"^[A-Za-z0-9_.-]*$", repr=False)
    canasta_data: Annotated[Path, BeforeValidator(_folder)] = Path("data")
    canasta_backup_folder: Annotated[Path | None, BeforeValidator(_folder)] = None
    canasta_restart_backoff: bool = True
    canasta_contact: str = Field(default="", max_length=200)
    # No copy is kept for more than 30 days.
    canasta_daily_backups: Annotated[int, BeforeValidator(_zero_if_off)] = Field(default=7, ge=0, le=30)

    @property
    def database(self) -> Path:
        return self.canasta_data / "canasta.db"

    @property
    def terminal_database(self) -> Path:
        return self.canasta_data / "terminal.db"

    @property
    def backup_folders(self) -> list[Path]:
        """Where the bot keeps its own copies of the database."""
        return [folder for folder in (self.canasta_data, self.canasta_backup_folder) if folder]


def read_settings() -> Settings:
    """Each setting from the environment, or else from `.env`."""
    environment = {name.lower(): value for name, value in _environment().items()}
    return Settings.model_validate(read_env_file() | environment)


def read_env_file() -> dict[str, str]:
    """The values in `.env` that are not empty, by names in lower case. Of two for one name, the last counts.

    Raises `BadSetting` for a line that would be skipped or misread, since that could hide the host's games.
    """
    if not ENV_FILE.is_file():  # some people call their virtual environment `.env`
        return {}
    data = ENV_FILE.read_bytes()
    text = data.decode(json.detect_encoding(data), "replace")  # UTF-8 or UTF-16, by the byte-order mark
    values = {}
    # A line at a time, so that a quote left open cannot swallow the next setting.
    for number, line in enumerate(StringIO(text, newline=None), 1):
        name, value, _, failed = next(parse_stream(StringIO(line)), (None, None, None, False))
        if complaint := _complaint(line, name, value, failed):
            raise BadSetting(complaint, line=str(number))
        if name and value and value.strip():
            values[name.lower()] = value.strip()
    return values


def _complaint(line: str, name: str | None, value: str | None, failed: bool) -> str | None:
    """The message for a line that python-dotenv cannot read, or reads as other than it looks."""
    if "\0" in line or "\ufffd" in f"{name}{value}":
        return "host-env-encoding"
    if failed:
        return "host-env-backslash" if "\\" in line else "host-env-line"
    if name is None:
        return None
    if value is None or not re.fullmatch(r"[\w.-]+", name):
        return "host-env-line"
    if name.lower() not in _FREE_TEXT:
        return None
    written = line.partition("=")[2]
    if written.lstrip().startswith(("'", '"')):
        return None if re.match(rf"\s*(.){re.escape(value)}\1", written) else "host-env-backslash"
    return "host-env-hash" if re.search(r"^#|\s#\S", written) else None


def _environment() -> dict[str, str]:
    return {name: value.strip() for name, value in os.environ.items() if value.strip()}
