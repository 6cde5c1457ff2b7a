"""The rules that every request to Discord keeps: a pace, silence during a ban, and no long wait.

discord.py paces nothing globally, ignores a ban's Retry-After and sleeps through long limits. Here a wait
of more than a few seconds raises `RateLimited` instead, and the courier puts that work off in the database.
"""

import asyncio
import logging
from time import monotonic
from types import SimpleNamespace
from typing import Any, Self

import aiohttp
import discord
from discord.http import HTTPClient, Ratelimit, Route

from cogs.sending.retries import Banned

log = logging.getLogger(__name__)

_REQUESTS_A_SECOND = 50
_SHORT_WAIT_SECONDS = 5.0  # a channel's messages come in buckets this long
_UNSTATED_BAN_SECONDS = 10
_LONGEST_BAN_SECONDS = 24 * 3600


class Traffic(aiohttp.TraceConfig):
    """Given to the client as its `http_trace`, this sees each request before discord.py sees the reply."""

    _banned_until = 0.0  # on the class, since a ban outlives a client whose login it failed

    def __init__(self) -> None:
        super().__init__()
        self._places = asyncio.Semaphore(_REQUESTS_A_SECOND)
        self.on_request_start.append(self._admit)
        self.on_request_end.append(self._free_place)
        self.on_request_end.append(self._read_reply)
        self.on_request_exception.append(self._free_place)

    async def _admit(
        self, _: aiohttp.ClientSession, request: SimpleNamespace, sent: aiohttp.TraceRequestStartParams
    ) -> None:
        """Answers to interactions carry no token. They have no global limit, and cannot be put off."""
        request.has_place = "Authorization" in sent.headers
        if request.has_place:
            await self._places.acquire()
            if (left := self._banned_until - monotonic()) > 0:
                self._places.release()
                raise Banned(left)

    async def _free_place(self, _: aiohttp.ClientSession, request: SimpleNamespace, __: object) -> None:
        """Count the second from the reply, so that an uneven network cannot bunch requests together."""
        if request.has_place:
            request.has_place = False
            asyncio.get_running_loop().call_later(1, self._places.release)

    async def _read_reply(
        self, _: aiohttp.ClientSession, __: SimpleNamespace, ended: aiohttp.TraceRequestEndParams
    ) -> None:
        reply = ended.response
        if not str(ended.url).startswith(Route.BASE):
            return  # the gateway
        if reply.status >= 500 and ended.method in ("POST", "PATCH") and "Authorization" in ended.headers:
            # discord.py would repeat it for 25 s in one of the courier's slots, and could make two threads.
            raise discord.DiscordServerError(reply, await reply.text(errors="replace"))
        if reply.status != 429:
            return
        if "Via" not in reply.headers or reply.content_type != "application/json":  # from Cloudflare
            stated = reply.headers.get("Retry-After", "").partition(".")[0]
            raise self._ban(int(stated) if stated.isdecimal() else _UNSTATED_BAN_SECONDS)
        limit = await reply.json()
        if limit.get("global"):
            raise self._ban(limit["retry_after"])
        if limit["retry_after"] > _SHORT_WAIT_SECONDS:
            raise discord.RateLimited(limit["retry_after"])

    @classmethod
    def _ban(cls, seconds: float) -> Banned:
        seconds, now = min(seconds, _LONGEST_BAN_SECONDS), monotonic()
        if cls._banned_until <= now:
            log.warning("Discord takes no requests from this host for %.0f s", seconds)
        cls._banned_until = max(cls._banned_until, now + seconds)
        return Banned(seconds)


class _Bucket(Ratelimit):
    """A route's rate limit, which refuses requests while a long bucket is empty.

    discord.py's own sleeps until such a bucket refills, even after a request that succeeded; or, with
    `max_ratelimit_timeout`, it refuses requests that the bucket has room for.
    """

    _empty_until = 0.0

    def update(self, response: aiohttp.ClientResponse, *, use_clock: bool = False) -> None:
        super().update(response, use_clock=use_clock)
        if self.reset_after > _SHORT_WAIT_SECONDS:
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


def limit_waits(http: HTTPClient, request_seconds: float) -> None:
    """Limit one request to so many seconds, and a call with all its queueing and repeats to twice that."""
    # discord.py makes its own session and buckets, and has no option for either.
    aiohttp.client.DEFAULT_TIMEOUT = aiohttp.ClientTimeout(total=request_seconds)  # type: ignore[misc]
    discord.http.Ratelimit = _Bucket  # type: ignore[misc]
    request = http.request

    async def limited(route: Route, **options: Any) -> Any:
        # Cancelling is safe, since `Traffic` keeps discord.py from ever shutting its global lock.
        async with asyncio.timeout(2 * request_seconds):
            return await request(route, **options)

    http.request = limited  # type: ignore[method-assign]
