"""Text as sprites, and names cut down to what the font and the room allow."""

from functools import lru_cache
from typing import NamedTuple

from PIL import Image, ImageDraw

from bot.render import names
from bot.render.font import font, printable
from bot.render.pictures.drawing.shapes import tinted
from bot.render.pictures.drawing.sprites import sprite
from bot.render.words import Words
from bot.tables.sight import Sight

_MOST_SQUEEZE = 1.2


class _Glyph(NamedTuple):
    ink: Image.Image  # a mask
    left: int
    top: int  # from the baseline
    advance: int


@lru_cache(maxsize=512)
def _glyph(character: str, size: int) -> _Glyph:
    """Text is set from these, since a font is slow to open and too large to keep open in every size."""
    face = font(size)
    left, top, right, bottom = map(int, face.getbbox(character, anchor="ls"))
    mask = Image.new("L", (right - left, bottom - top))
    ImageDraw.Draw(mask).text((-left, -top), character, 255, face, anchor="ls")
    return _Glyph(mask, left, top, round(face.getlength(character)))


@lru_cache(maxsize=512)
def length(string: str, size: int) -> int:
    return sum(_glyph(character, size).advance for character in string)


@sprite
def text(string: str, size: int, colour: str) -> Image.Image:
    """Capitals are centred in its height."""
    mask = Image.new("L", (length(string, size) + 2, round(size * 1.25)))
    pen, x, baseline = ImageDraw.Draw(mask), 1, round(size * 0.98)
    for character in string:
        glyph = _glyph(character, size)
        pen.bitmap((x + glyph.left, baseline + glyph.top), glyph.ink, 255)
        x += glyph.advance
    return tinted(mask, colour)


def squeezed(string: str, size: int, colour: str, room: int) -> Image.Image:
    """Narrowed to fit, for what must be read whole."""
    image = text(string, size, colour)
    return image if image.width <= room else _narrowed(string, size, colour, room)


@sprite
def _narrowed(string: str, size: int, colour: str, width: int) -> Image.Image:
    image = text(string, size, colour)
    return image.resize((width, image.height), Image.Resampling.LANCZOS)


def fitted(string: str, size: int, colour: str, room: int) -> Image.Image:
    """Narrowed a little, and then cut short."""
    return squeezed(_cut(string, size, room), size, colour, room)


@lru_cache(maxsize=256)
def _cut(string: str, size: int, room: int) -> str:
    while len(string) > 2 and length(string, size) > room * _MOST_SQUEEZE:
        string = string[:-2].rstrip() + "…"
    return string


def player_label(words: Words, table: Sight, seat: int) -> str:
    """A seat's number comes first here, where a long name is cut short."""
    if not table.seats[seat].name:
        return names.computer(words, table, seat)
    if not (name := printable(table.seats[seat].name)):
        return words("picture-player", number=seat + 1)
    return f"({seat + 1}) {name}" if names.needs_number(words, table, seat) else name
