"""A failed request: what to log of it, whether a delivery is tried again, and when."""

import re
import ssl
from collections.abc import Iterator
from dataclasses import replace

import aiohttp
import discord

from bot.manager import Delivery
from cogs.private_api import came_as_json, field_errors

UNREACHABLE = (discord.HTTPException, discord.RateLimited, aiohttp.ClientError, OSError)
UNKNOWN_MEMBER, QUARANTINED, DMS_TOO_FAST, _BLOCKED_BY_CLOUDFLARE = 10007, 20026, 40003, 40333
_BAD_TOKEN, _FORBIDDEN, _REQUEST_TIMEOUT, _RATE_LIMITED = 401, 403, 408, 429

LONGEST_WAIT_SECONDS = 120.0
# Discord bans a host that it refuses too often, so these are few and far between.
SECONDS_AFTER_REFUSALS = (600.0, 3600.0, 6 * 3600.0, 24 * 3600.0)
_SECONDS_WHILE_UNREADABLE = _SECONDS_WHILE_QUARANTINED = 3600.0

_MOST_FIELDS = 8
_ADDRESS = re.compile(r"\w+://\S+")  # an interaction's holds its token


class Banned(discord.RateLimited):
    """Discord takes no request from this host for a while, on any route."""


def is_refusal(error: Exception) -> bool:
    """Discord would say the same again. A bad token is no reason to drop a call: the host will mend it."""
    return (
        isinstance(error, discord.HTTPException)
        and 400 <= error.status < 500
        and error.status not in (_BAD_TOKEN, _REQUEST_TIMEOUT, _RATE_LIMITED)
        and error.code not in (QUARANTINED, DMS_TOO_FAST, _BLOCKED_BY_CLOUDFLARE)
        # Discord refuses in JSON. A page is Cloudflare's.
        and (error.status != _FORBIDDEN or came_as_json(error))
    )


def is_discords_trouble(error: Exception) -> bool:
    """Whether Discord, or the way to it, is failing, and not just one route or recipient."""
    if isinstance(error, discord.HTTPException):
        return not is_refusal(error) and error.code not in (QUARANTINED, DMS_TOO_FAST)
    return isinstance(error, Banned | aiohttp.ClientError | OSError)


def in_outage(client: discord.Client, guild_id: int) -> bool:
    """Whether the server is unavailable, or not heard of since the login. Its refusals may then pass."""
    guild = client.get_guild(guild_id)
    return guild.unavailable if guild else not client.is_ready()


def describe(error: BaseException) -> str:
    """One line, without Discord's own text, which can quote the message."""
    name = type(error).__name__
    match error:
        case discord.HTTPException():
            fields = list(_faulty_fields(field_errors(error)))
            listed = ", ".join(fields[:_MOST_FIELDS]) + ("…" if fields[_MOST_FIELDS:] else "")
            return f"HTTP {error.status}, code {error.code}" + (f", at {listed}" if fields else "")
        case discord.RateLimited():
            return f"{name}: HTTP 429, for {error.retry_after:.0f} s"
        case discord.GatewayNotFound(__cause__=discord.HTTPException() as cause):
            return f"{name}: {describe(cause)}"
        case discord.ConnectionClosed():
            return f"gateway {error.code}"
        case aiohttp.ClientResponseError():
            return f"{name}: HTTP {error.status}"
        case aiohttp.ClientConnectorCertificateError():
            return f"{error.host}: {describe(error.certificate_error)}"
        case ssl.SSLCertVerificationError():
            return f"certificate not trusted: {getattr(error, 'verify_message', name)}"
        case OSError(strerror=str(reason)):
            return f"{name}: {_ADDRESS.sub('…', reason)}"
    return name


def _faulty_fields(errors: object, *path: str) -> Iterator[str]:
    """Such as `embeds.0.description (BASE_TYPE_MAX_LENGTH)`."""
    for key, inner in errors.items() if isinstance(errors, dict) else ():
        if key == "_errors":
            codes = " ".join(str(each.get("code", "?")) for each in inner)
            yield f"{'.'.join(path) or 'the body'} ({codes})"
        else:
            yield from _faulty_fields(inner, *path, key)


def after_success(row: Delivery, revision: int) -> Delivery:
    return replace(row, called=revision, due_at=None, failures=0, refusals=0)


def wait_after(failures: int, error: Exception) -> float:
    if isinstance(error, discord.HTTPException) and error.code == QUARANTINED:
        return _SECONDS_WHILE_QUARANTINED
    # The exponent is capped too, since a float overflows after a day and a half of tries.
    wait = min(2.0 ** min(failures, 16), LONGEST_WAIT_SECONDS)
    return max(wait, error.retry_after) if isinstance(error, discord.RateLimited) else wait


def after_failure(row: Delivery, error: Exception, now: float) -> Delivery:
    return replace(row, due_at=now + wait_after(row.failures, error), failures=row.failures + 1)


def after_refusal(row: Delivery, now: float, *, awaited: bool) -> Delivery:
    """The row rests until the next change, unless the game awaits a person who has not been told."""
    again = awaited and row.wanted > row.called and row.refusals < len(SECONDS_AFTER_REFUSALS)
    due_at = now + SECONDS_AFTER_REFUSALS[row.refusals] if again else None
    return replace(row, due_at=due_at, failures=0, refusals=row.refusals + 1)


def while_unreadable(row: Delivery, now: float) -> Delivery:
    """Looking again costs no request, and an upgrade or a repair may have mended the game."""
    return replace(row, due_at=now + _SECONDS_WHILE_UNREADABLE, failures=row.failures + 1)
