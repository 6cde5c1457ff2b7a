"""**Play Canasta**, under Apps on a member."""

import discord
from discord import app_commands

from bot.engine.errors import Refusal
from bot.tables.guests import Guests
from cogs.commands.base import catalogued
from cogs.interactions import home_actions, members
from cogs.interactions.admission import Admission


def play_with_command(admission: Admission) -> app_commands.ContextMenu:
    async def play_with(interaction: discord.Interaction, person: discord.Member) -> None:
        async with admission.admit(interaction) as ctx:
            if person.bot:
                raise Refusal("not-a-person")
            members.require_here(person)
            await home_actions.open_form_with(ctx, Guests(() if person.id == ctx.user_id else (person.id,)))

    return app_commands.ContextMenu(
        name=catalogued("command-play-with"),
        callback=play_with,
        allowed_contexts=app_commands.AppCommandContext(guild=True),
    )
