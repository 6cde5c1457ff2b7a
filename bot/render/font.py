"""The pictures' one font, and what it can print of a name."""

import unicodedata
from functools import lru_cache
from pathlib import Path

import font_roboto  # type: ignore[import-untyped]
from PIL import ImageFont

_FONT = Path(font_roboto.__file__).parent / "files" / "Roboto-Bold.ttf"
_UNASSIGNED = "\U0010ffff"


@lru_cache(maxsize=2)  # a third of a megabyte each
def font(size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(_FONT, size, layout_engine=ImageFont.Layout.BASIC)


@lru_cache(maxsize=1024)
def printable(name: str) -> str:
    """What the font has of a name; nothing, if too little is left to know it by."""
    name = unicodedata.normalize("NFKC", name)  # makes plain letters of the fancy ones
    kept = "".join(filter(_has_glyph, name))
    letters = sum(map(str.isalnum, kept))
    if kept != name and 2 * letters < max(1, sum(map(str.isalnum, name))):
        return ""
    return " ".join(kept.split())


@lru_cache(maxsize=1024)
def _has_glyph(character: str) -> bool:
    if character == " ":
        return True
    return unicodedata.category(character)[0] not in "MC" and _ink(character) not in (b"", _ink(_UNASSIGNED))


def _ink(character: str) -> bytes:
    return bytes(font(20).getmask(character))
