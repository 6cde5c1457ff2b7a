"""The settings, or else what is wrong with them."""

from collections.abc import Mapping
from typing import Any

from pydantic import ValidationError

from bot.cli.host import HostError, words
from bot.settings import Settings, UnknownVariable


def load_settings() -> Settings:
    try:
        return Settings()
    except ValidationError as error:
        raise HostError(*map(_complaint, error.errors())) from None
    except OSError as error:
        raise HostError(words("host-bad-env", reason=error.strerror or "")) from None


def _complaint(fault: Mapping[str, Any]) -> str:
    if isinstance(cause := fault.get("ctx", {}).get("error"), UnknownVariable):
        return words("host-unknown-variable", variable=str(cause))
    return words("host-bad-setting", name=str(fault["loc"][0]).upper())
