"""Searching a large hand can take a second, so it is done in a thread. A small one is not worth the trip."""

import asyncio
from collections.abc import Callable
from typing import TypeVar

from bot.tables.sight import Sight
from bot.tables.table import Table

Result = TypeVar("Result")
_MOST_ON_THE_LOOP = 24  # cards


async def work_on(seen: Table | Sight, job: Callable[[], Result]) -> Result:
    """The result of a job that may search the hands at this table, or the hand in this sight."""
    if isinstance(seen, Table):
        hands = [hand for deal in seen.deals for hand in deal.state.hands]
    else:
        hands = [seen.view.hand] if seen.view else []
    is_large = any(len(hand) > _MOST_ON_THE_LOOP for hand in hands)
    return await asyncio.to_thread(job) if is_large else job()
