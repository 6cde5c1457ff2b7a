"""Checked values out of a position's JSON. Each refusal names its key, such as `melds[0][1]`."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from itertools import islice
from typing import TypeVar

from bot.engine.cards import Card, Cards
from bot.engine.errors import Refusal, Unreadable
from bot.engine.notation.lexer import read_items
from bot.engine.notation.match_cards import named_cards
from bot.engine.notation.normalise import normalise

T = TypeVar("T")
MAX_CARDS = 432  # eight packs. Copies are not counted, but the suggester's time must stay bounded
_LARGEST_NUMBER = 10**15
_CANONICAL = frozenset(Card)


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
    value: object,
    key: str,
    read: Callable[[object, str], T],
    length: int | None = None,
    most: int = MAX_CARDS,
) -> tuple[T, ...]:
    if not isinstance(value, list | tuple):
        raise BadPosition("position-needs-list", key=key)
    if length is not None and len(value) != length:
        raise BadPosition("position-length", key=key, need=length, count=len(value))
    if len(value) > most:
        raise BadPosition("position-list-too-long", key=key, most=most)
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
    if abs(value) >= _LARGEST_NUMBER:
        raise BadPosition("position-number-too-large", key=key)
    return value


def as_index(value: object, key: str, count: int) -> int:
    if (number := as_number(value, key)) not in range(count):
        raise BadPosition("position-range", key=key, high=count - 1)
    return number


class CardCount:
    """Reads strings of cards, and refuses `key` as soon as they hold too many in all."""

    def __init__(self, key: str) -> None:
        self._key, self._count = key, 0

    def read(self, value: object, key: str) -> Cards:
        cards = tuple(islice(_cards_in(as_text(value, key), key), MAX_CARDS + 1 - self._count))
        self._count += len(cards)
        if self._count > MAX_CARDS:
            raise BadPosition("position-too-large", key=self._key, most=MAX_CARDS)
        return cards


def _cards_in(text: str, key: str) -> Iterator[Card]:
    """Cards in any spelling that names their suits, in the order written."""
    names = text.split(maxsplit=MAX_CARDS + 1)[: MAX_CARDS + 1]
    if _CANONICAL.issuperset(names):  # canonical text may be longer than anything typed
        yield from map(Card, names)
        return
    with blaming(key):
        items = read_items(normalise(text).replace(",", " "))
    for item in items:
        exact = [reading for reading in item if reading and all(want.exact for want in reading)]
        if len(exact) != 1:
            raise BadPosition("position-needs-suits", key=key)
        yield from named_cards(exact[0])
