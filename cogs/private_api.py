"""Every use of what discord.py and aiohttp keep private, and every patch of them, each with its reason.

A new release of either may change these without notice. `tests/cogs/test_private_api.py` then fails.
"""

import asyncio
from time import monotonic
from typing import Any, Self

import aiohttp
import discord
from discord.ext import commands
from discord.http import Ratelimit, Route

from cogs.handlers import Handlers

SHORT_WAIT_SECONDS = 5.0  # a channel's messages come in buckets this long

# The bot has no voice, so the libraries for it are not missing. Only these flags silence the warnings.
discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False


class BotWithHandlers(commands.AutoShardedBot):
    """Tells `handlers` of each task that runs an event. discord.py has no hook that sees them all."""

    handlers: Handlers

    async def _run_event(self, *args: Any, **kwargs: Any) -> None:
        if self.handlers.may_begin():
            await super()._run_event(*args, **kwargs)


class Upload(discord.File):
    """A file whose buffer is freed as soon as it has been sent."""

    def close(self) -> None:
        """discord.py leaves the buffer referring to itself, which would keep sent pictures in memory."""
        super().close()
        del self.fp.close


def role_ids(user: discord.User | discord.Member) -> tuple[int, ...]:
    """A member's roles as the interaction gave them. `Member.roles` leaves out any that the cache lacks."""
    return tuple(user._roles) if isinstance(user, discord.Member) else ()


def came_as_json(error: discord.HTTPException) -> bool:
    """Whether the reply's body was JSON. discord.py keeps no other sign of that."""
    return hasattr(error, "_errors")


def field_errors(error: discord.HTTPException) -> object:
    """Discord's tree of faulty fields, if it sent one. `error.text` mixes them with quotes of the message."""
    return error._errors if came_as_json(error) else None


def is_api_address(url: str) -> bool:
    """Whether it is the HTTP API's, and not the gateway's. discord.py has no public name for that address."""
    return url.startswith(Route.BASE)


async def fetch_member(client: discord.Client, guild_id: int, user_id: int) -> Any:
    """Discord's JSON for a member. `Guild.fetch_member` needs the server in the cache."""
    return await client.http.get_member(guild_id, user_id)


async def open_dm(client: discord.Client, user_id: int) -> int:
    """The channel's id. `create_dm` would answer from its cache, even with a channel that has gone."""
    return int((await client.http.start_private_message(user_id))["id"])


async def start_thread(client: discord.Client, channel_id: int, name: str, archive_minutes: Any) -> Any:
    """Discord's JSON for a new public thread. `create_thread` needs the channel in the cache."""
    return await client.http.start_thread_without_message(
        channel_id,
        name=name,
        type=discord.ChannelType.public_thread.value,
        auto_archive_duration=archive_minutes,
    )


async def active_threads(client: discord.Client, guild_id: int) -> Any:
    """Discord's JSON for a server's open threads. `Guild.active_threads` needs the server in the cache."""
    return await client.http.get_active_threads(guild_id)


class _Bucket(Ratelimit):
    """A route's rate limit, which refuses requests while a long bucket is empty.

    discord.py's own sleeps until such a bucket refills, even after a request that succeeded; or, with
    `max_ratelimit_timeout`, it refuses requests that the bucket has room for.
    """

    _empty_until = 0.0

    def update(self, response: aiohttp.ClientResponse, *, use_clock: bool = False) -> None:
        super().update(response, use_clock=use_clock)
        if self.reset_after > SHORT_WAIT_SECONDS:
            if response.headers["X-Ratelimit-Remaining"] == "0":
                self._empty_until = monotonic() + self.reset_after
            self.reset_after, self.expires = 0.0, None

    async def __aenter__(self) -> Self:
        await self.acquire()
        if (left := self._empty_until - monotonic()) > 0:
            error = discord.RateLimited(left)
            await self.__aexit__(type(error), error, None)  # type: ignore[arg-type]
            raise error
        return self


def limit_waits(client: discord.Client, request_seconds: float) -> None:
    """Limit one request to so many seconds, and a call with all its queueing and repeats to twice that."""
    # discord.py makes its own session and buckets, and has no option for either.
    aiohttp.client.DEFAULT_TIMEOUT = aiohttp.ClientTimeout(total=request_seconds)  # type: ignore[misc]
    discord.http.Ratelimit = _Bucket  # type: ignore[misc]
    request = client.http.request

    async def limited(route: Route, **options: Any) -> Any:
        # Cancelling is safe, since `Traffic` keeps discord.py from ever shutting its global lock.
        async with asyncio.timeout(2 * request_seconds):
            return await request(route, **options)

    client.http.request = limited  # type: ignore[method-assign]
