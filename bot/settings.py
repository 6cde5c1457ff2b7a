"""What the host sets, in the environment or in `.env`."""

import os
import re
import unicodedata
from io import StringIO
from pathlib import Path

from dotenv.parser import parse_stream
from pydantic import Field, SecretStr, field_validator
from pydantic_settings import BaseSettings, InitSettingsSource, PydanticBaseSettingsSource, SettingsConfigDict

ENV_FILE = Path(".env")

_DATABASE, _TERMINAL_DATABASE = "canasta.db", "terminal.db"
_NAME = re.compile(r"(?:export\s+)?[\w.-]+")
_QUOTES = "\"'`“”„‘’«»"
_QUOTED = re.compile(rf"[{_QUOTES}](.*?)[{_QUOTES}][;,]?\s*(?:#.*)?")
_JOINERS = "\u200c\u200d"  # part of a folder's name inside an emoji or a Persian word, and litter elsewhere
_STRAY_JOINER = re.compile(rf"(?<![^\0-\x7f])[{_JOINERS}]+|[{_JOINERS}]+(?![^\0-\x7f])")
# As PowerShell, sh and cmd.exe write one. The last form is what only a shell could work out.
_VARIABLE = re.compile(
    r"\$\{?env:(\w+)\}?|\$([a-z_]\w*)|\$\{(\w+)\}|%([a-z_]\w*)%|\$[{(][^})]*[})]?", re.IGNORECASE | re.ASCII
)
_HOMES = ("HOME", "USERPROFILE")


class BadSetting(Exception):
    """A setting that cannot be used, with the message that says why. No field holds the token."""

    def __init__(self, message_id: str, **fields: str) -> None:
        super().__init__(message_id)
        self.message_id = message_id
        self.fields = fields


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_ignore_empty=True, extra="ignore", hide_input_in_errors=True)

    discord_token: SecretStr = SecretStr("")
    canasta_data: Path = Path("data")
    canasta_restart_backoff: bool = True
    canasta_contact: str = Field(default="", max_length=200)
    canasta_daily_backups: int = Field(default=7, ge=0, le=30)  # no copy is kept for more than 30 days

    @classmethod
    def settings_customise_sources(
        cls,
        settings_cls: type[BaseSettings],
        init_settings: PydanticBaseSettingsSource,
        env_settings: PydanticBaseSettingsSource,
        dotenv_settings: PydanticBaseSettingsSource,
        file_secret_settings: PydanticBaseSettingsSource,
    ) -> tuple[PydanticBaseSettingsSource, ...]:
        # The stock source skips a line that it cannot parse, and makes `${UNSET}/games` into `/games`.
        return init_settings, env_settings, InitSettingsSource(settings_cls, read_env_file())

    @field_validator("discord_token", mode="before")
    @classmethod
    def _bare_token(cls, value: object) -> object:
        if not isinstance(value, str):
            return value
        token = _unquoted(re.sub(r"(?i)^bot\s+", "", _unquoted(value.partition("#")[0])))
        return "".join(token.split()).strip("<>\"';")

    @field_validator("canasta_data", mode="before")
    @classmethod
    def _expanded_folder(cls, value: object) -> object:
        if not isinstance(value, str):
            return value
        text = _unquoted(value)
        if _VARIABLE.search(text) and _holds_games(as_written := _folder(text)):
            raise BadSetting("host-unexpanded-folder", folder=str(as_written.absolute()))
        return _folder(_VARIABLE.sub(_value_of, text))

    @field_validator("canasta_restart_backoff", "canasta_contact", mode="before")
    @classmethod
    def _bare_text(cls, value: object) -> object:
        return _unquoted(value) if isinstance(value, str) else value

    @field_validator("canasta_daily_backups", mode="before")
    @classmethod
    def _number_or_off(cls, value: object) -> object:
        if not isinstance(value, str):
            return value
        return 0 if (text := _unquoted(value)).lower() == "off" else text

    @property
    def token(self) -> str:
        return self.discord_token.get_secret_value()

    @property
    def database(self) -> Path:
        return self.canasta_data / _DATABASE

    @property
    def terminal_database(self) -> Path:
        return self.canasta_data / _TERMINAL_DATABASE


def read_env_file() -> dict[str, str]:
    """The values in `.env` that are not empty, by names in lower case. Of two for one name, the last counts.

    Raises `BadSetting` for a line that would be skipped or misread, since that could hide the host's games.
    """
    if not ENV_FILE.is_file():  # some people call their virtual environment `.env`
        return {}
    from bs4 import UnicodeDammit  # slow to import, and a container has no file

    decoded = UnicodeDammit(ENV_FILE.read_bytes(), user_encodings=["utf-8", "windows-1252"])
    values = {}
    # A line at a time, so that a quote left open cannot swallow the next setting.
    for number, line in enumerate(StringIO(decoded.unicode_markup, newline=None), 1):
        if _is_garbled(line, decoded.original_encoding):
            raise BadSetting("host-env-encoding", line=str(number))
        name, _, written = map(str.strip, _visible(line).partition("="))
        for key, value, _, failed in parse_stream(StringIO(_visible(line))):
            if failed or (key and (value is None or not _NAME.fullmatch(name))):
                is_path = written.startswith(("'", '"')) and "\\" in written
                raise BadSetting("host-env-backslash" if is_path else "host-env-line", line=str(number))
            if key and (complaint := _misreading(key.lower(), written, value or "")):
                raise BadSetting(complaint, line=str(number))
            if key and value and _unquoted(value):
                values[key.lower()] = value
    return values


def _is_garbled(line: str, encoding: str | None) -> bool:
    """Whether a line is in another encoding than the file was read in. A comment may be, unless in UTF-16."""
    if "\0" in line:
        return True
    if line.lstrip().startswith("#"):
        return False
    is_utf8 = not line.encode("cp1252", "ignore").decode("utf-8", "ignore").isascii()
    return "\ufffd" in line or (encoding == "windows-1252" and is_utf8)


def _misreading(name: str, written: str, value: str) -> str | None:
    """The message for a value of ours that the parser has changed. A token can do without what it drops."""
    if not name.startswith("canasta_"):
        return None
    if quoted := _QUOTED.fullmatch(written):
        if _unquoted(quoted[1]) == _unquoted(value):
            return None
        return "host-env-backslash" if written[0] in "'\"" else "host-env-hash"
    names_a_channel = name == "canasta_contact" and re.search(r"(?:^|\s)#\w", written)
    return "host-env-hash" if names_a_channel or value.startswith("#") else None


def _visible(text: str) -> str:
    """Remove the byte-order marks, zero-width characters and outer spaces that come with a paste."""
    spaced = _STRAY_JOINER.sub("", text).replace("\t", " ").replace("\xa0", " ")
    return "".join(c for c in spaced if c in _JOINERS or unicodedata.category(c) not in ("Cc", "Cf")).strip()


def _unquoted(text: str) -> str:
    """Remove outer quotes: curly ones, and those that cmd.exe and Docker leave in the environment."""
    text = _visible(text)
    match = _QUOTED.fullmatch(text)
    return (match[1] if match else text).strip()


def _folder(text: str) -> Path:
    if os.name != "nt":
        if re.match(r"[A-Za-z]:[\\/]|\\\\", text):
            raise ValueError("a Windows drive")  # it would become a new, empty folder
        text = text.replace("\\", "/")
    try:
        return Path(text).expanduser()
    except RuntimeError:
        raise ValueError("no such home folder") from None


def _holds_games(folder: Path) -> bool:
    try:
        return any((folder / name).is_file() for name in (_DATABASE, _TERMINAL_DATABASE))
    except OSError:
        return True  # it may


def _value_of(variable: re.Match[str]) -> str:
    name = next(filter(None, variable.groups()), "")
    if value := os.environ.get(name):
        return value
    if name.upper() in _HOMES:
        return str(_folder("~"))
    raise BadSetting("host-unknown-variable", variable=variable[0])
