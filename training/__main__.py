"""`python -m training GAME`: train `expert` for one game, by self-play."""

import argparse
import ctypes
import sys
from contextlib import suppress
from dataclasses import fields
from pathlib import Path

from bot.engine.rules.variants import GAMES
from training.recipe import TrainingRecipe

_TRIM_THRESHOLD, _MMAP_THRESHOLD = -1, -3  # from glibc's malloc.h


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.ArgumentDefaultsHelpFormatter
    )
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("--folder", type=Path, help="for the checkpoints and the curve; by default runs/GAME")
    parser.add_argument(
        "--start-from", type=Path, metavar="FILE", help="a checkpoint or a player's .npz, of any game"
    )
    settings = [each for each in fields(TrainingRecipe) if each.metadata]
    for each in settings:
        option = f"--{each.name.replace('_', '-')}"
        parser.add_argument(option, type=type(each.default), default=each.default, help=each.metadata["help"])
    options = parser.parse_args()
    try:
        recipe = TrainingRecipe(options.game, **{each.name: getattr(options, each.name) for each in settings})
    except ValueError as error:
        parser.error(str(error))
    try:
        from training.run import RunError, train  # it takes seconds to import, which --help should not
    except ModuleNotFoundError as error:
        sys.exit(f'{error.name} is not installed. Run: pip install -c constraints.txt -e ".[train]"')
    _keep_freed_memory()
    try:
        train(recipe, options.folder or Path("runs", recipe.game), options.start_from)
    except RunError as error:
        sys.exit(str(error))
    except KeyboardInterrupt:
        sys.exit("Stopped. The same command goes on from the last checkpoint.")


def _keep_freed_memory() -> None:
    """Have malloc keep what is freed. New pages for every large tensor take a tenth of the time."""
    with suppress(OSError, AttributeError):
        for setting in (_TRIM_THRESHOLD, _MMAP_THRESHOLD):
            ctypes.CDLL("libc.so.6").mallopt(setting, 1 << 30)


if __name__ == "__main__":
    main()
