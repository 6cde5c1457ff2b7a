"""A game's past: a deal's public events, and the whole game for the referee."""

import json

from bot.engine.errors import Refusal
from bot.manager.core import GameManager
from bot.tables.sight import Sight


async def deal_sight(manager: GameManager, table_id: int, number: int | None) -> tuple[Sight, int]:
    """The public sight with the events of one deal, by default the latest; and that deal's number."""
    table = await manager.games.load(table_id)
    if table.game is None:
        raise Refusal(f"table-{table.status}")
    starts = [0, *(await manager.games.deal_starts(table_id))[1:], table.logged]
    deals = len(starts) - 1
    number = deals if number is None else number
    if not 1 <= number <= deals:
        raise Refusal("no-such-deal", count=deals)
    return table.sight(None, await manager.games.events(table_id, starts[number - 1], starts[number])), number


async def export(manager: GameManager, table_id: int) -> bytes:
    """A line for each deal. It holds every hand, so only a game that is over can be had."""
    table = await manager.games.load(table_id)
    if table.open or table.game is None:
        raise Refusal("export-unfinished")
    deals: list[tuple[object, list[str]]] = []
    for kind, text in await manager.games.records(table_id):
        if kind == "deal":
            deals.append((json.loads(text), []))
        else:
            deals[-1][1].append(text)
    return "".join(json.dumps({"position": start, "moves": moves}) + "\n" for start, moves in deals).encode()
