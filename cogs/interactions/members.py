"""What only Discord knows: who is in a server, who has left it, and whether the bot is in a thread."""

import asyncio
import logging
from collections.abc import Iterable

import aiohttp
import discord

from bot.club.outcomes import Member
from bot.engine.errors import Refusal, Unreadable
from bot.tables.header import seat_for
from cogs import private_api
from cogs.interactions.context import Context
from cogs.sending.retries import UNREACHABLE, is_refusal


def require_here(person: discord.User | discord.Member) -> None:
    """Someone named in an option must be able to see the channel, since that is where they are asked."""
    if not isinstance(person, discord.Member):
        raise Refusal("not-a-member")
    _require_view(person.resolved_permissions)


def picked_partner(ctx: Context) -> int:
    return picked_people(ctx, "own-partner")[0]


def picked_people(ctx: Context, if_a_bot: str = "not-a-person") -> list[int]:
    """Who was picked in a menu of people, checked as someone named in an option is."""
    resolved = ctx.sent.get("resolved", {})
    if not (users := resolved.get("users", {}).values()):
        raise Unreadable("unknown-button")
    for user in users:
        if user.get("bot"):
            raise Refusal(if_a_bot)
        if (member := resolved.get("members", {}).get(user["id"])) is None:
            raise Refusal("not-a-member")
        _require_view(discord.Permissions(int(member["permissions"])) if "permissions" in member else None)
    return [int(user["id"]) for user in users]


def _require_view(permissions: discord.Permissions | None) -> None:
    if permissions is not None and not permissions.view_channel:
        raise Refusal("not-in-channel")


async def member_with_id(ctx: Context, user_id: int) -> Member:
    """Asked of Discord, since a form carries only an id."""
    ctx.give_way()
    try:
        found = await private_api.fetch_member(ctx.interaction.client, ctx.interaction.guild_id or 0, user_id)
    except UNREACHABLE as error:
        raise Refusal("not-a-member" if is_refusal(error) else "discord-silent") from None
    if (user := found["user"]).get("bot"):
        raise Refusal("not-a-person")
    return Member(
        user_id, seat_for(user_id, found.get("nick") or user.get("global_name") or user["username"]).name
    )


async def enter_thread(ctx: Context) -> None:
    """Commands come from private threads that the bot is not in, and where it could not post."""
    thread = ctx.interaction.channel
    if isinstance(thread, discord.Thread) and thread.is_private() and thread.me is None:
        ctx.give_way()
        try:
            await thread.join()  # it also succeeds where the bot has been added already
        except UNREACHABLE as error:
            raise Refusal("private-thread" if is_refusal(error) else "thread-not-entered") from None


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
