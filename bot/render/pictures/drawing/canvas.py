"""The felt that every picture lies on, and its encoding."""

from io import BytesIO
from zlib import crc32

from PIL import Image, ImageDraw, ImageFilter
from pydantic_core import to_json

from bot.render.pictures.drawing import colours
from bot.render.pictures.drawing.shapes import box
from bot.render.pictures.drawing.sprites import sprite

WIDTH = 540
MARGIN = 16
ROOM = WIDTH - 2 * MARGIN
_RAIL = 6
_BAND = 60


def file_name(stem: str, scene: object) -> str:
    """It changes with what is shown, so a message's own links tell whether it has this picture already."""
    return f"{stem}-{crc32(to_json(scene)):08x}.jpg"


class Canvas:
    def __init__(self, height: int, felt: int = 0) -> None:
        """`felt` is the number of a match's deal, or 0."""
        self._image = Image.new("RGB", (WIDTH, height), None)
        for top in range(_BAND, height - _BAND, _BAND):
            self._image.paste(_felt_band(1, felt), (0, top))
        self._image.paste(_felt_band(0, felt), (0, 0))
        self._image.paste(_felt_band(2, felt), (0, height - _BAND))

    def put(self, image: Image.Image, left: int, top: int) -> None:
        self._image.paste(image, (left, top), image)

    def write(self, image: Image.Image, left: int, middle: int) -> int:
        """Put it on a line of text; where it ends."""
        self.put(image, left, middle - image.height // 2)
        return left + image.width

    def centre(self, image: Image.Image, x: int, y: int) -> None:
        self.write(image, x - image.width // 2, y)

    def jpeg(self) -> bytes:
        """Several times faster than PNG. Subsampling would smear the red indices."""
        file = BytesIO()
        self._image.save(file, "JPEG", quality=88, subsampling=0)
        return file.getvalue()


@sprite
def _felt_band(number: int, colour: int) -> Image.Image:
    """The top, the middle or the bottom of a table, from which one of any height is made."""
    height = 5 * _BAND
    light = Image.new("L", (WIDTH, height))
    ImageDraw.Draw(light).rectangle((20, 14, WIDTH - 20, height - 14), 255)
    middle, edge = colours.FELTS[colour]
    felt = Image.new("RGBA", light.size, edge)
    felt.paste(middle, mask=light.filter(ImageFilter.GaussianBlur(18)))
    cloth = box(WIDTH - 2 * _RAIL, height - 2 * _RAIL, 14, colours.CHALK, colours.CHALK, 0)
    table = Image.new("RGB", light.size, colours.RAIL)
    trim = box(cloth.width + 4, cloth.height + 4, 16, colours.RAIL_LIGHT, colours.RAIL_LIGHT, 0)
    table.paste(trim, (_RAIL - 2, _RAIL - 2), trim)
    table.paste(felt.crop((_RAIL, _RAIL, WIDTH - _RAIL, height - _RAIL)), (_RAIL, _RAIL), cloth)
    return table.crop((0, 2 * number * _BAND, WIDTH, (2 * number + 1) * _BAND))
