"""What the host sets, in the environment or in `.env`."""

import os
import re
from pathlib import Path

from pydantic import SecretStr, field_validator
from pydantic_settings import BaseSettings, InitSettingsSource, PydanticBaseSettingsSource, SettingsConfigDict

from bot.env_file import read_env_file, unquoted

ENV_FILE = Path(".env")


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_ignore_empty=True, extra="ignore", hide_input_in_errors=True)

    discord_token: SecretStr = SecretStr("")
    canasta_data: Path = Path("data")
    canasta_restart_backoff: bool = True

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
        if os.name != "nt":
            if re.match(r"[A-Za-z]:[\\/]|\\\\", text):
                raise ValueError("a Windows drive")  # it would become a new, empty folder
            text = text.replace("\\", "/")
        try:
            return Path(text).expanduser()
        except RuntimeError:
            raise ValueError("no such home folder") from None

    @field_validator("canasta_restart_backoff", mode="before")
    @classmethod
    def _bare_switch(cls, value: object) -> object:
        return unquoted(value) if isinstance(value, str) else value

    @property
    def token(self) -> str:
        return self.discord_token.get_secret_value()

    @property
    def database(self) -> Path:
        return self.canasta_data / "canasta.db"

    @property
    def terminal_database(self) -> Path:
        return self.canasta_data / "terminal.db"
