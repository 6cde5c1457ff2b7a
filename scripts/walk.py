"""Tap every button from every scene, in each language and as text only: `python -m scripts.walk`."""

import argparse
import asyncio
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.walker.scenes import LONG_SCENES
from tests.walker.walk import READERS, Walk, open_walker


async def run(walk: Walk, names: list[str], seed: int) -> None:
    for number, reader in enumerate(READERS):
        for scene in (each for each in LONG_SCENES if each.__name__ in names):
            taps, faults = walk.taps, len(walk.faults)
            with TemporaryDirectory() as folder:
                async with open_walker(Path(folder, "canasta.db"), walk, reader, seed + number) as walker:
                    await walker.visit(scene)
            print(f"{scene.__name__} ({reader}): {walk.taps - taps} taps")
            print(walk.report(faults), end="", flush=True)


def main() -> None:
    every_scene = [each.__name__ for each in LONG_SCENES]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--depth", type=int, default=1, help="within so many taps, nothing is left out")
    parser.add_argument("--scene", action="append", choices=every_scene, help="only this one")
    parser.add_argument("--seed", type=int, default=100)
    options = parser.parse_args()
    walk = Walk(options.depth)
    asyncio.run(run(walk, options.scene or every_scene, options.seed))
    print(f"{walk.taps} taps reached {len(walk.reached)} types of button.")
    unreached = [] if options.scene else walk.unreached
    if walk.faults or unreached:
        raise SystemExit(f"Faults: {len(walk.faults)}. Never reached: {', '.join(unreached) or 'none'}")


if __name__ == "__main__":
    main()
