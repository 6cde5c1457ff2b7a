"""The numbers in a club button's id."""

import re

from bot.engine.errors import Unreadable

_LARGEST = 2**63 - 1  # that SQLite takes


def numbers_in(text: str, count: int) -> list[int]:
    if not re.fullmatch(r"[0-9]{1,19}( [0-9]{1,19})*", text):
        raise Unreadable("unknown-button")
    numbers = list(map(int, text.split()))
    if len(numbers) != count or max(numbers) > _LARGEST:
        raise Unreadable("unknown-button")
    return numbers
