"""Which table a command means: the one named, else the nearest, else the one that is waiting."""

from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Literal

from bot.engine.errors import Refusal
from bot.manager.store import GameManager
from bot.storage.games import UnreadableTable
from bot.tables.header import Header, Place, Status
from bot.tables.listings import Listing
from bot.tables.talk import SECONDS_AFTER_THE_GAME

Membership = Literal["member", "timed-out", "gone"]


async def _anyone(guild_id: int, user_id: int) -> Membership:
    return "member"


async def _nobody(user_id: int) -> None:
    return None


async def _nowhere(place: Place) -> bool:
    return False


@dataclass(frozen=True, slots=True)
class Asker:
    """Who sent a command or a tap, from where, and with which permissions there."""

    user_id: int
    guild_id: int | None = None
    channel_id: int | None = None
    parent_id: int | None = None  # the channel that a thread belongs to
    manages_server: bool = False
    manages_messages: bool = False  # in this channel
    role_ids: tuple[int, ...] = ()
    # By a server's id and a person's. Only the front end can find out.
    membership: Callable[[int, int], Awaitable[Membership]] = field(default=_anyone, compare=False)
    views: Callable[[Place], Awaitable[bool]] = field(default=_nowhere, compare=False)  # likewise
    # Another member of the asker's server, by their id, with their permissions and roles.
    fellow: Callable[[int], Awaitable["Asker | None"]] = field(default=_nobody, compare=False)

    async def can_see(self, place: Place | None) -> bool:
        """Whether it is in plain sight, or in another channel that the asker could open."""
        return place is not None and (self.sees(place) or await self.views(place))

    async def is_member(self, guild_id: int, user_id: int) -> bool:
        return await self.membership(guild_id, user_id) != "gone"

    async def require_member_of(self, guild_id: int) -> None:
        """One who may take part there now. A command from a server proves it; one from a DM does not."""
        membership = "member" if self.guild_id == guild_id else await self.membership(guild_id, self.user_id)
        if membership != "member":
            raise Refusal("left-that-server" if membership == "gone" else "timed-out-there")

    def is_at(self, channel_id: int | None, parent_id: int | None) -> bool:
        """Whether a table in this channel, or in this public thread of a channel, is in plain sight."""
        here = {self.channel_id, self.parent_id} - {None}
        return self.guild_id is not None and (channel_id in here or parent_id in here)

    def sees(self, place: Place | None) -> bool:
        return place is not None and self.is_at(place.channel_id, place.parent_id)

    def require_moderator(self, table: Header) -> None:
        if not self.moderates(table.place):
            raise Refusal("moderators-only")

    def moderates(self, place: Place | None) -> bool:
        """Permissions come with a command, so they hold for its channel only."""
        if place is None or place.guild_id != self.guild_id:
            return False
        return self.manages_server or (self.manages_messages and self.sees(place))

    def require_authority_at(self, table: Header) -> None:
        """Refuse all but the table's players and its moderators."""
        if not self.moderates(table.place):
            table.seat_of(self.user_id)


class WhichTable(Refusal):
    def __init__(self, tables: Sequence[Listing]) -> None:
        super().__init__("which-table")
        self.tables = tables


async def own_table(
    manager: GameManager,
    asker: Asker,
    named: str | None,
    prefer: Status = Status.PLAYING,
    *,
    guess: bool = True,
) -> int:
    """One of the tables that the asker sits at. With `guess`, one that waits for them goes first."""
    tables = await _or_a_lesson(manager, asker, named, await manager.games.of_person(asker.user_id))
    return _choose(tables, asker, named, _has_status(prefer), *[_waits_for(asker)] * guess)


async def table_to_talk_at(manager: GameManager, asker: Asker, named: str | None) -> int:
    """One of the asker's tables, which may have just ended. An open one goes first."""
    playing = await manager.games.of_person(asker.user_id)
    since = manager.now() - SECONDS_AFTER_THE_GAME
    ended = [each for each in await manager.games.ended_since(asker.user_id, since) if each.guild_id]
    if not (playing or ended):
        raise Refusal("no-table")
    return _choose([*playing, *ended], asker, named, playing.__contains__, _has_status(Status.PLAYING))


async def _or_a_lesson(
    manager: GameManager, asker: Asker, named: str | None, tables: list[Listing]
) -> list[Listing]:
    """A lesson that was set aside is meant if it is named, or if there is no other table."""
    if named:
        tables = [*tables, *await manager.games.lessons_set_aside(asker.user_id)]
    if not (tables := tables or (await manager.games.lessons_set_aside(asker.user_id))[:1]):
        raise Refusal("no-table")
    return tables


async def any_table(manager: GameManager, asker: Asker, named: str | None, *, guess: bool = True) -> int:
    """One of the asker's tables, or one shown here. What cannot be undone must not `guess`."""
    own = await manager.games.of_person(asker.user_id)
    tables = list(dict.fromkeys([*own, *await tables_here(manager, asker)]))
    tables = await _or_a_lesson(manager, asker, named, tables)
    guesses = (_has_status(Status.PLAYING), _waits_for(asker)) if guess else ()
    return _choose(tables, asker, named, own.__contains__, *guesses)


async def sure_table(
    manager: GameManager, asker: Asker, named: str | None, *, seated: bool = False
) -> Listing:
    """For what cannot be undone: the one table that is named, or here, or that there is. Else it asks."""
    own = await manager.games.of_person(asker.user_id)
    if not (tables := own if seated else list(dict.fromkeys([*own, *await tables_here(manager, asker)]))):
        raise Refusal("no-table")
    if named and named.strip():
        tables = _called(tables, named)
    else:
        tables = [table for table in tables if asker.is_at(table.channel_id, table.parent_id)] or tables
    if len(tables) > 1:
        raise WhichTable(tables)
    return tables[0]


async def lobbies_here(manager: GameManager, asker: Asker) -> list[Listing]:
    return list(filter(_has_status(Status.LOBBY), await tables_here(manager, asker)))


async def lobby_here(manager: GameManager, asker: Asker, named: str | None, partner_id: int | None) -> int:
    if not (lobbies := await lobbies_here(manager, asker)):
        raise Refusal("no-lobby")
    own = await manager.games.of_person(asker.user_id)
    partners = await manager.games.of_person(partner_id) if partner_id else []
    return _choose(lobbies, asker, named, partners.__contains__, lambda table: table not in own)


async def past_table(manager: GameManager, asker: Asker, named: str | None) -> int:
    """A game under way or over; of several that could be meant, the latest whose cards are not sealed."""
    tables = await manager.games.played(asker.user_id, asker.guild_id, asker.channel_id, named=named or "")
    if not tables:
        raise Refusal("no-history")
    own = await manager.games.of_person(asker.user_id)
    while tables:
        try:
            table_id = _choose(tables, asker, named, own.__contains__)
        except WhichTable as several:
            table_id = several.tables[0].id
        if not await _is_sealed(manager, table_id):
            return table_id
        tables = [each for each in (_called(tables, named) if named else tables) if each.id != table_id]
    raise Refusal("sealed")


async def _is_sealed(manager: GameManager, table_id: int) -> bool:
    with suppress(UnreadableTable):
        return (await manager.games.load(table_id)).sealed
    return False


async def table_to_bring(manager: GameManager, asker: Asker, named: str | None) -> int:
    own = [table for table in await manager.games.of_person(asker.user_id) if table.guild_id]
    others = await manager.games.of_guild(asker.guild_id) if asker.manages_server and asker.guild_id else []
    if not (tables := list(dict.fromkeys([*own, *others]))):
        raise Refusal("no-table")
    anywhere = Asker(asker.user_id)
    return _choose(tables, anywhere, named, lambda table: table.guild_id == asker.guild_id, own.__contains__)


async def tables_here(manager: GameManager, asker: Asker) -> list[Listing]:
    """Only this channel's, since the asker may not be allowed to see the server's other channels."""
    tables = await manager.games.of_guild(asker.guild_id) if asker.guild_id else []
    return [table for table in tables if asker.is_at(table.channel_id, table.parent_id)]


def _has_status(status: Status) -> Callable[[Listing], bool]:
    return lambda table: table.status == status


def _waits_for(asker: Asker) -> Callable[[Listing], bool]:
    return lambda table: asker.user_id in table.actor_ids


def _called(tables: list[Listing], named: str) -> list[Listing]:
    """Autocomplete sends the number; a phone may send the title that it showed, and a person the name."""
    typed = " ".join(named.casefold().split())
    label, _, number = (part.strip() for part in typed.rpartition("#"))

    def has_title(table: Listing) -> bool:
        # A table with no name is called after its game, which begins alike in every language.
        fits = label == table.name.casefold() if table.name else label[:4] == table.game[:4]
        return str(table.id) == number and (fits or not label)

    titled = list(filter(has_title, tables))
    by_name = [table for table in tables if table.name.casefold() == typed]
    if not (found := titled if typed.isdigit() and titled else list(dict.fromkeys(titled + by_name))):
        raise Refusal("no-such-table", text=named)
    return found


def _choose(
    tables: list[Listing], asker: Asker, named: str | None, *preferences: Callable[[Listing], bool]
) -> int:
    if named and named.strip():
        tables = _called(tables, named)
    nearness: list[Callable[[Listing], bool]] = [
        lambda table: table.channel_id == asker.channel_id,
        lambda table: asker.is_at(table.channel_id, table.parent_id),
        lambda table: table.guild_id == asker.guild_id,
    ]
    for prefers in (*(nearness if asker.guild_id else ()), *preferences):
        tables = list(filter(prefers, tables)) or tables
    if len(tables) > 1:
        raise WhichTable(tables)
    return tables[0].id
