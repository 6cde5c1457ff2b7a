"""What the host sets, in the environment or in `.env`."""

from pathlib import Path

from pydantic import SecretStr
from pydantic_settings import BaseSettings, SettingsConfigDict


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_file=".env", env_ignore_empty=True, extra="ignore")

    discord_token: SecretStr = SecretStr("")
    canasta_data: Path = Path("data")

    @property
    def token(self) -> str:
        return self.discord_token.get_secret_value().strip()

    @property
    def database(self) -> Path:
        return self.canasta_data / "canasta.db"

    @property
    def terminal_database(self) -> Path:
        return self.canasta_data / "terminal.db"
