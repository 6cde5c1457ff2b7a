"""Text as sprites, and names cut down to what the font and the room allow."""

from PIL import Image, ImageDraw

from bot.render import names
from bot.render.font import font, printable
from bot.render.pictures.shapes import tinted
from bot.render.pictures.sprites import sprite
from bot.render.words import Words
from bot.tables.sight import Sight

_MOST_SQUEEZE = 1.2


@sprite
def text(string: str, size: int, colour: str) -> Image.Image:
    """Capitals are centred in its height."""
    face = font(size)
    mask = Image.new("L", (int(face.getlength(string)) + 2, round(size * 1.25)))
    ImageDraw.Draw(mask).text((1, round(size * 0.98)), string, 255, face, anchor="ls")
    return tinted(mask, colour)


@sprite
def squeezed(string: str, size: int, colour: str, room: int) -> Image.Image:
    """Narrowed to fit, for what must be read whole."""
    image = text(string, size, colour)
    return image.resize((min(room, image.width), image.height), Image.Resampling.LANCZOS)


@sprite
def fitted(string: str, size: int, colour: str, room: int) -> Image.Image:
    """Narrowed a little, and then cut short."""
    while len(string) > 2 and font(size).getlength(string) > room * _MOST_SQUEEZE:
        string = string[:-2].rstrip() + "…"
    return squeezed(string, size, colour, room)


def player_label(words: Words, table: Sight, seat: int) -> str:
    """A seat's number comes first here, where a long name is cut short."""
    if not (name := printable(table.seats[seat].name)):
        return words("picture-player" if table.seats[seat].name else "computer-name", number=seat + 1)
    return f"({seat + 1}) {name}" if names.needs_number(words, table, seat) else name
