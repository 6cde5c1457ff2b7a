"""What the host sets, in the environment or in `.env`."""

import os
import re
from pathlib import Path

from pydantic import Field, SecretStr, field_validator
from pydantic_settings import BaseSettings, InitSettingsSource, PydanticBaseSettingsSource, SettingsConfigDict

from bot.env_file import ENV_FILE as ENV_FILE
from bot.env_file import read_env_file, unquoted

_DATABASE, _TERMINAL_DATABASE = "canasta.db", "terminal.db"
# As PowerShell, sh and cmd.exe write one. The last form is what only a shell could work out.
_VARIABLE = re.compile(
    r"\$\{?env:(\w+)\}?|\$([a-z_]\w*)|\$\{(\w+)\}|%([a-z_]\w*)%|\$[{(][^})]*[})]?", re.IGNORECASE | re.ASCII
)
_HOMES = ("HOME", "USERPROFILE")


class UnknownVariable(ValueError):
    """A path holds a variable, given here as it was written, that has no value."""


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
        return init_settings, env_settings, InitSettingsSource(settings_cls, read_env_file(ENV_FILE))

    @field_validator("discord_token", mode="before")
    @classmethod
    def _bare_token(cls, value: object) -> object:
        if not isinstance(value, str):
            return value
        token = unquoted(re.sub(r"(?i)^bot\s+", "", unquoted(value.partition("#")[0])))
        return "".join(token.split()).strip("<>\"';")

    @field_validator("canasta_data", mode="before")
    @classmethod
    def _local_path(cls, value: object) -> object:
        if not isinstance(value, str):
            return value
        text = unquoted(value)
        # Earlier releases made a folder of the very name, and its games must not be left behind.
        if _holds_games(as_written := _folder(text)):
            return as_written
        return _folder(_VARIABLE.sub(_value_of, text))

    @field_validator("canasta_restart_backoff", "canasta_contact", mode="before")
    @classmethod
    def _bare_text(cls, value: object) -> object:
        return unquoted(value) if isinstance(value, str) else value

    @field_validator("canasta_daily_backups", mode="before")
    @classmethod
    def _number_or_off(cls, value: object) -> object:
        if not isinstance(value, str):
            return value
        return 0 if (text := unquoted(value)).lower() == "off" else text

    @property
    def token(self) -> str:
        return self.discord_token.get_secret_value()

    @property
    def database(self) -> Path:
        return self.canasta_data / _DATABASE

    @property
    def terminal_database(self) -> Path:
        return self.canasta_data / _TERMINAL_DATABASE

    @property
    def data_is_unexpanded(self) -> bool:
        """The games are in a folder that is called `$HOME`, or the like."""
        return bool(_VARIABLE.search(str(self.canasta_data)))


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
        return True  # it may, and using it will say what is wrong


def _value_of(variable: re.Match[str]) -> str:
    name = next(filter(None, variable.groups()), "")
    if value := os.environ.get(name):
        return value
    if name.upper() in _HOMES:
        return str(_folder("~"))
    raise UnknownVariable(variable[0])
