"""Random commands, stale taps, restarts and time jumps, at length: `python -m scripts.monkey`."""

import argparse
import asyncio
import logging
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.club import open_club
from tests.monkey import Monkey
from tests.tabletop import FakeTime


class _Errors(logging.Handler):
    def __init__(self) -> None:
        super().__init__(logging.ERROR)
        self.lines: list[str] = []

    def emit(self, record: logging.LogRecord) -> None:
        self.lines.append(self.format(record))


async def run(seed: int, steps: int) -> int:
    with TemporaryDirectory() as folder:
        async with open_club(Path(folder, "canasta.db"), FakeTime(), seed) as club:
            monkey = Monkey(club, seed)
            await monkey.run(steps)
            return monkey.answers


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=20)
    parser.add_argument("--steps", type=int, default=500)
    parser.add_argument("--seed", type=int, default=100, help="the first")
    options = parser.parse_args()
    logging.getLogger().addHandler(errors := _Errors())
    for seed in range(options.seed, options.seed + options.runs):
        print(f"Seed {seed}: {asyncio.run(run(seed, options.steps))} interactions answered", flush=True)
        if errors.lines:
            raise SystemExit("\n".join(errors.lines))


if __name__ == "__main__":
    main()
