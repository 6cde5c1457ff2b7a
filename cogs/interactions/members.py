"""What only Discord knows: who is in a server, and whether the bot is in a private thread."""

import discord

from bot.engine.errors import Refusal, Unreadable
from cogs.interactions.context import UNREACHABLE, Visit
from cogs.sending.retries import is_refusal

_UNKNOWN_MEMBER = 10007


async def is_member(visit: Visit, guild_id: int, user_id: int) -> bool:
    visit.give_way()
    try:
        await visit.interaction.client.http.get_member(guild_id, user_id)
    except UNREACHABLE as error:
        if isinstance(error, discord.HTTPException) and error.code == _UNKNOWN_MEMBER:
            return False
        raise Refusal("discord-silent") from None
    return True


def require_here(person: discord.User | discord.Member) -> None:
    """Someone named in an option must be able to see the channel, since that is where they are asked."""
    if not isinstance(person, discord.Member):
        raise Refusal("not-a-member")
    _require_view(person.resolved_permissions)


def picked_partner(visit: Visit) -> int:
    return picked_people(visit, "own-partner")[0]


def picked_people(visit: Visit, if_a_bot: str = "not-a-person") -> list[int]:
    """Who was picked in a menu of people, checked as someone named in an option is."""
    resolved = visit.sent.get("resolved", {})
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


async def enter_thread(visit: Visit) -> None:
    """Commands come from private threads that the bot is not in, and where it could not post."""
    thread = visit.interaction.channel
    if isinstance(thread, discord.Thread) and thread.is_private() and thread.me is None:
        visit.give_way()
        try:
            await thread.join()  # it also succeeds where the bot has been added already
        except UNREACHABLE as error:
            raise Refusal("private-thread" if is_refusal(error) else "thread-not-entered") from None
