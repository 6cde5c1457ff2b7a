"""What a player can do between turns: plan, talk, nudge, and go on to the next table that waits."""

from contextlib import suppress

from bot.engine.cards import Card
from bot.engine.errors import Refusal
from bot.engine.notation import read_card
from bot.engine.plan import Plan
from bot.manager import playing
from bot.manager.store import GameManager, Tap
from bot.manager.table_lookup import Asker
from bot.tables import nudging, talk
from bot.tables.concerns.remarks import Reaction
from bot.tables.listings import Listing
from bot.tables.sight import Sight
from bot.tables.table import Table
from bot.tables.timing.pace import HOUR
from bot.tables.turn import plans

_HOURS_A_CALL_COVERS = 6  # until the first reminder


async def sight_for_plan(
    manager: GameManager, table_id: int, user_id: int, deal: int | None = None, tap: Tap | None = None
) -> Sight:
    """What the person sees of the deal that they could plan for; or a refusal."""
    table = await manager.games.load(table_id)
    number = plans.plannable(table, table.seat_of(user_id), deal).number
    return await playing.look(manager, table_id, user_id, number, tap)


async def card_to_plan(manager: GameManager, table_id: int, user_id: int, typed: str) -> tuple[Sight, Card]:
    """Read a card as a plan would, and set nothing."""
    sight = await sight_for_plan(manager, table_id, user_id)
    assert sight.view
    return sight, read_card(typed, Plan.begin(sight.view))


async def set_plan(
    manager: GameManager, table_id: int, user_id: int, typed: str | None, deal: int | None, tap: Tap | None
) -> Sight:
    table = await manager.update(table_id, lambda table, _: plans.set_plan(table, user_id, typed, deal), tap)
    return await manager.sight_of(table, user_id)


async def nudge(manager: GameManager, table_id: int, user_id: int) -> Sight:
    """The sight is of the deal whose player was nudged."""
    table = await manager.update(
        table_id, lambda table, world: nudging.nudge_as_player(table, user_id, world)
    )
    return table.sight(None, deal=nudging.longest_wait(table, but_for=user_id))


async def say(
    manager: GameManager, table_id: int, user_id: int, typed: str, reaction: Reaction | None, tap: Tap | None
) -> Sight:
    if not (await manager.sight(table_id, user_id)).setup.talk_on:  # its club may have turned that off
        raise Refusal("talk-off")
    table = await manager.update(
        table_id, lambda table, world: talk.say(table, user_id, world.now, typed, reaction), tap
    )
    return await manager.sight_of(table, user_id)


async def switch_talk(manager: GameManager, table_id: int, asker: Asker, *, on: bool) -> Table:
    return await manager.update(
        table_id,
        lambda table, _: talk.switch(table, asker.user_id, on=on, moderator=asker.moderates(table.place)),
    )


async def sights_of(manager: GameManager, user_id: int) -> list[tuple[Listing, Sight | None]]:
    """Each of the person's open tables, with what anyone may see of it unless it cannot be read."""
    found: list[tuple[Listing, Sight | None]] = []
    for listing in await manager.tables_of(user_id):
        try:
            found.append((listing, await manager.glance(listing.id)))
        except Refusal:
            found.append((listing, None))
    return found


async def tables_to_talk_at(manager: GameManager, user_id: int) -> list[Sight]:
    ended = await manager.games.ended_since(user_id, manager.now() - talk.SECONDS_AFTER_THE_GAME)
    sights = []
    for listing in (*await manager.tables_of(user_id), *ended):
        with suppress(Refusal):
            sights.append(await manager.sight(listing.id))
    return [sight for sight in sights if sight.place and sight.has_company and sight.setup.talk_on]


async def next_turn(manager: GameManager, user_id: int) -> Sight:
    """At the table that has waited longest for this person."""
    if not (waits := await _waits_for(manager, user_id)):
        raise Refusal("nothing-waits")
    sight = await manager.sight(table_id := min(waits)[1], user_id)
    return await playing.look(manager, table_id, user_id, next(iter(sight.inbox.waiting), None))


async def is_called_already(manager: GameManager, sight: Sight, user_id: int) -> bool:
    """Whether a table with other people has lately called this one to a turn, which will lead them here."""
    lately, this_wait = manager.now() - _HOURS_A_CALL_COVERS * HOUR, (sight.waiting_since, sight.id)
    for since, table_id in await _waits_for(manager, user_id) if sight.setup.pace != "live" else ():
        earlier = since > lately and (since, table_id) < this_wait and table_id != sight.id
        if earlier and (await manager.glance(table_id)).has_company:
            return True
    return False


async def _waits_for(manager: GameManager, user_id: int) -> list[tuple[float, int]]:
    """Since when each table has waited for the person, and its id."""
    waits = []
    for table_id in await manager.games.waiting_for(user_id):
        with suppress(Refusal):
            table = await manager.games.load(table_id)
            if not table.setup.lesson:
                waits += [(deal.wait.since, table_id) for deal in table.turns_of(table.seat_of(user_id))]
    return waits
