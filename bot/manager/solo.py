"""What only someone who plays against computers can do: go on to the next deal, and take a turn back."""

import asyncio

from bot.engine.errors import Refusal
from bot.manager.history import recorded_deals
from bot.manager.store import GameManager, Tap
from bot.tables import bookmarks
from bot.tables.sight import Sight
from bot.tables.table import Change, Table, World
from bot.tables.turn import play

_BEGINS_A_TURN = ("draw", "take", "pass")


async def next_deal(manager: GameManager, table_id: int, user_id: int, scores: int, tap: Tap) -> Sight:
    """`scores` is how many the tapped message had, so that an old button skips no later one."""

    def act(table: Table, world: World) -> Change:
        seat = table.seat_of(user_id)
        if not table.open or scores != len(table.scores):
            return Change(table)
        return Change(bookmarks.scores_read(table, seat), redraws=(user_id,))

    return await manager.sight_of(await manager.update(table_id, act, tap), user_id)


async def take_back(
    manager: GameManager,
    table_id: int,
    user_id: int,
    moves: int | None,
    tap: Tap | None,
    number: int | None = None,
) -> Sight:
    """To the start of the person's latest turn in this deal, by default the one that they were last shown.

    `moves` is how many the table had when this was offered.
    """
    seen = await manager.games.load(table_id)
    number = seen.deal(number or seen.deal_shown_to(seen.seat_of(user_id)).number).number
    seen.seat_of(user_id)
    if not seen.against_computers:
        raise Refusal("take-back-not-here")
    transcript, records = (await recorded_deals(manager, seen))[number - 1]
    starts = [
        place for place, record in enumerate(records.values()) if record.own and record.kind in _BEGINS_A_TURN
    ]
    if not starts:
        raise Refusal("nothing-to-take-back")
    place = starts[-1]
    deal = transcript.start
    for _, played in zip(range(place), transcript.replay(), strict=False):
        deal = played.after
        await asyncio.sleep(0)  # a whole deal takes long enough to hold up taps

    def act(table: Table, world: World) -> Change:
        if (
            table.tally.moves != seen.tally.moves
            or moves not in (None, table.tally.moves)
            or not table.against_computers
        ):
            raise Refusal("stale")
        if table.votes.invite:
            raise Refusal("take-back-while-offered")
        return play.take_back(table, deal, len(transcript.moves) - place, world)

    return await manager.sight_of(await manager.update(table_id, act, tap), user_id)
