"""The numbers in a club button's id."""

import re

from bot.engine.errors import Unreadable

_LARGEST = 2**63 - 1  # that SQLite takes


def numbers_in(text: str, count: int, *, signed: bool = False) -> list[int]:
    if not all(re.fullmatch("-?" * signed + "[0-9]{1,19}", each) for each in text.split(" ")):
        raise Unreadable("unknown-button")
    numbers = list(map(int, text.split()))
    if len(numbers) != count or max(map(abs, numbers)) > _LARGEST:
        raise Unreadable("unknown-button")
    return numbers
