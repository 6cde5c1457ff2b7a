"""Text as sprites, and names cut down to what the font and the room allow."""

import unicodedata
from functools import lru_cache
from pathlib import Path

import font_roboto  # type: ignore[import-untyped]
from PIL import Image, ImageDraw, ImageFont

from bot.render import names
from bot.render.pictures.shapes import tinted
from bot.render.pictures.sprites import sprite
from bot.render.words import Words
from bot.tables.sight import Sight

_FONT = Path(font_roboto.__file__).parent / "files" / "Roboto-Bold.ttf"
_MOST_SQUEEZE = 1.2
_UNASSIGNED = "\U0010ffff"


@lru_cache(maxsize=6)  # a third of a megabyte each
def _font(size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(_FONT, size, layout_engine=ImageFont.Layout.BASIC)


@sprite
def text(string: str, size: int, colour: str) -> Image.Image:
    """Capitals are centred in its height."""
    font = _font(size)
    mask = Image.new("L", (int(font.getlength(string)) + 2, round(size * 1.25)))
    ImageDraw.Draw(mask).text((1, round(size * 0.98)), string, 255, font, anchor="ls")
    return tinted(mask, colour)


@sprite
def squeezed(string: str, size: int, colour: str, room: int) -> Image.Image:
    """Narrowed to fit, for what must be read whole."""
    image = text(string, size, colour)
    return image.resize((min(room, image.width), image.height), Image.Resampling.LANCZOS)


@sprite
def fitted(string: str, size: int, colour: str, room: int) -> Image.Image:
    """Narrowed a little, and then cut short."""
    while len(string) > 2 and _font(size).getlength(string) > room * _MOST_SQUEEZE:
        string = string[:-2].rstrip() + "…"
    return squeezed(string, size, colour, room)


def player_label(words: Words, table: Sight, seat: int) -> str:
    return _printable(names.player(words.plain, table, seat)) or words("picture-player", number=seat + 1)


@lru_cache(maxsize=1024)
def _printable(name: str) -> str:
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
    return bytes(_font(20).getmask(character))
