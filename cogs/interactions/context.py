"""One interaction, from arrival to answer: who asks, in which language, and the one error handler."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from dataclasses import replace
from functools import partial
from typing import Any, Protocol, cast

import discord

from bot.engine.errors import Refusal
from bot.manager import LAST_LOADED, GameManager, Tap, people
from bot.manager.large_hands import work_on
from bot.manager.locks import Busy
from bot.manager.table_lookup import Asker, Membership, WhichTable
from bot.render import names
from bot.render.catalogue import language_of
from bot.render.message import Form, Message, last_lines, lines
from bot.render.turn.panel import panel
from bot.render.words import Words
from bot.tables.header import Place, Seat, seat_for
from bot.tables.person import Person
from bot.tables.sight import Sight
from cogs import private_api
from cogs.layout import arguments, has_pictures_of, has_uploads, modal, uploads
from cogs.mentions import mentions_of
from cogs.sending.courier import Courier
from cogs.sending.fallbacks import or_as_text
from cogs.sending.retries import UNKNOWN_MEMBER, UNREACHABLE, describe
from cogs.viewing import Viewer

log = logging.getLogger(__name__)

_PATIENCE_SECONDS = 1.0  # of the three that Discord allows; the rest is for the network
_SLOT_SECONDS = 0.025  # long enough for a tap's own work; whatever takes longer is waiting for something
_QUEUE_SECONDS = 30.0
_OVERDUE_SECONDS = 60.0  # past the limits of the waits for a lock and for the worker
_TABLE_LIST_ROOM = 1500


class Bot(Protocol):
    """What handlers need of the client, which imports them."""

    courier: Courier
    contact: str


class Context:
    def __init__(self, interaction: discord.Interaction, manager: GameManager) -> None:
        self.interaction = interaction
        self.manager = manager
        self.user_id = interaction.user.id
        self.person = Person(self.user_id)
        self.words = Words(language_of(interaction.locale.value))
        self._timers: list[asyncio.TimerHandle] = []  # these run until the answer begins
        self._slots: asyncio.Semaphore | None = None
        self._overdue_notice: asyncio.Task[None] | None = None
        self._deferral: asyncio.Task[object] | None = None
        self._thinking = False  # the person sees a placeholder, which the next reply is to fill

    @classmethod
    @asynccontextmanager
    async def open(cls, interaction: discord.Interaction, manager: GameManager) -> AsyncIterator["Context"]:
        """Whatever the body raises is answered here, privately."""
        ctx = cls(interaction, manager)
        typed = interaction.message is None
        ctx._after(_PATIENCE_SECONDS, lambda: ctx._defer(typed))
        ctx._after(_OVERDUE_SECONDS, ctx._say_overdue)
        try:
            yield ctx
        except Exception as error:
            await ctx._apologise(error)
        finally:
            ctx._stop_waiting()

    async def take_slot(self, slots: asyncio.Semaphore) -> None:
        """Wait for a turn to start. The slot is held only for a moment, whatever the work then waits for."""
        try:
            async with asyncio.timeout(_QUEUE_SECONDS):
                await slots.acquire()
        except TimeoutError:
            log.warning("An interaction was turned away after %.0f s in the queue", _QUEUE_SECONDS)
            raise Busy from None
        self._slots = slots
        self._after(_SLOT_SECONDS, self.give_way)

    @property
    def asker(self) -> Asker:
        channel = self.interaction.channel
        parent_id = channel.parent_id if isinstance(channel, discord.Thread) else None
        return Asker(
            self.user_id,
            self.interaction.guild_id,
            self.interaction.channel_id,
            parent_id,
            manages_server=self.manages_server,
            manages_messages=self.interaction.permissions.manage_messages,
            role_ids=private_api.role_ids(self.interaction.user),
            membership=self._membership,
            views=Viewer(self.interaction.client, self.user_id, self.interaction.user).views,
            fellow=self._fellow,
        )

    async def _fellow(self, user_id: int) -> Asker | None:
        self.give_way()
        if (guild := self.interaction.guild) is None:
            return None
        try:
            member = await Viewer(self.interaction.client, user_id).member_of(guild)
        except UNREACHABLE:
            raise Refusal("discord-silent") from None
        if member is None:
            return None
        manages = member.guild_permissions.manage_guild
        return Asker(user_id, guild.id, manages_server=manages, role_ids=private_api.role_ids(member))

    async def _membership(self, guild_id: int, user_id: int) -> Membership:
        self.give_way()
        try:
            member = await private_api.fetch_member(self.interaction.client, guild_id, user_id)
        except UNREACHABLE as error:
            if isinstance(error, discord.HTTPException) and error.code == UNKNOWN_MEMBER:
                return "gone"
            raise Refusal("discord-silent") from None
        until = discord.utils.parse_time(member.get("communication_disabled_until"))
        return "timed-out" if until and until.timestamp() > self.manager.now() else "member"

    @property
    def tapped_dm(self) -> int | None:
        """The id of the tapped message, if it stands in the person's DM."""
        tapped = self.interaction.message
        return (
            tapped.id if tapped and self.interaction.guild_id is None and not tapped.flags.ephemeral else None
        )

    @property
    def sent(self) -> dict[str, Any]:
        """What came with the tap or the form, as Discord wrote it."""
        return dict(self.interaction.data or ())

    @property
    def picked_entry(self) -> str | None:
        """The value that was picked, if the tap was in a menu of the bot's own entries."""
        sent = self.sent
        is_menu = sent.get("component_type") == discord.ComponentType.select.value
        return str(sent["values"][0]) if is_menu and sent.get("values") else None

    @property
    def bot(self) -> Bot:
        return cast(Bot, self.interaction.client)

    @property
    def tap(self) -> Tap:
        return Tap(self.tapped_dm)

    @property
    def filled_in(self) -> dict[str, str]:
        """What was typed in a form, by each field's key. Ticked boxes are parted by spaces."""
        boxes = (each["component"] for each in self.sent.get("components", ()) if "component" in each)
        return {
            box["custom_id"]: (box.get("value") or " ".join(box.get("values") or ())).strip() for box in boxes
        }

    @property
    def place(self) -> Place | None:
        interaction = self.interaction
        if interaction.guild_id is None or interaction.channel_id is None:
            return None
        locale = interaction.guild_locale.value if interaction.guild_locale else ""
        return Place(interaction.guild_id, interaction.channel_id, locale)

    @property
    def server_name(self) -> str:
        return self.interaction.guild.name if self.interaction.guild else ""

    @property
    def seat(self) -> Seat:
        return seat_for(self.user_id, self.interaction.user.display_name, self.person.quiet)

    @property
    def manages_server(self) -> bool:
        return self.interaction.permissions.administrator or self.interaction.permissions.manage_guild

    def check_permissions(self, *also: str) -> None:
        """A channel can take away what the invite gave."""
        in_thread = isinstance(self.interaction.channel, discord.Thread)
        sending = "send_messages_in_threads" if in_thread else "send_messages"
        needed = dict.fromkeys(("view_channel", sending, "embed_links", "attach_files", *also))
        missing = [name for name in needed if not getattr(self.interaction.app_permissions, name)]
        if missing and self.place:
            named = (self.words(f"permission-{name.replace('_', '-')}") for name in missing)
            raise Refusal("missing-permissions", needed=list(named))

    async def load_person(self) -> None:
        self.person = await people.greet(self.manager, self.user_id, self.interaction.locale.value)
        can_attach = self.interaction.guild_id is None or self.interaction.app_permissions.attach_files
        self.words = replace(Words.of(self.person), pictures=can_attach)

    async def remember_person(self) -> None:
        await people.remember(self.manager, self.user_id, self.interaction.locale.value)

    async def panel(self, sight: Sight, note: str = "") -> Message:
        return await work_on(sight, partial(panel, self.words, sight, note))

    async def say(self, message_id: str, /, **fields: str | int) -> None:
        await self.reply(Message(self.words(message_id, **fields)))

    async def reply(self, message: Message) -> None:
        """A new message that only this person sees."""
        await or_as_text(self._reply, self._usable_here(message), self.words)

    def _usable_here(self, message: Message) -> Message:
        return message if self.interaction.guild_id else message.without_server_menus()

    async def _reply(self, message: Message) -> None:
        files = await self._uploads(message, thinking=True)
        given = arguments(message, mentions_of(self.interaction.client))
        if not await self._deferred():
            await self.interaction.response.send_message(**given, ephemeral=True)
        elif self._thinking:
            await self.interaction.edit_original_response(**given, attachments=files)
            self._thinking = False
        else:
            await self.interaction.followup.send(**given, files=files, ephemeral=True)

    async def ask(self, form: Form) -> None:
        """Discord opens a form only as the first response."""
        if await self._deferred():
            raise Refusal("form-too-late")
        await self.interaction.response.send_modal(modal(form))

    async def redraw(self, message: Message, *, same_pictures: bool = False) -> None:
        """In place of the tapped message, unless others could read that one."""
        tapped = self.interaction.message
        if tapped is None or not (tapped.flags.ephemeral or self.interaction.guild_id is None):
            await self.reply(message)
        else:
            replacing = partial(self._replace, tapped, same_pictures=same_pictures)
            await or_as_text(replacing, self._usable_here(message), self.words)

    async def _replace(self, tapped: discord.Message, message: Message, *, same_pictures: bool) -> None:
        # Since it was sent, the reader may have changed to or from text only.
        keep = same_pictures and has_pictures_of(message, tapped)
        shown = await self._edit(message, keep_pictures=keep)
        if keep and shown and not has_pictures_of(message, shown):
            log.info(
                "Game %s: an answer came back without its pictures, so they are uploaded again",
                LAST_LOADED.get(),
            )
            await self._edit(message, keep_pictures=False)

    async def _edit(self, message: Message, *, keep_pictures: bool) -> discord.Message | None:
        """The tapped message as it then stands, if Discord says."""
        given = arguments(message, mentions_of(self.interaction.client))
        if not keep_pictures:
            given["attachments"] = await self._uploads(message, thinking=False)
        if await self._deferred():
            return await self.interaction.edit_original_response(**given)
        response = await self.interaction.response.edit_message(**given)
        return response.resource if response and isinstance(response.resource, discord.Message) else None

    async def _uploads(self, message: Message, *, thinking: bool) -> list[discord.File]:
        """An upload counts against the three seconds, so an acknowledgement goes first.

        It is on its way while the pictures are drawn.
        """
        if has_uploads(message):
            self._defer(thinking)
        return await uploads(message)

    def _defer(self, thinking: bool) -> None:
        response = self.interaction.response
        if not self._deferral and not response.is_done():
            self._thinking = thinking
            self._deferral = asyncio.create_task(response.defer(ephemeral=True, thinking=thinking))

    def give_way(self) -> None:
        """Let the next interaction be started."""
        if self._slots:
            self._slots.release()
            self._slots = None

    def _after(self, seconds: float, callback: Callable[[], None]) -> None:
        self._timers.append(asyncio.get_running_loop().call_later(seconds, callback))

    def _stop_waiting(self) -> None:
        self.give_way()
        while self._timers:
            self._timers.pop().cancel()

    def _say_overdue(self) -> None:
        """The work goes on, since a write cannot be called back, and its answer follows if it ends."""
        log.warning("An interaction has had no answer for %.0f s", _OVERDUE_SECONDS)
        self._overdue_notice = asyncio.create_task(self._try_to_reply(self.words("reply-overdue")))

    async def _deferred(self) -> bool:
        self._stop_waiting()
        if self._overdue_notice and self._overdue_notice is not asyncio.current_task():
            await self._overdue_notice
        if self._deferral:
            await self._deferral
        return self.interaction.response.is_done()

    async def _apologise(self, error: Exception) -> None:
        if isinstance(error, UNREACHABLE):
            _log_lost_answer(error)
            if not self.interaction.response.is_done():
                return
            text = self.words("reply-failed")  # once acknowledged, Discord itself reports no failure
        elif isinstance(error, WhichTable):
            titles = [f"- {names.title(self.words, each.id, each.name, each.game)}" for each in error.tables]
            text = lines(self.words.refusal(error), last_lines(titles, _TABLE_LIST_ROOM))
        elif isinstance(error, Refusal):
            text = self.words.refusal(error)
        else:
            log.error("Game %s: an interaction failed", LAST_LOADED.get(), exc_info=error)
            text = self.words("reply-failed")
        await self._try_to_reply(text)

    async def _try_to_reply(self, text: str) -> None:
        try:
            await self.reply(Message(text))
        except UNREACHABLE as failure:
            _log_lost_answer(failure)


def _log_lost_answer(error: Exception) -> None:
    log.warning("Game %s: an answer did not reach Discord: %s", LAST_LOADED.get(), describe(error))
