"""Checked values out of a position's JSON. Each refusal names its key, such as `melds[0][1]`."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from typing import TypeVar

from bot.engine.cards import Cards, cards_of
from bot.engine.errors import Refusal, Unreadable
from bot.engine.notation.lexer import read_items
from bot.engine.notation.match_cards import named_cards
from bot.engine.notation.normalise import normalise

T = TypeVar("T")


class BadPosition(Unreadable):
    """Where a rule or the card reader gave the reason, that refusal is the `__cause__`."""


@contextmanager
def blaming(key: str) -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        raise BadPosition("position-invalid", key=key) from refusal


def as_mapping(value: object, key: str) -> dict[str, object]:
    """A null counts as a key left out."""
    if not isinstance(value, Mapping):
        raise BadPosition("position-needs-object", key=key)
    return {name: item for name, item in value.items() if item is not None}


def as_list(
    value: object, key: str, read: Callable[[object, str], T], length: int | None = None
) -> tuple[T, ...]:
    if not isinstance(value, list | tuple):
        raise BadPosition("position-needs-list", key=key)
    if length is not None and len(value) != length:
        raise BadPosition("position-length", key=key, need=length, count=len(value))
    return tuple(read(item, f"{key}[{index}]") for index, item in enumerate(value))


def as_text(value: object, key: str) -> str:
    if not isinstance(value, str):
        raise BadPosition("position-needs-text", key=key)
    return value


def as_flag(value: object, key: str) -> bool:
    if not isinstance(value, bool):
        raise BadPosition("position-needs-flag", key=key)
    return value


def as_number(value: object, key: str) -> int:
    if isinstance(value, bool) or not isinstance(value, int):
        raise BadPosition("position-needs-number", key=key)
    return value


def as_index(value: object, key: str, count: int) -> int:
    if (number := as_number(value, key)) not in range(count):
        raise BadPosition("position-range", key=key, high=count - 1)
    return number


def as_cards(value: object, key: str) -> Cards:
    """Cards in any spelling that names their suits, in the order written."""
    text = as_text(value, key)
    with suppress(ValueError):
        return cards_of(text)  # canonical text may be longer than anything typed
    with blaming(key):
        items = read_items(normalise(text).replace(",", " "))
    cards: Cards = ()
    for item in items:
        exact = [reading for reading in item if reading and all(want.exact for want in reading)]
        if len(exact) != 1:
            raise BadPosition("position-needs-suits", key=key)
        cards += tuple(named_cards(exact[0]))
    return cards
