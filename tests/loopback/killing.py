"""Games played while the process is killed at random moments."""

import asyncio
from contextlib import suppress

from tests.loopback.match import Match
from tests.loopback.process import until
from tests.loopback.slow_match import SlowMatch

_TABLES = 3
_MOVES_A_GAME = 60  # well short of the stock's end
_PAUSE_SECONDS = 0.11  # keeps each person under the limit on taps


async def play_through_kills(served, kills, rng):
    """Every game is checked after each kill; the number of moves made."""
    await served.start()
    matches, moves = [], 0
    for _ in range(kills):
        matches = [each for each in matches if len(each.made) < _MOVES_A_GAME]
        if not any(isinstance(each, SlowMatch) for each in matches):
            matches.append(await SlowMatch(served, rng).start())
        matches += [await Match(served).start() for _ in range(_TABLES - len(matches))]
        before = _moves(matches)
        playing = [asyncio.create_task(_play(each, rng)) for each in matches]
        await _under_way(matches, before)
        await asyncio.sleep(rng.uniform(0, 0.6))
        await served.kill()
        await asyncio.gather(*playing)
        await served.start()
        for match in matches:
            await _finish_turn(match)
            await match.check()
            assert len(match.shown) == 1
        moves += _moves(matches) - before
    return moves


def _moves(matches):
    return sum(len(each.made) for each in matches)


async def _under_way(matches, moves_before):
    await until(lambda: _moves(matches) > moves_before)


async def _play(match, rng):
    process = match.served.process
    with suppress(ConnectionError):
        for _ in range(_MOVES_A_GAME):
            await asyncio.sleep(rng.uniform(_PAUSE_SECONDS, 2 * _PAUSE_SECONDS))
            if process.returncode is not None:
                return
            if match.may_move:
                await match.move()


async def _finish_turn(match):
    """The channel's message waits for the discard, so only a whole turn leaves the courier idle."""
    while match.mid_turn:
        await match.move()
