"""The rules that every request to Discord keeps: a pace, silence during a ban, and no long wait.

discord.py paces nothing globally, ignores a ban's Retry-After and sleeps through long limits. Here a wait
of more than a few seconds raises `RateLimited` instead, and the courier puts that work off in the database.
"""

import asyncio
import logging
from time import monotonic
from types import SimpleNamespace

import aiohttp
import discord

from cogs.private_api import SHORT_WAIT_SECONDS, is_api_address
from cogs.sending.retries import Banned

log = logging.getLogger(__name__)

_REQUESTS_A_SECOND = 50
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
        if not is_api_address(str(ended.url)):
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
        if limit["retry_after"] > SHORT_WAIT_SECONDS:
            raise discord.RateLimited(limit["retry_after"])

    @classmethod
    def _ban(cls, seconds: float) -> Banned:
        seconds, now = min(seconds, _LONGEST_BAN_SECONDS), monotonic()
        if cls._banned_until <= now:
            log.warning("Discord takes no requests from this host for %.0f s", seconds)
        cls._banned_until = max(cls._banned_until, now + seconds)
        return Banned(seconds)
