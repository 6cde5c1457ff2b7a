"""Loading the settings, and telling the host what is wrong with them."""

import os
import re
from collections.abc import Iterable
from pathlib import Path

from pydantic import ValidationError

from bot.cli.host import HostError, words
from bot.settings import BadSetting, Settings, read_env_file, read_settings

_TOKEN_NAME = re.compile(r"(?:(?:discord|canasta|bot|client|app|api)_?)*token(?:_?(?:discord|bot))*")


def load_settings() -> Settings:
    try:
        return read_settings()
    except BadSetting as error:
        raise HostError(words(error.message_id, **error.fields)) from None
    except ValidationError as error:
        names = (str(fault["loc"][0]).upper() for fault in error.errors())
        raise HostError(*(words("host-bad-setting", name=name) for name in names)) from None
    except OSError as error:
        raise HostError(words("host-bad-env", reason=error.strerror or "")) from None


def require_known(names: Iterable[str]) -> None:
    """Refuse a misspelt setting, which would leave the games or their backups somewhere else."""
    known = Settings.model_fields.keys()
    if unknown := sorted(name for name in set(map(str.lower, names)) - known if name.startswith("canasta_")):
        raise HostError(
            words("doctor-unknown-setting", names=", ".join(unknown).upper(), known=", ".join(known).upper())
        )


def no_token_steps() -> list[str]:
    """What to tell a host who has no token, with any likely cause."""
    # Notepad adds `.txt` to a name, and Explorer hides that it did.
    hints = [words("host-env-txt")] if Path(".env.txt").is_file() else []
    if names := _misnamed_tokens():
        hints.append(words("host-token-misnamed", names=", ".join(names)))
    return [words("host-no-token"), *hints, words("host-token-steps")]


def _misnamed_tokens() -> list[str]:
    """The environment holds other programs' tokens too, so only the likely names count there."""
    names = {name for name in read_env_file() if "token" in name}
    names |= {
        name.lower() for name, value in os.environ.items() if value and _TOKEN_NAME.fullmatch(name.lower())
    }
    return sorted(name.upper() for name in names - {"discord_token"})
