"""One walk of everything, on a server of one size."""

import gc
import multiprocessing
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from statistics import median
from typing import Any

import discord

from benchmarks.bare_bot import BareBot
from benchmarks.everything import names
from benchmarks.everything.inputs import Inputs
from benchmarks.everything.meter import Cost, Meter
from benchmarks.everything.scenes import Crowd
from benchmarks.everything.server import Builder, Server
from bot.tables.header import Seat
from bot.tables.timing.pace import DAY
from tests.club import labels_of
from tests.walker import taps
from tests.walker.scenes import SCENES
from tests.walker.walk import Reader, Walk, open_walker

MEMBERS = 40
_BARE_TAPS = 200
# A ruling can write to everyone, and change every table. These few show what each of the rest would cost.
_ONLY_A_FEW = (
    """DELETE FROM letters WHERE id IN
           (SELECT id FROM letters WHERE user_id AND due_at <= :now LIMIT -1 OFFSET 6)""",
    """UPDATE deliveries SET due_at = NULL WHERE (game_id, audience) IN (SELECT game_id, audience
           FROM deliveries WHERE due_at <= :now ORDER BY game_id DESC LIMIT -1 OFFSET 12)""",
)


class _ShardedBareBot(BareBot, discord.AutoShardedClient):
    """The simulated server was started for a sharded client."""


@dataclass
class Timings:
    scale: int
    costs: list[Cost]
    bare: float  # a tap's cost to a bot that only answers "ok"
    untimed: list[str]  # what was never done, or only refused
    faults: list[str]


async def time_everything(folder: Path, scale: int, seed: int, wanted: Callable[[str], bool]) -> Timings:
    meter, path = Meter(), folder / f"{scale}.db"
    walk = Walk(on_refusal=meter.note_refusal)
    with meter.running(), ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as builder:
        async with open_walker(path, walk, Reader(), seed) as walker:
            club = walker.club
            club.time.now += 6 * DAY  # to a Sunday, when the week's table is at its longest
            club.locales |= {each.id: "sv-SE" for each in (club.bo, club.di)}
            inputs = Inputs(seed, [each.member for each in club.people], club.roles)
            walk.fillings = lambda form: [*taps.fillings(form), inputs.filling(form)]
            crowd = Crowd(walker, await _server(club, scale, seed), builder, inputs, wanted)
            crowd.build(Builder.past)
            _deliver_only_a_few(club)
            walker.begin_here()
            for scene in (*crowd.scenes, *SCENES):
                if wanted(scene.__name__):
                    meter.scene = scene.__name__
                    gc.collect()
                    await walker.visit(scene, afresh=scene in crowd.widest)
            costs, meter.costs = meter.costs, []
            untimed = names.expected(club.bot.tree) - {each.name for each in costs if not each.refused}
            # Who may tap one of the crowd's buttons may not be among those who try.
            faults = [each for each in walk.faults if " is refused: " not in each]
            return Timings(scale, costs, await _bare_tap(club, meter), sorted(untimed), faults)


async def _server(club: Any, scale: int, seed: int) -> Server:
    people = [club.flo, *(club.add(f"Member {number}") for number in range(1, MEMBERS * scale))]
    await club.env.settle()
    return Server(
        club.path,
        scale,
        seed,
        club.guild.id,
        club.channel.id,
        Seat(club.organiser.id, club.organiser.name),
        [Seat(each.id, each.name) for each in people],
        {each.id: each.member.user.dm_channel.id for each in people},
    )


def _deliver_only_a_few(club: Any) -> None:
    deliver = club.bot.courier.deliver_pending

    async def only_a_few() -> None:
        await club.manager.database.write(*((sql, {"now": club.time.now}) for sql in _ONLY_A_FEW))
        await deliver()

    club.bot.courier.deliver_pending = only_a_few


async def _bare_tap(club: Any, meter: Meter) -> float:
    home = await club.ann.slash("canasta help")
    await club.env.restart_bot(_ShardedBareBot(intents=discord.Intents(guilds=True), shard_count=1))
    for _ in range(_BARE_TAPS):
        await club.ann.member.click(home, label=labels_of(home)[0])
    return median(each.total for each in meter.costs[-_BARE_TAPS:])
