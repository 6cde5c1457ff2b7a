"""The Discord client, and the registration of its commands."""

import hashlib
import json
import logging

import discord
from discord import app_commands
from discord.ext import commands

from bot.manager import GameManager
from cogs.commands.absence import AbsenceCommands
from cogs.commands.base import CatalogueTranslator, catalogued
from cogs.commands.club import ClubCommands, DailyCommand, LeagueCommands
from cogs.commands.moves import MoveCommands
from cogs.commands.personal import PersonalCommands
from cogs.commands.play_with import play_with_command
from cogs.commands.records import RecordCommands
from cogs.commands.tables import TableCommands
from cogs.greetings import Greeter
from cogs.handlers import Handlers
from cogs.interactions.admission import Admission
from cogs.interactions.buttons import Buttons
from cogs.interactions.members import departed
from cogs.mentions import Mentions
from cogs.private_api import BotWithHandlers, limit_waits
from cogs.sending.courier import Courier
from cogs.sending.retries import UNREACHABLE, describe
from cogs.sending.sender import Sender
from cogs.sending.traffic import Traffic

log = logging.getLogger(__name__)

REQUEST_SECONDS = 20.0

PERMISSIONS = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    embed_links=True,
    attach_files=True,
    read_message_history=True,
)


class CanastaCommands(
    TableCommands,
    AbsenceCommands,
    RecordCommands,
    PersonalCommands,
    commands.GroupCog,
    group_name=catalogued("command-canasta"),
    group_description=catalogued("command-canasta.about"),
):
    """`/canasta`: Discord has one group of a name, so its commands are gathered here."""


class _Tree(app_commands.CommandTree["CanastaBot"]):
    async def interaction_check(self, interaction: discord.Interaction["CanastaBot"], /) -> bool:
        return self.client.handlers.may_begin()


class CanastaBot(BotWithHandlers):
    def __init__(self, manager: GameManager, contact: str = "") -> None:
        super().__init__(
            command_prefix=commands.when_mentioned,
            help_command=None,
            tree_cls=_Tree,
            intents=discord.Intents(guilds=True, dm_messages=True),
            max_messages=None,
            http_trace=Traffic(),
            allowed_mentions=discord.AllowedMentions.none(),
            allowed_contexts=app_commands.AppCommandContext(guild=True, dm_channel=True),
            allowed_installs=app_commands.AppInstallationType(guild=True),
        )
        limit_waits(self, REQUEST_SECONDS)
        self.manager = manager
        manager.departed = lambda guild_id, user_ids: departed(self.get_guild(guild_id), user_ids)
        self.contact = contact  # how players reach the host
        self.mentions = Mentions()
        self.handlers = Handlers()
        self.courier = Courier(self, manager)
        self._greeter = Greeter(Sender(self, manager.outbox), self.courier.dms, manager)
        self._connected_shards: set[int] = set()

    @property
    def online(self) -> bool:
        """Every shard is connected to the gateway now."""
        return len(self._connected_shards) == self.shard_count

    @property
    def invite_link(self) -> str:
        return discord.utils.oauth_url(self.application_id or 0, permissions=PERMISSIONS)

    async def setup_hook(self) -> None:
        admission = Admission(self.manager, self.courier.dms.note_visit)
        for cog in (CanastaCommands, MoveCommands, ClubCommands, LeagueCommands, DailyCommand, Buttons):
            await self.add_cog(cog(admission))
        self.tree.add_command(play_with_command(admission))
        await self._register_commands()
        await self.courier.host.address(self.application or await self.application_info())

    async def close(self) -> None:
        """Handlers end first, since they need the connection, and the database that is closed next."""
        await self.handlers.finish()
        await super().close()

    async def on_shard_connect(self, shard_id: int) -> None:
        self._connected_shards.add(shard_id)
        await self.courier.try_again()

    async def on_shard_resumed(self, shard_id: int) -> None:
        await self.on_shard_connect(shard_id)

    async def on_shard_disconnect(self, shard_id: int) -> None:
        self._connected_shards.discard(shard_id)

    async def on_message(self, message: discord.Message, /) -> None:
        await self._greeter.answer(message)

    async def on_guild_join(self, guild: discord.Guild) -> None:
        await self.courier.try_again(guild.id)
        await self._greeter.greet(guild)

    async def on_guild_available(self, guild: discord.Guild) -> None:
        await self.courier.try_again(guild.id)

    async def _register_commands(self) -> None:
        """Only when they have changed, since Discord limits how often it may be done."""
        translator = CatalogueTranslator()
        await self.tree.set_translator(translator)
        payload = [
            await command.get_translated_payload(self.tree, translator)
            for command in self.tree.get_commands()
        ]
        digest = hashlib.sha256(json.dumps([self.application_id, payload]).encode()).hexdigest()
        if await self.manager.outbox.registered_commands() != digest:
            try:
                synced = await self.tree.sync()
            except UNREACHABLE as error:
                # A field's path starts with the number of its command.
                numbered = ", ".join(f"{number} /{each['name']}" for number, each in enumerate(payload))
                log.error(
                    "The slash commands were not registered: %s. They are %s", describe(error), numbered
                )
                raise
            await self._note_ids(digest, synced)
            await self.manager.outbox.note_registered_commands(digest)
            log.info("Registered the slash commands")
        self.mentions = Mentions(payload, await self._command_ids(digest))

    async def _command_ids(self, digest: str) -> dict[str, int]:
        """An earlier release kept none, so then Discord is asked. The bot can do without them."""
        if ids := await self.manager.outbox.command_ids(digest):
            return ids
        try:
            return await self._note_ids(digest, await self.tree.fetch_commands())
        except UNREACHABLE as error:
            log.warning("Commands named in text cannot be tapped until a restart: %s", describe(error))
            return {}

    async def _note_ids(self, digest: str, registered: list[app_commands.AppCommand]) -> dict[str, int]:
        ids = {each.name: each.id for each in registered}
        await self.manager.outbox.note_command_ids(digest, ids)
        return ids
