"""Every button, menu and form, routed by its id, so that they all outlive a restart."""

import pkgutil
from importlib import import_module

import discord
from discord.ext import commands

import cogs.interactions
from bot.render import actions
from cogs.commands.base import GameCog
from cogs.interactions.club import correction_actions, daily_actions, league_actions, organiser
from cogs.interactions.routing import HANDLERS

_ROUTED = (discord.InteractionType.component, discord.InteractionType.modal_submit)
_LEGACY = daily_actions.VERBS | league_actions.VERBS | organiser.VERBS | correction_actions.VERBS

# A handler is registered when its module is imported.
for _module in pkgutil.walk_packages(cogs.interactions.__path__, "cogs.interactions."):
    import_module(_module.name)


class Buttons(GameCog):
    @commands.Cog.listener()
    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type not in _ROUTED:
            return
        async with self.answering(interaction) as ctx:
            custom_id = interaction.custom_id or ""
            if custom_id.count(":") >= 4 and (legacy := _LEGACY.get(custom_id.split(":")[2])):
                await legacy(ctx, str((ctx.sent.get("values") or [ctx.action.text])[0]))
            else:
                action = actions.decode(custom_id, ctx.picked_entry)
                await HANDLERS[type(action)](ctx, action)
