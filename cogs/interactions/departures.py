"""Who has left a server. Discord tells only bots with a privileged intent, so this one asks."""

import asyncio
import logging
from collections.abc import Iterable

import aiohttp
import discord

log = logging.getLogger(__name__)

_IDS_A_REQUEST = 100
_WAIT_SECONDS = 3.0


async def departed(guild: discord.Guild | None, user_ids: Iterable[int]) -> set[int]:
    """Those of these people who are no longer members. If Discord does not say, nobody is."""
    ids = list(dict.fromkeys(user_ids))
    if guild is None or guild.unavailable:
        return set()
    present: set[int] = set()
    try:
        async with asyncio.timeout(_WAIT_SECONDS):
            for start in range(0, len(ids), _IDS_A_REQUEST):
                some = ids[start : start + _IDS_A_REQUEST]
                found = await guild.query_members(user_ids=some, limit=_IDS_A_REQUEST, cache=False)
                present |= {member.id for member in found}
    except (OSError, RuntimeError, aiohttp.ClientError):  # a time-out, or no gateway just now
        log.info("Discord did not say who is still in a server")
        return set()
    return set(ids) - present
