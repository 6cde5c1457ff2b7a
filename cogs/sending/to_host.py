"""One DM to the application's owner for each trouble that needs them."""

import logging

import discord

from bot.manager import GameManager, people
from bot.manager.alerts import Trouble
from bot.manager.dm_gate import DmsHeld
from bot.render.message import Message, paragraphs
from bot.render.words import Words, shorten
from bot.tables.timing.pace import HOUR, MINUTE
from cogs.sending import retries
from cogs.sending.dms import Dms
from cogs.sending.sender import CHANNEL_GONE, Sender

log = logging.getLogger(__name__)

_CAUSE_ROOM = 500


class ToHost:
    def __init__(self, sender: Sender, dms: Dms, manager: GameManager) -> None:
        self._sender, self._dms, self._manager = sender, dms, manager
        self._alerts = manager.outbox.alerts
        self._owner_id: int | None = None  # known from the login on
        self._channel_id: int | None = None
        self._next_try_at = 0.0

    async def address(self, application: discord.AppInfo) -> None:
        """The `owner` of a team's application is no person, so the team's own owner is taken."""
        self._owner_id = application.team.owner_id if application.team else application.owner.id
        if self._owner_id:
            self._channel_id = await self._manager.outbox.host_channel(self._owner_id)

    async def tell(self) -> None:
        """Send what the host has not been told. What cannot be sent now is tried at a later call."""
        now = self._manager.now()
        if self._owner_id and now >= self._next_try_at:
            try:
                await self._tell(self._owner_id)
            except DmsHeld as held:
                self._next_try_at = held.until
            except retries.UNREACHABLE as error:
                log.warning("A DM to the bot's owner will be tried again: %s", retries.describe(error))
                if isinstance(error, discord.HTTPException) and error.code in CHANNEL_GONE:
                    self._channel_id = None
                self._next_try_at = now + (MINUTE if retries.is_discords_trouble(error) else HOUR)
        await self._alerts.save()

    async def _tell(self, owner_id: int) -> None:
        if self._channel_id is None:  # ahead of any trouble, since none can be opened under quarantine
            self._channel_id = await self._dms.open(owner_id)
            await self._manager.outbox.note_host_channel(owner_id, self._channel_id)
        for trouble, cause in self._alerts.untold().items():
            words = Words.of(await people.settings_of(self._manager, owner_id))
            # Past the gate, since its pause may be the very thing to tell of.
            await self._sender.send(
                self._channel_id, _message(words, trouble, cause), purpose=f"alert {trouble}", silent=False
            )
            self._alerts.note_told(trouble)


def _message(words: Words, trouble: Trouble, cause: str) -> Message:
    said = words("alert-cause", cause=words.quote(shorten(cause, _CAUSE_ROOM))) if cause else ""
    return Message(
        paragraphs(words("alert-heading"), words("alert", trouble=trouble), said, words("alert-once"))
    )
