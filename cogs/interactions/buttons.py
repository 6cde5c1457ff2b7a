"""Every button, menu and form, routed by its id, so that they all outlive a restart."""

import pkgutil
from importlib import import_module

import discord
from discord.ext import commands

import cogs.interactions
from bot.render import actions
from cogs.commands.base import GameCog
from cogs.interactions.routing import HANDLERS

_ROUTED = (discord.InteractionType.component, discord.InteractionType.modal_submit)

# A handler is registered when its module is imported.
for _module in pkgutil.walk_packages(cogs.interactions.__path__, "cogs.interactions."):
    import_module(_module.name)


class Buttons(GameCog):
    @commands.Cog.listener()
    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type not in _ROUTED:
            return
        async with self.answering(interaction) as ctx:
            action = actions.decode(interaction.custom_id or "", ctx.picked_entry)
            await HANDLERS[type(action)](ctx, action)
