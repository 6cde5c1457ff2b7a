"""Small images that are drawn once and pasted often, in one cache bounded by their bytes."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import wraps
from typing import TypeVarTuple

from PIL.Image import Image

MOST_BYTES = 5_000_000
_OVERHEAD = 1000  # of an entry, besides its pixels

Keys = TypeVarTuple("Keys")


class SpriteCache:
    """Forgets the least recently used. What it returns is shared, and must not be drawn on."""

    def __init__(self, most_bytes: int) -> None:
        self._room = most_bytes
        self._images: OrderedDict[Hashable, Image] = OrderedDict()

    def __call__(self, draw: Callable[[*Keys], Image]) -> Callable[[*Keys], Image]:
        @wraps(draw)
        def cached(*keys: *Keys) -> Image:
            key = (draw, keys)
            if (image := self._images.get(key)) is not None:
                self._images.move_to_end(key)
                return image
            image = self._images[key] = draw(*keys)
            self._room -= _weight(image)
            while self._room < 0:
                self._room += _weight(self._images.popitem(last=False)[1])
            return image

        return cached


def _weight(image: Image) -> int:
    return 4 * image.width * image.height + _OVERHEAD


sprite = SpriteCache(MOST_BYTES)
