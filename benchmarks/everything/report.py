"""The tables that are printed, and what in them is a failure."""

from collections import defaultdict
from collections.abc import Iterator
from statistics import median

from benchmarks.everything.meter import Cost
from benchmarks.everything.run import Timings

LONGEST_HOLD = 0.050
_NOISE = 1.5  # by which two runs of the same work can differ on a shared machine


def dearest(timings: Timings, most: int) -> Iterator[str]:
    """Each thing by the dearest time that it was done."""
    by_name = _by_name(timings)
    yield f"\n{len(timings.costs)} timings of {len(by_name)} things at {timings.scale} × an ordinary server."
    yield f"The bare bot answers a tap in {_ms(timings.bare, 2)}.\n"
    yield "| What | Times | Median | Dearest | Against bare | In threads | Longest hold | Dearest in |"
    yield "|---|---|---|---|---|---|---|---|"
    worst = sorted(
        (max(each, key=lambda cost: cost.total) for each in by_name.values()), key=lambda c: -c.total
    )
    for cost in worst[:most]:
        alike = by_name[cost.name]
        cells = (
            cost.name,
            str(len(alike)),
            _ms(median(each.total for each in alike)),
            _ms(cost.total),
            f"{cost.total / timings.bare:.0f} ×",
            _ms(cost.in_threads),
            _ms(max(each.hold for each in alike)),
            cost.given[:70],
        )
        yield f"| {' | '.join(cells)} |"


def long_holds(timings: Timings) -> Iterator[str]:
    for name, alike in _by_name(timings).items():
        if held := [each for each in alike if each.hold > LONGEST_HOLD]:
            cost = max(held, key=lambda each: each.hold)
            times = f"{len(held)} times in {len(alike)}"
            yield f"At {timings.scale} ×, {name} held the loop up to {_ms(cost.hold)}, {times}: {cost.given}"


def fast_growth(small: Timings, large: Timings) -> Iterator[str]:
    """Whatever grows faster than the server does."""
    before, limit = _by_name(small), _NOISE * large.scale / small.scale
    for name, alike in _by_name(large).items():
        if name in before:
            growth = max(each.total for each in alike) / max(each.total for each in before[name])
            if growth > limit:
                yield f"{name} costs {growth:.0f} × as much at {large.scale} × as at {small.scale} ×"


def _by_name(timings: Timings) -> dict[str, list[Cost]]:
    by_name = defaultdict(list)
    for cost in timings.costs:
        by_name[cost.name].append(cost)
    return by_name


def _ms(seconds: float, decimals: int = 0) -> str:
    return f"{1000 * seconds:.{decimals}f} ms"
