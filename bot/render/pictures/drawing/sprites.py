"""Small images that are drawn once and pasted often, in one cache bounded by their bytes."""

from collections.abc import Callable, Hashable
from threading import Lock
from typing import TypeVarTuple, cast

from cachetools import LRUCache, cached
from PIL.Image import Image

Keys = TypeVarTuple("Keys")
_OVERHEAD = 1000  # bytes of an entry, besides its pixels
_IMAGES: LRUCache[Hashable, Image] = LRUCache(
    5_000_000, lambda image: 4 * image.width * image.height + _OVERHEAD
)
_LOCK = Lock()  # pictures are laid out on the event loop, and drawn in a thread


def sprite(draw: Callable[[*Keys], Image]) -> Callable[[*Keys], Image]:
    """Cache what a function draws. The image is shared, and must not be drawn on."""
    return cast("Callable[[*Keys], Image]", cached(_IMAGES, lambda *keys: (draw, keys), _LOCK)(draw))
