"""Every button and menu, routed by its id, so that they all outlive a restart."""

from collections.abc import Awaitable, Callable

import discord
from discord.ext import commands

from bot.engine.errors import Unreadable
from bot.render.actions import Action
from bot.tables.commands import VERBS, Command
from cogs import playing, seating
from cogs.base import GameCog
from cogs.visit import Visit

_TABLE_ACTIONS: dict[str, Callable[[Visit, int], Awaitable[None]]] = {
    "join": seating.join,
    "leave": seating.leave,
    "start": seating.start,
    "end": seating.end,
    "forget": seating.forget,
    "hand": playing.show_hand,
    "pile": playing.show_pile,
}


class Buttons(GameCog):
    @commands.Cog.listener()
    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type is not discord.InteractionType.component:
            return
        async with self.visit(interaction) as visit:
            action = Action.decode(interaction.custom_id or "")
            values = dict(interaction.data or ()).get("values")
            text = str(values[0]) if isinstance(values, list) and values else action.text
            if action.verb in VERBS:
                await playing.by_tap(visit, action.table_id, Command(action.verb, text), action.stamp)
            elif action.verb in _TABLE_ACTIONS:
                await _TABLE_ACTIONS[action.verb](visit, action.table_id)
            else:
                raise Unreadable("unknown-button")
