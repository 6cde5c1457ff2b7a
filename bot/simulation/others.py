"""What the demo's people do while the visitor is somebody else."""

from collections.abc import Sequence
from contextlib import suppress

from bot.club.season import Season
from bot.computer import choose
from bot.engine.errors import Refusal
from bot.manager import GameManager, playing, seating
from bot.manager.club import league
from bot.manager.coaching import command_for
from bot.manager.table_lookup import Asker
from bot.tables.header import Seat, Status
from bot.tables.table import Table


async def take_turn(manager: GameManager, table_id: int, user_id: int) -> bool:
    """Play one of the turns that wait for this person, as `normal` would. False if there is none."""
    table = await manager.games.load(table_id)
    if not (turns := table.turns_of(table.seat_of(user_id))):
        return False
    number, moved = turns[0].number, False
    sight = await playing.look(manager, table_id, user_id, number)
    while sight.acting and sight.deal_number == number and sight.view:
        sight = await playing.command(manager, table_id, user_id, command_for(choose(sight.view, "normal")))
        moved = True
    return moved


async def play(manager: GameManager, guild_id: int, others: Sequence[Seat]) -> bool:
    """One step at each of the server's tables. False if nobody had anything to do."""
    tables = [await manager.games.load(each.id) for each in await manager.games.of_guild(guild_id)]
    return any([await _step(manager, table, others) for table in tables])


async def _step(manager: GameManager, table: Table, others: Sequence[Seat]) -> bool:
    """A seat taken, or a turn."""
    for seat in others:
        with suppress(Refusal):  # such as a seat that is held for someone else
            if table.status is Status.LOBBY:
                await seating.take_seat(manager, table.id, seat)
                return True
            if seat.holder in table.actor_ids:
                return await take_turn(manager, table.id, seat.holder)
    return False


def must_check_in(season: Season, user_id: int, now: float) -> bool:
    """Whether the check-in is open, and this person has not answered it."""
    return season.open and season.takes_check_ins(now) and season.place_of(user_id) not in season.coming


async def enter_contests(manager: GameManager, guild_id: int, others: Sequence[Seat]) -> None:
    """Join the club's season and evening, and check in once that is open."""
    for season in await league.current(manager, guild_id):
        for seat in others:
            may_join = season.open and season.place_of(seat.holder) is None
            if may_join or must_check_in(season, seat.holder, manager.now()):
                with suppress(Refusal):  # such as in the last round
                    await league.join(manager, season, Asker(seat.holder, guild_id), seat)
