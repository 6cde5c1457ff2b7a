"""A player's panel by DM, or a mention in the table's channel if their DMs are closed."""

from dataclasses import replace

import discord

from bot.manager import Delivery, GameManager, people
from bot.render.message import Message
from bot.render.table.channel import mention_message
from bot.render.table.timing_text import invitation
from bot.render.turn.panel import panel
from bot.render.words import Words
from bot.tables.person import Person
from bot.tables.sight import Sight
from cogs.sending.sender import CHANNEL_GONE, DMS_CLOSED, NO_SHARED_SERVER, Post, pictured


class ToPerson:
    def __init__(self, post: Post, manager: GameManager) -> None:
        self._post = post
        self._manager = manager

    async def panel(self, row: Delivery, sight: Sight) -> Delivery:
        person = await people.settings_of(self._manager, row.audience)
        if row.wanted > row.called:
            if sight.reminded and await self._has_left(sight, person):
                return await self._retire(row)
            urgent = sight.acting or sight.closes_at or row.scored < len(sight.sheet)
            return await self._call(row, sight, person, silent=not urgent)
        if row.mention:
            if not sight.acting:
                return await self._retire(row)
            left_behind = sight.place is not None and sight.place.channel_id != row.channel_id
            return await self._call(row, sight, person, silent=False) if left_behind else row
        words = Words.of(person)
        try:
            if edited := await self._post.update(row, panel(words, sight), pictured(words, sight)):
                return replace(edited, live=sight.acting)
        except discord.HTTPException as error:
            if error.code not in CHANNEL_GONE:
                raise
        return await self._call(row, sight, person, silent=True) if sight.acting else row

    async def outsider(self, row: Delivery, sight: Sight) -> Delivery:
        """Someone with no seat: they are offered one, or have no more use for their buttons."""
        if sight.invite is None or sight.invite.user_id != row.audience:
            return await self._retire(row)
        if row.wanted <= row.called:
            return row
        person = await people.settings_of(self._manager, row.audience)
        person = replace(person, locale=person.locale or (sight.place.locale if sight.place else ""))
        return replace(await self._call(row, sight, person, silent=False), live=True)

    async def _has_left(self, sight: Sight, person: Person) -> bool:
        """Discord tells a bot of leavers only with a privileged intent, so it asks when someone is silent."""
        if sight.place is None or sight.view is None or not sight.open:
            return False
        if not await self._post.has_left(sight.place.guild_id, person.user_id):
            return False
        await self._manager.leave(sight.id, person.user_id)
        return True

    async def _call(self, row: Delivery, sight: Sight, person: Person, *, silent: bool) -> Delivery:
        """A new message, in place of the last."""
        words, mention = Words.of(person), False
        message = (
            invitation(words, sight, sight.invite.seat)
            if sight.invite and not sight.view
            else panel(words, sight)
        )
        silent = silent or (person.quiet is not None and person.quiet.covers(self._manager.now()))
        purpose = f"{sight.id} {row.audience} call {row.wanted} after {row.message_id}"
        try:
            channel_id, message_id = await self._send_dm(person, message, purpose, silent=silent)
        except discord.HTTPException as error:
            if error.code not in DMS_CLOSED or sight.place is None:
                raise
            if not sight.open or (error.code == NO_SHARED_SERVER and await self._has_left(sight, person)):
                return await self._retire(row)
            channel_id, mention = sight.place.channel_id, True
            message = mention_message(words, sight, person.user_id, message)
            message_id = await self._post.send(
                channel_id, message, purpose=purpose, silent=silent, ping=person.user_id
            )
        await self._retire(row)
        return replace(
            row,
            channel_id=channel_id,
            message_id=message_id,
            mention=mention,
            live=sight.acting,
            pictured=pictured(words, sight),
            scored=len(sight.sheet),
        )

    async def _send_dm(
        self, person: Person, message: Message, purpose: str, *, silent: bool
    ) -> tuple[int, int]:
        """The ids of the channel and the message. A stored channel that has gone is opened again."""
        if channel_id := person.dm_channel_id:
            try:
                return channel_id, await self._post.send(channel_id, message, purpose=purpose, silent=silent)
            except discord.HTTPException as error:
                if error.code not in CHANNEL_GONE:
                    raise
        channel_id = await self._post.open_dm(person.user_id)
        await people.note_dm_channel(self._manager, person.user_id, channel_id)
        return channel_id, await self._post.send(channel_id, message, purpose=purpose, silent=silent)

    async def _retire(self, row: Delivery) -> Delivery:
        if row.channel_id and row.message_id:
            if row.mention:
                await self._post.delete(row.channel_id, row.message_id)
            elif row.live:
                await self._post.remove_buttons(row.channel_id, row.message_id)
        return replace(row, message_id=None, mention=False, live=False)
