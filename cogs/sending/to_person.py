"""A player's panel by DM, or a mention in the table's channel if it cannot be sent."""

import logging
from contextlib import suppress
from dataclasses import replace
from functools import partial

import discord

from bot.engine.events import Scored
from bot.engine.view import Phase
from bot.manager import Delivery, GameManager, history, people, seating, waiting
from bot.manager.dm_gate import DmsHeld
from bot.manager.large_hands import work_on
from bot.render import names
from bot.render.message import Message
from bot.render.table.channel import mention_message, score_message
from bot.render.table.lobby_text import hold_call
from bot.render.table.timing_text import invitation
from bot.render.table.votes import news_line, vote_notice
from bot.render.turn.panel import panel
from bot.render.words import Words
from bot.tables.header import Status
from bot.tables.person import Person
from bot.tables.sight import Inbox, Sight
from cogs.sending import retries
from cogs.sending.dms import Dms
from cogs.sending.fallbacks import or_as_text
from cogs.sending.sender import CHANNEL_GONE, NO_SHARED_SERVER, Sender, pictured, tidying

log = logging.getLogger(__name__)


class ToPerson:
    def __init__(self, sender: Sender, dms: Dms, manager: GameManager) -> None:
        self._dms = dms
        self._sender = sender
        self._manager = manager

    async def ending(self, row: Delivery, sight: Sight) -> Delivery:
        """The end of a deal, as a message of its own that stays. A match has one for each of its deals.

        Elsewhere only the latest is sent, before the next hand, and only one of those two is loud.
        """
        if row.scored >= len(sight.scores):
            return row
        if sight.rules.at_once:
            await self._send_ending(row, sight, sight.scored_numbers[row.scored], silent=True)
            row = replace(row, scored=row.scored + 1)
            # A turn must not be left above it.
            return await self._retire(row) if row.live and not row.mention and sight.inbox.waiting else row
        if sight.status is not Status.PLAYING or row.wanted <= row.called:
            return row
        if not (row.mention or sight.inbox.score_waits) and any(
            isinstance(each, Scored) for each in sight.events
        ):
            with suppress(DmsHeld):  # it must not keep the call waiting, and the channel has the score too
                await self._send_ending(row, sight, len(sight.scores), silent=sight.acting)
        return replace(row, scored=len(sight.scores))

    async def _send_ending(self, row: Delivery, sight: Sight, number: int, *, silent: bool) -> None:
        person = await people.settings_of(self._manager, row.audience)
        ended, _ = await history.deal_sight(self._manager, sight.id, number, unread_by=row.audience)
        message = score_message(Words.of(person), replace(ended, inbox=Inbox(reader=row.audience)), number)
        purpose, is_awaited = f"{sight.id} {row.audience} score {number}", bool(sight.inbox.waiting)
        try:
            await self._dms.send(
                person, message, purpose, silent=silent or self._is_quiet(person), urgent=is_awaited
            )
        except DmsHeld:
            if not is_awaited:
                raise
        except discord.HTTPException as error:
            if not retries.is_refusal(error):
                raise  # with DMs closed, their panel says how it ended and leads to the rest

    async def old_mention(self, row: Delivery, sight: Sight) -> Delivery:
        """A mention goes once it has been answered, even if the DM that follows it must wait."""
        return await self._retire(row) if row.mention and not _is_awaited(sight) else row

    async def panel(self, row: Delivery, sight: Sight) -> Delivery:
        person = await people.settings_of(self._manager, row.audience)
        if row.wanted > row.called:
            if sight.turn.reminded and await self._has_left(sight, person):
                return await self._retire(row)
            urgent = (
                sight.acting
                or sight.clocks.closes_at
                or sight.status is Status.FINISHED
                or (row.scored < len(sight.scores) and not sight.open)
                or _wants_an_answer(sight)
            )
            is_plain_turn = sight.acting and not _is_about_going_out(sight) and not _wants_an_answer(sight)
            if is_plain_turn and not (sight.turn.reminded or sight.inbox.news or sight.clocks.closes_at):
                urgent = not await waiting.is_called_already(self._manager, sight, person.user_id)
            looking = sight.is_being_played_alone(self._manager.now())
            return await self._call(row, sight, person, silent=looking or not urgent)
        if row.mention:
            left_behind = sight.place is not None and sight.place.channel_id != row.channel_id
            return await self._call(row, sight, person, silent=False) if left_behind else row
        words = Words.of(person)
        try:
            message = await work_on(sight, partial(panel, words, sight))
            update = partial(self._sender.update, row, pictures=pictured(words, sight))
            if edited := await or_as_text(update, message, words):
                return replace(edited, live=_will_go_stale(sight))
        except discord.HTTPException as error:
            if error.code not in CHANNEL_GONE:
                raise
        return await self._call(row, sight, person, silent=True) if sight.inbox.waiting else row

    async def outsider(self, row: Delivery, sight: Sight) -> Delivery:
        """Someone with no seat: they can have one, have lost theirs, or need their buttons no more."""
        asked = row.audience in sight.asked
        if not asked and sight.inbox.news != "seat-taken":
            return await self._dismiss(row, sight)
        if row.wanted <= row.called:
            return row
        person = await people.settings_of(self._manager, row.audience)
        person = replace(person, locale=person.locale or (sight.place.locale if sight.place else ""))
        words = Words.of(person)
        if not asked:
            return await self._send(row, sight, person, Message(news_line(words, sight)), silent=False)
        if sight.votes.invite:
            message = invitation(words, sight, sight.votes.invite.seat)
        else:
            message = hold_call(words, sight, row.audience)
        # Only someone who has just played here has asked for DMs. Anyone else is asked in the channel.
        by_dm = row.audience in sight.lobby.awaited and not sight.lobby.arranged
        return await self._send(row, sight, person, message, silent=False, by_dm=by_dm)

    def _is_quiet(self, person: Person) -> bool:
        return person.quiet is not None and person.quiet.covers(self._manager.now())

    async def _has_left(self, sight: Sight, person: Person) -> bool:
        """Discord tells a bot of leavers only with a privileged intent, so it asks when someone is silent."""
        if sight.place is None or person.user_id not in sight.people or not sight.open:
            return False
        if not await self._sender.has_left(sight.place.guild_id, person.user_id):
            return False
        await seating.unseat_departed(self._manager, sight.id, person.user_id)
        return True

    async def _call(self, row: Delivery, sight: Sight, person: Person, *, silent: bool) -> Delivery:
        message = await work_on(sight, partial(panel, Words.of(person), sight))
        return await self._send(row, sight, person, message, silent=silent)

    async def _send(
        self,
        row: Delivery,
        sight: Sight,
        person: Person,
        message: Message,
        *,
        silent: bool,
        by_dm: bool = True,
    ) -> Delivery:
        """A new message, in place of the last."""
        words, sent = Words.of(person), None
        silent = silent or self._is_quiet(person)
        purpose = f"{sight.id} {row.audience} call {row.wanted} after {row.message_id}"
        urgent = _is_awaited(sight) or bool(sight.clocks.closes_at) or person.user_id in sight.asked
        try:
            if by_dm:
                sent = await self._dms.send(person, message, purpose, silent=silent, urgent=urgent)
        except DmsHeld:
            if sight.place is None or not urgent:
                raise  # the rest wait for their DM, or a whole evening would be mentioned at once
        except discord.HTTPException as error:
            if sight.place is None or not retries.is_refusal(error):
                raise
            log.info("Game %s: a DM was refused: %s", sight.id, retries.describe(error))
            if not sight.open or (error.code == NO_SHARED_SERVER and await self._has_left(sight, person)):
                return await self._retire(row)
        mention = sent is None
        if sent is None:
            if sight.place is None:
                return row
            if by_dm:
                message = mention_message(words, sight, person.user_id, message)
            else:
                message = replace(message, content=f"<@{person.user_id}> {message.content}")
            channel_id = sight.place.channel_id
            sent = (
                channel_id,
                await self._sender.send(
                    channel_id, message, purpose=purpose, silent=silent, ping=person.user_id
                ),
            )
        await self._retire(row)
        return replace(
            row,
            channel_id=sent[0],
            message_id=sent[1],
            mention=mention,
            live=_will_go_stale(sight),
            pictured=pictured(words, sight),
            scored=len(sight.scores),
        )

    async def _dismiss(self, row: Delivery, sight: Sight) -> Delivery:
        """Replace the last DM of someone who has no seat now. It may hold the answer to their own tap."""
        if row.channel_id and row.message_id and row.live and not row.mention:
            words = Words.of(await people.settings_of(self._manager, row.audience))
            message = Message(words("news-no-seat", table=names.table_title(words, sight)))
            with tidying():
                await self._sender.edit(row.channel_id, row.message_id, message)
            row = replace(row, live=False)
        return await self._retire(row)

    async def _retire(self, row: Delivery) -> Delivery:
        """Delete the row's message if it would go on stating what is no longer so."""
        if row.channel_id and row.message_id and (row.mention or row.live):
            await self._sender.delete(row.channel_id, row.message_id)
        return replace(row, message_id=None, mention=False, live=False)


def _is_awaited(sight: Sight) -> bool:
    return bool(sight.inbox.waiting) or _wants_an_answer(sight)


def _is_about_going_out(sight: Sight) -> bool:
    return sight.board.turn.phase is Phase.ASKED or sight.board.turn.barred


def _wants_an_answer(sight: Sight) -> bool:
    if sight.status is Status.LOBBY:
        return sight.reader in sight.lobby.unready or sight.posting.channel_lost or _must_decide(sight)
    return sight.open and bool(vote_notice(Words(), sight))


def _must_decide(sight: Sight) -> bool:
    is_full = sight.free_seats == sight.lobby.computers
    return sight.reader == sight.setup.maker_id and (is_full or sight.lobby.undecided > 0)


def _will_go_stale(sight: Sight) -> bool:
    waiting = sight.view is not None and not sight.inbox.waiting and not sight.has_passing_matters
    return sight.open and not waiting
