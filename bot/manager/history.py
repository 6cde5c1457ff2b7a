"""Looking back: a deal's public events, a whole game for the referee, and a server's results."""

import json
from contextlib import suppress
from dataclasses import replace

from bot.engine.errors import Refusal
from bot.engine.events import Scored
from bot.engine.notation.position import read_position
from bot.engine.replay import Transcript
from bot.engine.state import Deal
from bot.manager.store import GameManager
from bot.manager.table_lookup import Asker
from bot.tables.listings import Listing, PlayerRecord, SoloRecord
from bot.tables.log import Record
from bot.tables.sight import Sight
from bot.tables.table import Table

_LEADERS_CHECKED = 200  # each hundred costs a request of the gateway's


async def deal_sight(
    manager: GameManager, table_id: int, number: int | None, unread_by: int | None = None
) -> tuple[Sight, int]:
    """The public sight with the events of one deal, by default the latest; and that deal's number.

    With `unread_by`, the events are only those that this player has not read.
    """
    table = await manager.games.load(table_id)
    number = table.deal_shown_to(None).number if number is None else number
    table.require_unsealed()
    starts = [0, *(await manager.games.deal_starts(table_id))[1:], table.tally.logged]
    if not 1 <= number < len(starts):
        raise Refusal("no-such-deal", count=len(starts) - 1)
    read = 0 if unread_by is None else table.bookmark(table.seat_of(unread_by)).recaps.get(number, 0)
    if table.rules.at_once:
        events = await manager.games.events_of_deal(table_id, number, read, table.tally.logged)
    else:
        events = await manager.games.events(table_id, max(read, starts[number - 1]), starts[number])
    if events and isinstance(last := events[-1], Scored) and last.showdown is None:
        events = (*events[:-1], await _replayed_ending(manager, table, number, last))
    return table.sight(None, events), number


async def _replayed_ending(manager: GameManager, table: Table, number: int, stored: Scored) -> Scored:
    """For a deal that was scored before final tables were stored. Its score stays the stored one."""
    with suppress(Refusal):
        for transcript in (await transcripts(manager, table))[number - 1 : number]:
            for played in transcript.replay():
                if isinstance(last := played.events[-1], Scored):
                    return replace(stored, showdown=last.showdown)
    return stored


async def export(manager: GameManager, table_id: int) -> bytes:
    """A line for each deal. It holds every hand, so only a game that is over can be had."""
    table = await manager.games.load(table_id)
    table.require_unsealed()
    if table.open or not table.deals:
        raise Refusal("export-unfinished")
    deals = [deal.as_request() for deal in await transcripts(manager, table)]
    if table.result.assisted:
        deals[-1]["assisted"] = True
    if table.result.playing_out:
        deals[-1]["played_out"] = table.result.closed_by or "agreed"
    return "".join(json.dumps(deal) + "\n" for deal in deals).encode()


async def transcripts(manager: GameManager, table: Table) -> list[Transcript]:
    """Every deal so far, under the table's own rules. They hold every hand."""
    return [transcript for transcript, _ in await recorded_deals(manager, table)]


async def recorded_deals(manager: GameManager, table: Table) -> list[tuple[Transcript, dict[int, Record]]]:
    """Each deal's transcript, and its moves by their numbers in the whole game."""
    starts, moves, current, count = list[Deal](), list[dict[int, Record]](), 0, 0
    for record in await manager.games.records(table.id):
        if record.kind == "deal":
            current = len(starts) + 1
            starts.append(replace(read_position(json.loads(record.text)), rules=table.rules, number=current))
            moves.append({})
        elif record.kind == "on-deal":
            current = int(record.text)
        elif record.kind == "take-back":
            for _ in range(int(record.text)):
                moves[current - 1].popitem()
            count += 1
        else:
            moves[current - 1][count] = record
            count += 1
    return [
        (_transcript(start, list(made.values())), made) for start, made in zip(starts, moves, strict=True)
    ]


def _transcript(start: Deal, records: list[Record]) -> Transcript:
    by_computer = tuple(place for place, record in enumerate(records) if record.by_computer)
    return Transcript(start, tuple(record.text for record in records), by_computer)


async def open_deal(
    manager: GameManager, table_id: int, asker: Asker, number: int | None
) -> tuple[Sight, int]:
    """`deal_sight`, for someone who may look."""
    await _require_access(manager, table_id, asker)
    return await deal_sight(manager, table_id, number)


async def scores(manager: GameManager, table_id: int, asker: Asker) -> Sight:
    """The public sight, for someone who may look back at the game."""
    await _require_access(manager, table_id, asker)
    (sight := await manager.glance(table_id)).require_unsealed()
    return sight


async def export_for(manager: GameManager, table_id: int, asker: Asker) -> bytes:
    await _require_access(manager, table_id, asker)
    return await export(manager, table_id)


async def past_tables(manager: GameManager, asker: Asker, matching: str, most: int) -> list[Listing]:
    """The latest games with `matching` in their title: `most`, and one more to show that there are more."""
    tables = await manager.games.played(asker.user_id, asker.guild_id, asker.channel_id, named=matching)
    wanted = matching.casefold()
    found = [each for each in tables if wanted in f"{each.name or each.game} #{each.id}".casefold()]
    # A number that is typed in full comes first, however old its game.
    return sorted(found, key=lambda each: str(each.id) != wanted.rpartition("#")[2])[: most + 1]


async def records_of(
    manager: GameManager, asker: Asker, user_id: int
) -> tuple[list[PlayerRecord], list[SoloRecord]]:
    """In this server; and against the computer, which only the person themselves is shown."""
    if own := user_id == asker.user_id:
        here = await manager.results.of_person(asker.guild_id, user_id) if asker.guild_id else []
    else:
        here = await manager.results.of_person(_server_of(asker), user_id)
    return here, await manager.results.against_computers(user_id) if own else []


async def leaders(manager: GameManager, asker: Asker) -> list[PlayerRecord]:
    """The server's rated players in every game, the best first, without those who have left it."""
    rows = await manager.results.leaders(guild_id := _server_of(asker))
    gone = await manager.departed(guild_id, (row.user_id for row in rows[:_LEADERS_CHECKED]))
    return [row for row in rows if row.user_id not in gone]


async def _require_access(manager: GameManager, table_id: int, asker: Asker) -> None:
    """A game is open to its players, and to anyone in its channel."""
    if not await manager.games.is_shown(table_id, asker.user_id, asker.guild_id, asker.channel_id):
        raise Refusal("no-such-table", text=str(table_id))


def _server_of(asker: Asker) -> int:
    if asker.guild_id is None:
        raise Refusal("servers-only")
    return asker.guild_id
