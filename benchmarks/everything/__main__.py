"""Time every command, autocomplete and type of button, and what the clock and the courier do after them.

It fails if one was never timed, holds the event loop for over 50 ms, or grows faster than the server.
Linux only.
"""

import argparse
import asyncio
from itertools import pairwise
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.everything import report
from benchmarks.everything.run import time_everything


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--scale", type=int, nargs="+", default=[1, 10], choices=range(1, 11))
    parser.add_argument("--only", nargs="+", metavar="NAME", help="scenes or commands, such as records /meld")
    parser.add_argument("--rows", type=int, default=10)
    options = parser.parse_args()

    def wanted(name: str) -> bool:
        if not options.only or name in options.only:
            return True
        names_commands = any(each.startswith("/") for each in options.only)
        return name == "commands" if names_commands else name.startswith("/")

    runs, failures = [], []
    for scale in options.scale:
        with TemporaryDirectory() as folder:
            runs.append(timings := asyncio.run(time_everything(Path(folder), scale, options.seed, wanted)))
        print(*report.dearest(timings, options.rows), sep="\n", flush=True)
        failures += [*report.long_holds(timings), *timings.faults]
        if timings.untimed and not options.only:
            failures.append(f"At {scale} ×, never timed or only refused: {', '.join(timings.untimed)}")
    for small, large in pairwise(runs):
        failures += report.fast_growth(small, large)
    if failures:
        raise SystemExit("\n".join(["", *failures]))


if __name__ == "__main__":
    main()
