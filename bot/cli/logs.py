"""Logs that hold no token and no hand."""

import logging
import re
import sqlite3
import traceback
from collections.abc import Callable, Iterator

_SECRETS = re.compile(r"(/(?:interactions|webhooks)/\d+/)[^/\s?'\"]+|[\w-]{20,}\.[\w-]{6}\.[\w-]{25,}")
_HIDDEN = "[hidden]"
# After their first words, these loggers quote tasks, arguments and values.
_QUOTING = ("asyncio", "py.warnings")
_RECONNECTING = "discord.shard"

_Errors = tuple[type[BaseException], ...]
_Describer = Callable[[BaseException], str]


def _type_name(error: BaseException) -> str:
    return type(error).__name__


class DiscreetFormatter(logging.Formatter):
    """Hides tokens, and the message of any exception that is not `quotable`: a KeyError may quote a card.

    `describe` gives the text that stands for such an exception.
    """

    def __init__(self, token: str, quotable: _Errors = (), describe: _Describer = _type_name) -> None:
        super().__init__()
        self._token = token
        self._quotable: _Errors = (OSError, sqlite3.Error, *quotable)
        self._describe = describe

    def format(self, record: logging.LogRecord) -> str:
        text = f"{self.formatTime(record)} {record.levelname} {record.name}: {self._message(record)}"
        if error := record.exc_info and record.exc_info[1]:
            if record.name == _RECONNECTING:  # routine in an outage
                text += f" ({self._describe(error)})"
            else:
                text = "\n".join([text, *self._trace(error, set())])
        if self._token:
            text = text.replace(self._token, _HIDDEN)
        return _SECRETS.sub(lambda match: (match[1] or "") + _HIDDEN, text)

    def _message(self, record: logging.LogRecord) -> str:
        message = str(self._discreet(record.msg))
        if arguments := record.args:
            try:
                message %= (
                    tuple(map(self._discreet, arguments)) if isinstance(arguments, tuple) else arguments
                )
            except (TypeError, ValueError, KeyError):
                return message  # logging's own complaint would print the arguments
        return re.split(r"[\n(<]", message)[0] if record.name in _QUOTING else message

    def _discreet(self, value: object) -> object:
        if not isinstance(value, BaseException):
            return value
        if isinstance(value, self._quotable):
            return f"{type(value).__qualname__}: {value}"
        return self._describe(value)

    def _trace(self, error: BaseException, seen: set[int]) -> Iterator[str]:
        if id(error) in seen:
            return
        seen.add(id(error))
        if earlier := error.__cause__ or (None if error.__suppress_context__ else error.__context__):
            yield from self._trace(earlier, seen)
        yield "Traceback (most recent call last):"
        yield from (frame.rstrip() for frame in traceback.format_tb(error.__traceback__))
        yield str(self._discreet(error))
        if isinstance(error, BaseExceptionGroup):
            for each in error.exceptions:
                yield from self._trace(each, seen)


def start_logging(token: str, quotable: _Errors = (), describe: _Describer = _type_name) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(DiscreetFormatter(token, quotable, describe))
    logging.basicConfig(level=logging.INFO, handlers=[handler], force=True)
    logging.captureWarnings(True)
    # At DEBUG, discord.py logs payloads and aiosqlite snapshots. No logger's level undoes this.
    logging.disable(logging.DEBUG)
