"""Tables for tests: a clock to wind, a seeded manager, and games set to a position."""

from dataclasses import replace
from datetime import UTC, datetime
from random import Random

from bot.engine.game import Game, shuffler
from bot.engine.rules import House
from bot.engine.rules.variants import rules_for
from bot.manager import GameManager
from bot.tables import lobby
from bot.tables.header import Place, Seat, Status
from bot.tables.table import Change, Table, Wait, World
from bot.tables.turn.play import make_own_move
from tests.positions import random_move

NAMES = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo"]
PLACE = Place(100, 200)


class FakeTime:
    def __init__(self):
        self.now = datetime(2027, 1, 4, 12, tzinfo=UTC).timestamp()

    def __call__(self):
        return self.now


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


async def next_due(manager):
    """When the clock or the courier next has anything to do."""
    names = ("games", "deliveries", "contests", "clubs", "letters")
    each = " UNION ALL ".join(f"SELECT min(due_at) AS due_at FROM {name}" for name in names)
    return (await manager.database.read(f"SELECT min(due_at) FROM ({each})"))[0][0]


def short_decks(seed, stock):
    """For deals that the stock soon ends."""
    shuffle = shuffler(Random(seed))
    return lambda rules: shuffle(rules)[: rules.players * (rules.hand_size + rules.foot_size) + stock]


def seats(count):
    """People numbered from 1."""
    return tuple(Seat(number, name) for number, name in enumerate(NAMES[:count], 1))


def bare_table(rules, **fields):
    known = {
        "id": 1,
        "name": "",
        "place": PLACE,
        "maker_id": 1,
        "level": "easy",
        "seats": seats(rules.players),
    }
    return Table(rules=rules, **known | fields)


def table_at(deal, **fields):
    return bare_table(deal.rules, game=Game(deal), status=Status.PLAYING, **fields)


def random_game(rules, rng, **fields):
    """Each table, with its events so far, of a game of random legal moves."""
    world = World(0, shuffler(rng))
    change = lobby.begin(bare_table(rules, **fields), world)
    events = change.events
    yield change.table, events
    while (table := change.table).open:
        change = make_own_move(table, table.actor, random_move(table.view(table.actor), rng), world)
        events += change.events
        yield change.table, events


async def started(manager, game="canasta", players=4, people=None, house=None, **options):
    """The id of a game of people 1, 2, …, and computer players in the other seats."""
    maker, *others = seats(people or players)
    rules = rules_for(game, players, house or House())
    table = await manager.create(maker, PLACE, rules, **{"level": "easy"} | options)
    for seat in others:
        table = await manager.join(table.id, seat)
    return (table if table.game else await manager.start(table.id, 1)).id


async def set_position(manager, table_id, deal, user_ids):
    """Put a game at this position, with these people, or None for a computer, in seats 0, 1, …"""

    def arrange(table, world):
        by_id = {seat.user_id: seat for seat in table.seats}
        order = tuple(replace(by_id[user_id], seen=table.logged) for user_id in user_ids)
        table = replace(table, game=Game(deal), rules=deal.rules, seats=order, moves=table.moves + 1)
        return Change(replace(table, wait=Wait(), turns=0))

    await manager.update(table_id, arrange)
