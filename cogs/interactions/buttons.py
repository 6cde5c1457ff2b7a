"""Every button, menu and form, routed by its id, so that they all outlive a restart."""

from collections.abc import Awaitable, Callable
from functools import partial

import discord
from discord.ext import commands

from bot.engine.errors import Unreadable
from bot.tables.turn.commands import Command, is_verb
from cogs.commands.base import GameCog
from cogs.commands.records import send_export, show_leaders, show_other_history, turn_page
from cogs.interactions import personal_actions, table_actions, turn_actions, waiting_actions
from cogs.interactions.admission import Admission
from cogs.interactions.club import correction_actions, daily_actions, league_actions, organiser
from cogs.interactions.context import Context
from cogs.interactions.home_actions import home_verbs

_TABLE_ACTIONS: dict[str, Callable[[Context, int], Awaitable[None]]] = {
    "join": table_actions.join,
    "partner": table_actions.join_with_picked,
    "leave": table_actions.leave,
    "leave-lobby": table_actions.leave_lobby,
    "ready": table_actions.say_ready,
    "ask-end": table_actions.ask_to_end,
    "end": table_actions.end,
    "play-on": table_actions.play_on,
    "close-lobby": table_actions.close_lobby,
    "force-end": table_actions.close_by_force,
    "withdraw": table_actions.withdraw,
    "quit": table_actions.quit_table,
    "one-deal": partial(table_actions.set_deals, 1),
    "full-game": partial(table_actions.set_deals, None),
    "rematch": table_actions.rematch,
    "next-level": partial(table_actions.rematch, harder=True),
    "accept": table_actions.accept,
    "decline": table_actions.decline,
    "export": send_export,
    "forget": table_actions.forget,
    **turn_actions.BUTTONS,
}
_WITH_TEXT: dict[str, Callable[[Context, int, str], Awaitable[None]]] = {
    "start": table_actions.ask_to_start,
    "stand-in": table_actions.vote_for_stand_in,
    "seat-stand-in": table_actions.seat_stand_in,
    "history": turn_page,
    **turn_actions.BUTTONS_WITH_TEXT,
    **waiting_actions.BUTTONS,
}
_WITH_NO_TABLE: dict[str, Callable[[Context], Awaitable[None]]] = {
    "privacy": personal_actions.show_privacy,
    "ask-forget": personal_actions.ask_to_forget,
    "cancel": personal_actions.cancel,
    "next-table": waiting_actions.next_table,
    "home-settings": personal_actions.show_settings,
    "ask-hours": personal_actions.ask_for_hours,
    "set-hours": personal_actions.set_hours,
}
_ROUTED = (discord.InteractionType.component, discord.InteractionType.modal_submit)


class Buttons(GameCog):
    def __init__(self, admission: Admission) -> None:
        super().__init__(admission)
        self._with_text_and_no_table = home_verbs() | {
            **daily_actions.VERBS,
            **league_actions.VERBS,
            **organiser.VERBS,
            **correction_actions.VERBS,
            "leaders": show_leaders,
            "history-of": show_other_history,
            "set-language": personal_actions.set_language,
            "set-text-only": personal_actions.set_text_only,
            "hear-talk": personal_actions.hear_talk,
        }

    @commands.Cog.listener()
    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type not in _ROUTED:
            return
        async with self.answering(interaction) as ctx:
            action, values = ctx.action, ctx.sent.get("values")
            text = str(values[0]) if isinstance(values, list) and values else action.text
            if is_verb(action.verb):
                await turn_actions.by_tap(ctx, action.table_id, Command(action.verb, text), action.stamp)
            elif action.verb in _TABLE_ACTIONS:
                await _TABLE_ACTIONS[action.verb](ctx, action.table_id)
            elif action.verb == "hinted":
                await turn_actions.play_hint(ctx, action.table_id, action.stamp)
            elif action.verb in _WITH_TEXT:
                await _WITH_TEXT[action.verb](ctx, action.table_id, text)
            elif action.verb in _WITH_NO_TABLE:
                await _WITH_NO_TABLE[action.verb](ctx)
            elif action.verb in self._with_text_and_no_table:
                await self._with_text_and_no_table[action.verb](ctx, text)
            else:
                raise Unreadable("unknown-button")
