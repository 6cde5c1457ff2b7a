"""Every button and menu, routed by its id, so that they all outlive a restart."""

from collections.abc import Awaitable, Callable
from functools import partial

import discord
from discord.ext import commands

from bot.engine.errors import Unreadable
from bot.render.actions import Action
from bot.tables.commands import VERBS, Command
from cogs import playing, seating
from cogs.base import GameCog
from cogs.record_commands import send_export, turn_page
from cogs.visit import Visit

_TABLE_ACTIONS: dict[str, Callable[[Visit, int], Awaitable[None]]] = {
    "join": seating.join,
    "leave": seating.leave,
    "start": seating.start,
    "end": seating.end,
    "quit": seating.quit_table,
    "one-deal": partial(seating.set_deals, 1),
    "full-game": partial(seating.set_deals, None),
    "rematch": seating.rematch,
    "stand-in": seating.vote_for_stand_in,
    "accept": seating.accept,
    "decline": seating.decline,
    "export": send_export,
    "forget": seating.forget,
    "hand": playing.show_hand,
    "hint": playing.show_hint,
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
            elif action.verb == "hinted":
                await playing.play_hint(visit, action.table_id, action.stamp)
            elif action.verb == "history":
                await turn_page(visit, action.table_id, text)
            else:
                raise Unreadable("unknown-button")
