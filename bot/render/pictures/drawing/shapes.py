"""Suits, signs and rounded boxes. Pillow does not anti-alias, so they are drawn large and reduced."""

from math import cos, pi, sin

from PIL import Image, ImageDraw

from bot.render.pictures.drawing import colours
from bot.render.pictures.drawing.sprites import sprite

_FINE = 4

Point = tuple[float, float]
Polygon = list[Point]  # in a square from (0, 0) to (1, 1)


def _curve(*points: Point) -> Polygon:
    """A chain of cubic Béziers."""
    outline = []
    for start in range(0, len(points) - 1, 3):
        for t in (step / 16 for step in range(17)):
            weights = ((1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t * t * (1 - t), t**3)
            pairs = list(zip(weights, points[start : start + 4], strict=True))
            outline.append((sum(w * x for w, (x, _) in pairs), sum(w * y for w, (_, y) in pairs)))
    return outline


def _mirrored(half: Polygon) -> Polygon:
    return half + [(1 - x, y) for x, y in reversed(half)]


def _ring(x: float, y: float, *radii: float, corners: int = 40) -> Polygon:
    """A disc, or with two radii a star."""
    turns = [(radii[n % len(radii)], 2 * pi * n / corners) for n in range(corners)]
    return [(x + radius * sin(angle), y - radius * cos(angle)) for radius, angle in turns]


def _bar(angle: float, half_width: float) -> Polygon:
    dx, dy = cos(angle), sin(angle)
    ends = [(-0.5, -half_width), (0.5, -half_width), (0.5, half_width), (-0.5, half_width)]
    return [(0.5 + along * dx - across * dy, 0.5 + along * dy + across * dx) for along, across in ends]


_STEM = _mirrored(_curve((0.46, 0.45), (0.47, 0.78), (0.42, 0.92), (0.3, 1)))
_HEART = _curve((0.5, 0.25), (0.42, -0.06), (0.02, -0.03), (0.02, 0.32), (0.02, 0.56), (0.36, 0.74), (0.5, 1))
_SPADE = _curve((0.5, 0), (0.38, 0.22), (0.05, 0.38), (0.05, 0.61), (0.05, 0.86), (0.42, 0.89), (0.5, 0.62))
_DIAMOND = _curve((0.5, 0), (0.4, 0.18), (0.25, 0.36), (0.1, 0.5), (0.25, 0.64), (0.4, 0.82), (0.5, 1))
_LEAVES = [_ring(0.5, 0.22, 0.22), _ring(0.22, 0.6, 0.22), _ring(0.78, 0.6, 0.22), _ring(0.5, 0.53, 0.13)]
_SHAPES: dict[str, list[Polygon]] = {
    "S": [_mirrored(_SPADE), _STEM],
    "H": [_mirrored(_HEART)],
    "D": [_mirrored(_DIAMOND)],
    "C": [*_LEAVES, _STEM],
    "star": [_ring(0.5, 0.54, 0.52, 0.23, corners=10)],
    "disc": [_ring(0.5, 0.5, 0.5)],
    "arrow": [[(0.1, 0), (0.95, 0.5), (0.1, 1)]],
    "plus": [_bar(0, 0.13), _bar(pi / 2, 0.13)],
    "cross": [_bar(pi / 4, 0.12), _bar(-pi / 4, 0.12)],
    "snow": [*(_bar(pi / 2 + n * pi / 3, 0.06) for n in range(3)), _ring(0.5, 0.5, 0.14, 0.34, corners=12)],
}


@sprite
def shape(name: str, size: int, colour: str) -> Image.Image:
    """A suit by its letter, or a sign by its name."""
    fine = size * _FINE
    mask = Image.new("L", (fine, fine))
    for outline in _SHAPES[name]:
        ImageDraw.Draw(mask).polygon([(x * fine, y * fine) for x, y in outline], 255)
    return tinted(mask.reduce(_FINE), colour)


@sprite
def box(width: int, height: int, radius: int, fill: str, edge: str, thickness: int) -> Image.Image:
    corner = radius + thickness + 1
    if width > 4 * corner:
        # Stretched from a narrow one, since drawing a wide one finely takes megabytes.
        narrow, image = (
            box(2 * corner, height, radius, fill, edge, thickness),
            Image.new("RGBA", (width, height)),
        )
        image.paste(narrow.resize((width, height), Image.Resampling.NEAREST, (corner - 1, 0, corner, height)))
        image.paste(narrow.crop((0, 0, corner, height)))
        image.paste(narrow.crop((corner, 0, 2 * corner, height)), (width - corner, 0))
        return image
    image = Image.new("RGBA", (width * _FINE, height * _FINE))
    bounds = (0, 0, image.width - 1, image.height - 1)
    ImageDraw.Draw(image).rounded_rectangle(bounds, radius * _FINE, fill, edge, thickness * _FINE)
    return image.reduce(_FINE)


@sprite
def dashes(width: int, height: int) -> Image.Image:
    """The frame round whatever is not final yet."""
    frame = Image.new("RGBA", (width, height))
    pen, right, bottom = ImageDraw.Draw(frame), width - 1, height - 1
    for x in range(0, width, 14):
        for y in (0, bottom - 2):
            pen.rectangle((x, y, x + 8, y + 2), colours.DRAFT)
    for y in range(0, height, 14):
        for x in (0, right - 2):
            pen.rectangle((x, y, x + 2, y + 8), colours.DRAFT)
    return frame


def plate(width: int, height: int, fill: str) -> Image.Image:
    """What a label sits on."""
    return box(width, height, min(9, height // 3), fill, fill, 0)


def tinted(mask: Image.Image, colour: str) -> Image.Image:
    image = Image.new("RGBA", mask.size, colour)
    image.putalpha(mask)
    return image
