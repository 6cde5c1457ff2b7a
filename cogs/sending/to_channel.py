"""A table's messages in its channel: each deal's highlights and score, and the table itself."""

from collections.abc import Awaitable, Callable
from dataclasses import replace

import discord

from bot.manager import Delivery, GameManager, history, people
from bot.render import names
from bot.render.catalogue import language_of
from bot.render.table.channel import channel_message, highlight_message, score_message
from bot.render.words import Words
from bot.tables.header import Place, Status
from bot.tables.sight import Sight
from bot.tables.table import Table
from cogs.sending.fallbacks import Form, fitted
from cogs.sending.sender import ARCHIVED, MISSING_PERMISSIONS, Post, pictured


class ToChannel:
    def __init__(self, post: Post, manager: GameManager) -> None:
        self._post = post
        self._manager = manager

    @staticmethod
    def is_lost(refusal: Exception) -> bool:
        """The channel is at fault, and not the message."""
        return isinstance(refusal, discord.HTTPException) and (
            refusal.status in (403, 404) or refusal.code in ARCHIVED
        )

    async def housed(self, table: Table) -> Table:
        """In a thread of its own, if it wants one and can have it."""
        if table.place is None or not table.place.wants_thread:
            return table
        title = names.table_title(Words().plain, table.sight(None))
        return await self._manager.note_thread(table.id, await self._post.make_thread(table.place, title))

    async def score(self, row: Delivery, sight: Sight) -> Delivery:
        if row.scored < len(sight.sheet) and sight.status is Status.PLAYING:
            await self._as_allowed(self._send_score, row, sight)
        return replace(row, scored=len(sight.sheet))

    async def highlights(self, row: Delivery, sight: Sight) -> Delivery:
        untold = sight.posts_highlights and sight.highlights and sight.highlights[-1].number > row.highlighted
        return await self._as_allowed(self._send_highlights, row, sight) if untold and sight.open else row

    async def table(self, row: Delivery, sight: Sight) -> Delivery:
        return await self._as_allowed(self._show_table, row, sight)

    async def _as_allowed(
        self, show: Callable[[Delivery, Sight, Place, Form], Awaitable[Delivery]], row: Delivery, sight: Sight
    ) -> Delivery:
        """In the best form that the channel allows; if that is not known, in full or else in plain text."""
        if (place := sight.place) is None:
            return row
        if form := self._post.best_form(place):
            return await show(row, sight, place, form)
        try:
            return await show(row, sight, place, Form.FULL)
        except discord.HTTPException as error:
            if error.code != MISSING_PERMISSIONS:
                raise
        return await show(row, sight, place, Form.PLAIN)

    async def _send_score(self, row: Delivery, sight: Sight, place: Place, form: Form) -> Delivery:
        ended, _ = await history.deal_sight(self._manager, sight.id, len(sight.sheet))
        message = fitted(
            score_message(await self.words_for(place, form), replace(ended, sheet=sight.sheet)), form
        )
        purpose = f"{sight.id} score {len(sight.sheet)}"
        await self._post.send(place.channel_id, message, purpose=purpose, silent=True)
        return row

    async def _send_highlights(self, row: Delivery, sight: Sight, place: Place, form: Form) -> Delivery:
        untold = [each for each in sight.highlights if each.number > row.highlighted]
        message = highlight_message(await self.words_for(place, form), sight, untold)
        await self._post.send(
            place.channel_id, message, purpose=f"{sight.id} at {untold[-1].number}", silent=True
        )
        return replace(row, highlighted=untold[-1].number)

    async def _show_table(self, row: Delivery, sight: Sight, place: Place, form: Form) -> Delivery:
        words = await self.words_for(place, form)
        message, pictures = fitted(channel_message(words, sight), form), pictured(words, sight)
        if row.wanted <= row.called and (edited := await self._post.update(row, message, pictures)):
            return edited
        if not sight.open and (row.wanted <= row.called or row.refusals):
            return row  # an old result is put right where it stands, or not at all
        purpose = f"{sight.id} table after {row.message_id}"
        silent = sight.status is not Status.LOBBY or row.channel_id == place.channel_id
        message_id = await self._post.send(place.channel_id, message, purpose=purpose, silent=silent)
        if row.channel_id and row.message_id:
            await self._post.delete(row.channel_id, row.message_id)
        return replace(row, channel_id=place.channel_id, message_id=message_id, pictured=pictures)

    async def words_for(self, place: Place, form: Form) -> Words:
        language = language_of(await people.server_language(self._manager, place.guild_id) or place.locale)
        return Words(language, pictures=form is Form.FULL)
