"""Tables for tests: a clock to wind, a seeded manager, and games set to a position."""

from dataclasses import replace
from random import Random

from bot.engine.game import shuffler
from bot.engine.rules import House
from bot.engine.rules.variants import rules_for
from bot.manager import GameManager, making, seating
from bot.simulation.timeline import FakeTime as FakeTime
from bot.simulation.timeline import next_due as next_due
from bot.tables import lobby
from bot.tables.concerns.setup import Setup
from bot.tables.header import Place, Seat, Status
from bot.tables.open_deal import OpenDeal
from bot.tables.table import Change, Table, World
from bot.tables.turn.draft import Draft
from bot.tables.turn.play import make_own_move
from tests.positions import random_move

NAMES = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo"]
PLACE = Place(100, 200)


def seeded_manager(database, time, seed=1):
    return GameManager(database, now=time, shuffle=shuffler(Random(seed)))


async def pass_time(manager, time, seconds):
    """With the bot running. A heart that has started is kept beating, without a write for each beat."""
    uptime = manager.uptime
    if started := uptime._alive_at is not None:
        await uptime.beat(time.now)
    time.now += seconds
    if started and time.now >= uptime._failing_until:
        uptime._alive_at = time.now


def short_decks(seed, stock):
    """For deals that the stock soon ends."""
    shuffle = shuffler(Random(seed))
    return lambda rules: shuffle(rules)[: rules.players * (rules.hand_size + rules.foot_size) + stock]


def seats(count):
    """People numbered from 1."""
    return tuple(Seat(number, name) for number, name in enumerate(NAMES[:count], 1))


def bare_table(rules, **fields):
    """`fields` are those of the table, or of its setup."""
    setup = {name: fields.pop(name) for name in Setup.__slots__ if name in fields}
    known = {"id": 1, "place": PLACE, "seats": seats(rules.players)}
    return Table(rules=rules, setup=Setup(**{"maker_id": 1, "level": "easy"} | setup), **known | fields)


def actor_of(table):
    """The seat that the table has waited longest for."""
    return table.open_deals[0].actor if table.open_deals else None


def awaited(table):
    """The person in that seat, unless a computer is to move."""
    return table.awaited_in(table.open_deals[0]) if table.open_deals else None


def with_state(table, state):
    return table.with_deal(replace(table.deal_shown_to(None), state=state))


def table_at(deal, draft=None, **fields):
    return bare_table(deal.rules, deals=(OpenDeal(deal, draft or Draft()),), status=Status.PLAYING, **fields)


def random_game(rules, rng, **fields):
    """Each table, with its events so far, of a game of random legal moves."""
    world = World(0, shuffler(rng))
    change = lobby.begin(bare_table(rules, **fields), world)
    events = change.events
    yield change.table, events
    while (table := change.table).open:
        deal = table.open_deals[0]
        change = make_own_move(table, deal.number, random_move(deal.state.view(deal.actor), rng), world)
        events += change.events
        yield change.table, events


async def started(manager, game="canasta", players=4, people=None, house=None, **options):
    """The id of a game of people 1, 2, …, and computer players in the other seats."""
    maker, *others = seats(people or players)
    rules = rules_for(game, players, house or House())
    table = await making.create(manager, maker, PLACE, rules, Setup(**{"level": "easy"} | options))
    for seat in others:
        table = await seating.take_seat(manager, table.id, seat)
    return (table if table.deals else await seating.start(manager, table.id, 1)).id


async def set_position(manager, table_id, deal, user_ids):
    """Put a game at this position, with these people, or None for a computer, in seats 0, 1, …"""

    def arrange(table, world):
        by_id = {seat.user_id: seat for seat in table.seats}
        tally = replace(table.tally, moves=table.tally.moves + 1, turns=0)
        read = {
            seat: replace(table.bookmark(seat), recaps={deal.number: tally.logged})
            for seat in range(len(user_ids))
        }
        deals = (OpenDeal(deal, moved_at=tally.moves),)
        order = tuple(replace(by_id[user_id], newcomer=False) for user_id in user_ids)
        return Change(replace(table, deals=deals, rules=deal.rules, seats=order, tally=tally, bookmarks=read))

    await manager.update(table_id, arrange)
