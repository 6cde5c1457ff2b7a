"""The settings, or else what is wrong with them."""

from pydantic import ValidationError

from bot.cli.host import HostError, words
from bot.settings import Settings


def load_settings() -> Settings:
    try:
        return Settings()
    except ValidationError as error:
        names = (str(each["loc"][0]).upper() for each in error.errors())
        raise HostError(*(words("host-bad-setting", name=name) for name in names)) from None
    except OSError as error:
        raise HostError(words("host-bad-env", reason=error.strerror or "")) from None
