"""Single cards, with indices large enough for a phone."""

from typing import NamedTuple

from PIL import Image, ImageDraw

from bot.engine.cards import JOKER, Card
from bot.render.pictures.drawing import colours
from bot.render.pictures.drawing.lettering import squeezed
from bot.render.pictures.drawing.shapes import box, shape
from bot.render.pictures.drawing.sprites import sprite
from bot.render.words import Words


class Size(NamedTuple):
    width: int
    height: int
    font: int  # of its index
    strip: int  # how much of its left edge a covered card must show


@sprite
def blank(size: Size, paper: str) -> Image.Image:
    return box(size.width, size.height, size.width // 9, paper, colours.EDGE, 1)


@sprite
def face(card: Card, language: str, size: Size, covered: bool) -> Image.Image:
    """A covered card has only its corner printed, so that no half of a pip shows."""
    image, ink, index = _paper(card, size), _ink(card), Words(language).index(card.rank)
    sign, middle = card.suit or "star", size.strip // 2 + 1
    small = min(size.strip - 5, size.font * 7 // 10)
    if card.rank == JOKER:
        _print(image, shape(sign, small + 2, ink), middle, size.font * 6 // 10)
        if size.strip > size.width // 2:
            top = size.font + 2
            word = squeezed(index, size.font * 6 // 10, ink, size.height - top - 4).rotate(-90, expand=True)
            _print(image, word, middle, top + word.height // 2)
    else:
        _print(image, squeezed(index, size.font, ink, size.strip - 2), middle, size.font * 6 // 10)
        _print(image, shape(sign, small, ink), middle, size.font * 11 // 10 + small // 2 + 1)
    if not covered:
        pip = size.width * 42 // 100
        _print(image, shape(sign, pip, ink), size.width - pip // 2 - 5, size.height - pip // 2 - 6)
    return image


@sprite
def plain_face(card: Card, language: str, size: Size) -> Image.Image:
    """For the top of a small stack: the index over the suit, as large as they fit."""
    image, ink = _paper(card, size), _ink(card)
    font = size.font * 2 // 3 if card.rank == JOKER else size.font
    index = squeezed(Words(language).index(card.rank), font, ink, size.width - 6)
    _print(image, index, size.width // 2, size.font * 6 // 10)
    top = size.font * 11 // 10
    pip = min(size.height - top - 4, size.width * 6 // 10)
    _print(image, shape(card.suit or "star", pip, ink), size.width // 2, (top + size.height - 3) // 2)
    return image


@sprite
def banded_face(card: Card, language: str, size: Size) -> Image.Image:
    """The index beside the suit, which leaves the foot free for a band."""
    image, ink = _paper(card, size), _ink(card)
    pip = size.width * 36 // 100
    index = squeezed(Words(language).index(card.rank), size.font, ink, size.width - pip - 5)
    left, middle = (size.width - index.width - pip) // 2, size.font * 6 // 10
    _print(image, index, left + index.width // 2, middle)
    _print(image, shape(card.suit, pip, ink), left + index.width + pip // 2, middle)
    return image


@sprite
def starred_face(size: Size) -> Image.Image:
    """For a bolivia, which has no rank."""
    image, pip = blank(size, colours.WILD_PAPER).copy(), size.width * 46 // 100
    for x in (size.width - pip, size.width + pip):
        _print(image, shape("star", pip, colours.PURPLE), x // 2, size.font * 6 // 10)
    return image


@sprite
def index_face(rank: int, ink: str, language: str, size: Size) -> Image.Image:
    """The index alone, in the middle of the strip that shows."""
    image = blank(size, colours.PAPER).copy()
    index = squeezed(Words(language).index(rank), size.font, ink, size.strip - 3)
    _print(image, index, size.strip // 2, size.font * 55 // 100)
    return image


@sprite
def counted_face(rank: int, count: int, ink: str, language: str, size: Size) -> Image.Image:
    """How many cards there are, in place of a suit that no longer matters."""
    image = index_face(rank, ink, language, size._replace(strip=size.width)).copy()
    figure = squeezed(f"×{count}", size.font * 76 // 100, colours.BACK, size.width - 4)
    _print(image, figure, size.width // 2, size.height * 76 // 100)
    return image


@sprite
def tile_face(card: Card, copies: int, language: str, size: Size) -> Image.Image:
    """One card for all its copies: the index over the suit, and beside that how many, if several."""
    image, ink = _paper(card, size), _ink(card)
    middle, foot = size.width // 2, size.height - 10
    if card.rank == JOKER:
        _print(image, shape("star", size.font - 3, ink), middle, size.font // 2)
    else:
        index = squeezed(Words(language).index(card.rank), size.font, ink, size.width - 4)
        _print(image, index, middle, size.font // 2)
    if card.suit:
        _print(image, shape(card.suit, 14, ink), middle if copies == 1 else 9, foot)
    if copies > 1:
        _print(image, box(18, 19, 4, colours.BACK, colours.BACK, 0), size.width - 9, foot)
        _print(image, squeezed(str(copies), 20, colours.CHALK, 17), size.width - 9, foot)
    return image


@sprite
def new_badge(width: int) -> Image.Image:
    """For a card that came into the hand this turn."""
    image = box(width, width, width // 2, colours.GOLD, colours.INK, 1).copy()
    _print(image, shape("plus", width // 2, colours.INK), width // 2, width // 2)
    return image


@sprite
def back(size: Size) -> Image.Image:
    image = blank(size, colours.PAPER).copy()
    border = max(2, size.width // 14)
    width, height = size.width - 2 * border, size.height - 2 * border
    lattice = Image.new("RGBA", (width * 3, height * 3), colours.BACK)
    pen = ImageDraw.Draw(lattice)
    for x in range(-lattice.height, lattice.width, 24):
        pen.line((x, 0, x + lattice.height, lattice.height), colours.BACK_LINES, 3)
        pen.line((x, lattice.height, x + lattice.height, 0), colours.BACK_LINES, 3)
    image.paste(lattice.reduce(3), (border, border), box(width, height, border, colours.INK, colours.INK, 0))
    return image


def _paper(card: Card, size: Size) -> Image.Image:
    return blank(size, colours.WILD_PAPER if card.wild else colours.PAPER).copy()


def _ink(card: Card) -> str:
    return colours.PURPLE if card.rank == JOKER else colours.RED if card.red else colours.INK


def _print(card: Image.Image, image: Image.Image, x: int, y: int) -> None:
    card.alpha_composite(image, (x - image.width // 2, y - image.height // 2))
