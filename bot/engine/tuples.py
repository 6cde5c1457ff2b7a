"""Changing one item of a tuple, since a deal's values are frozen."""

from typing import TypeVar

T = TypeVar("T")


def put(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    """The tuple with another item at this place."""
    return (*items[:index], item, *items[index + 1 :])
