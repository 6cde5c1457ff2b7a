"""Making a table: the same whether by command or by the form."""

import logging
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field, replace

import discord

from bot.engine.errors import Refusal
from bot.engine.rules import Rules
from bot.manager.locks import TimedLock
from bot.render import names
from bot.render.table.lobby_text import level_line
from bot.tables.header import Level, Place
from bot.tables.lobby import table_name
from bot.tables.table import Table
from bot.tables.timing.pace import PaceName
from cogs.interactions import members, table_actions
from cogs.interactions.context import UNREACHABLE, Visit
from cogs.sending.retries import describe
from cogs.sending.sender import A_WEEK_IN_MINUTES

log = logging.getLogger(__name__)

_MOST_REMEMBERED = 256


async def make_table(
    visit: Visit,
    rules: Rules,
    *,
    level: Level,
    pace: PaceName,
    name: str = "",
    hints: bool | None = None,
    thread: bool = False,
    solo: bool = False,
) -> Table:
    """A `solo` game is played in the DM, wherever it was asked for."""
    place = None if solo else visit.place
    if place:
        visit.check_permissions()
        await members.enter_thread(visit)
    await visit.remember_person()
    if thread:
        place = await _own_thread(visit, table_name(name) or visit.words(f"game-{rules.game}"))
    return await visit.manager.create(
        visit.seat, place, rules, level=level, name=name, pace=pace, hints=hints
    )


async def make_lesson(visit: Visit, game: str) -> Table:
    return await visit.manager.learn(visit.seat, game, visit.words("lesson-name"))


async def tell_made(visit: Visit, table: Table) -> None:
    if table.place and table.place.parent_id:
        title = names.table_title(visit.words, table.sight(None))
        await visit.say("reply-created-thread", table=title, thread=f"<#{table.place.channel_id}>")
    elif table.place:
        await table_actions.tell(visit, "reply-created", table)
    else:
        await table_actions.tell(visit, "reply-solo", table, level_line(visit.words, table))


@dataclass(slots=True)
class _Made:
    lock: TimedLock = field(default_factory=lambda: TimedLock("new table"))
    table: Table | None = None


class OncePerMessage:
    """The answer takes a form's buttons away, but a second tap can be on its way by then."""

    def __init__(self) -> None:
        self._made: dict[tuple[int, int], _Made] = {}  # by person and tapped message

    async def make(self, visit: Visit, making: Callable[[], Awaitable[Table]]) -> Table:
        """The table that this message has made already, or else a new one."""
        tapped = visit.interaction.message or visit.interaction
        made = self._made.setdefault((visit.user_id, tapped.id), _Made())
        if len(self._made) > _MOST_REMEMBERED:
            del self._made[next(iter(self._made))]
        async with made.lock:
            made.table = made.table or await making()
            return made.table


async def _own_thread(visit: Visit, name: str) -> Place:
    channel, place = visit.interaction.channel, visit.place
    if place is None or not isinstance(channel, discord.TextChannel) or channel.is_news():
        raise Refusal("no-thread-here")
    visit.check_permissions("create_public_threads", "send_messages_in_threads")
    await visit.manager.check_room(visit.user_id, place)
    visit.give_way()
    try:
        made = await channel.create_thread(
            name=name, type=discord.ChannelType.public_thread, auto_archive_duration=A_WEEK_IN_MINUTES
        )
    except UNREACHABLE as error:
        log.warning("A thread could not be made: %s", describe(error))
        raise Refusal("thread-failed") from None
    return replace(place, channel_id=made.id, parent_id=place.channel_id)
