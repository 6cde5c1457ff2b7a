"""Tap every button from every scene, in each language and as text only: `python -m scripts.walk`.

The walker sets out from the scenes in `tests/walker/scenes.py`, with short and long names. It taps buttons,
picks from menus, and fills in each form in three ways. Before each tap it puts the database, the bot's memory
and the messages back, so every button is fresh. It prints each fault with the taps that led to it:

- a warning or an error in the log, which includes anything that `cogs/layout.py` had to cut;
- a tap that gets no answer, or is refused for everyone who can see it (a few buttons stand on messages that
  are never edited, and may say that it is the wrong time);
- a screen that loses its buttons though nothing was done, or while the table waits for its reader;
- a message or a form that breaks Discord's documented limits, counted in UTF-16, or a menu with two defaults;
- a type of button that no scene leads to. Add a scene, or a stop in one.

Within `--depth` taps of a scene it taps everything, as everyone who can see it. Further on, it taps each kind
of button once. It reaches every type. The short walk, in `tests/walker`, misses only "The rest of the draw",
which needs a crowd.
"""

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
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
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
