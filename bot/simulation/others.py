"""What the demo's people do while the visitor is somebody else."""

from collections.abc import Sequence
from contextlib import suppress

from bot.computer import choose
from bot.engine.errors import Refusal
from bot.manager import GameManager, playing, seating
from bot.manager.club import league
from bot.manager.coaching import command_for
from bot.manager.table_lookup import Asker
from bot.tables.header import Seat


async def take_turn(manager: GameManager, table_id: int, user_id: int) -> bool:
    """Play one of the turns that wait for this person, as `normal` would. False if there is none."""
    table = await manager.games.load(table_id)
    seat = table.seat_of(user_id)
    if not (turns := table.turns_of(seat)):
        return False
    number = turns[0].number
    sight = await playing.look(manager, table_id, user_id, number)
    while sight.acting and sight.deal_number == number and sight.view:
        sight = await playing.command(manager, table_id, user_id, command_for(choose(sight.view, "normal")))
    return True


async def play(manager: GameManager, guild_id: int, others: Sequence[Seat]) -> bool:
    """One step at each table: a turn, or a seat taken. False if nobody had anything to do."""
    other_ids = {each.holder for each in others}
    moved = False
    for listing in await manager.games.of_guild(guild_id):
        table = await manager.games.load(listing.id)
        if other_ids.issuperset(table.people) and not table.setup.terms:
            continue  # it is kept for the visitor's return, where the club's games cannot wait
        newcomers = [each for each in others if each.holder not in table.people]
        with suppress(Refusal):  # such as at a paused table
            if awaited := table.actor_ids & other_ids:
                moved |= await take_turn(manager, table.id, min(awaited))
            elif table.open_seats and newcomers:
                await seating.take_seat(manager, table.id, newcomers[0])
                moved = True
    return moved


async def enter_contests(manager: GameManager, guild_id: int, others: Sequence[Seat]) -> None:
    """Join the club's season and evening, and check in once that is open."""
    for season in await league.current(manager, guild_id):
        for seat in others:
            place = season.place_of(seat.holder)
            must_check_in = season.takes_check_ins(manager.now()) and place not in season.coming
            if season.open and (place is None or must_check_in):
                with suppress(Refusal):  # such as in the last round
                    await league.join(manager, season, Asker(seat.holder, guild_id), seat)
