"""Kill the real `canasta serve` at random moments of play: `python -m scripts.soak`.

After each kill, it compares the moves that were answered with the `records` table, and checks that each turn
had exactly one call and each channel has one table message. The evening must then reach its winner with each
table dealt once, no answered move lost, and its board and its winner each posted once.

Like the benchmarks, it lifts the pace of opening DMs. `tests/cogs/sending/test_dms.py` tests that pace.
"""

import argparse
import asyncio
import shutil
import tempfile
from pathlib import Path
from random import Random

from tests.loopback.evening import Evening
from tests.loopback.killing import play_through_kills
from tests.loopback.process import Served
from tests.loopback.server import Loopback


async def soak(folder: Path, kills: int, seed: int) -> int:
    async with Loopback.open() as server:
        served = Served(server, folder, CANASTA_RESTART_BACKOFF="off")
        try:
            return await play_through_kills(served, kills, Random(seed))
        finally:
            await served.kill()


async def soak_an_evening(folder: Path, kills: int, seed: int) -> str:
    async with Served.open(folder, CANASTA_RESTART_BACKOFF="off", LOOPBACK_SHORT_RESTS="1") as served:
        evening = Evening(served, people=60, rounds=4)
        await evening.run(kills, Random(seed))
        seconds = ", ".join(f"{each:.1f}" for each in evening.seconds_to_seat)
        return (
            f"An evening of 60 reached its winner. Seconds until all had their hands: {seconds}. "
            f"Requests over the global limit: {served.server.over_global_limit}."
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1, help="for the timing; the cards are always random")
    parser.add_argument("--evening-kills", type=int, default=12)
    arguments = parser.parse_args()
    folder = Path(tempfile.mkdtemp(prefix="canasta-soak-"))
    print(f"If a check fails, the database and the log stay in {folder}", flush=True)
    moves = asyncio.run(soak(folder, arguments.kills, arguments.seed))
    print(
        f"{arguments.kills} kills, {moves} moves: none lost, none made twice, one call for each turn.",
        flush=True,
    )
    (folder / "evening").mkdir()
    print(asyncio.run(soak_an_evening(folder / "evening", arguments.evening_kills, arguments.seed)))
    shutil.rmtree(folder)


if __name__ == "__main__":
    main()
