"""The stock and the pile, at the head of the table."""

from typing import NamedTuple

from PIL.Image import Image

from bot.engine.cards import Card, Cards
from bot.engine.view import Board
from bot.render.pictures.drawing import colours
from bot.render.pictures.drawing.canvas import MARGIN, WIDTH, Canvas
from bot.render.pictures.drawing.faces import Size, back, blank, face, plain_face
from bot.render.pictures.drawing.lettering import squeezed, text
from bot.render.pictures.drawing.shapes import box, dashes, plate, shape
from bot.render.pictures.drawing.sprites import sprite
from bot.render.words import Words

PILES_HEIGHT = 82
_CARD = Size(56, 74, 38, 0)
_BROUGHT = Size(34, 46, 24, 27)
_STOCK_LEFT, _PILE_LEFT = MARGIN + 4, 178
_FLAG_WIDTH, _FLAG_HEIGHT = 190, 34


class Piles(NamedTuple):
    stock_size: int
    pile_size: int
    top: Card | None
    frozen: bool
    blocked: bool
    drafted: bool = False  # the top card is a discard that is not final yet
    brought: Cards = ()  # what a drafted take of part of the pile brings into the hand, top card first

    @classmethod
    def of(cls, board: Board) -> "Piles":
        top = board.pile[-1] if board.pile else None
        return cls(board.stock_size, len(board.pile), top, board.frozen and bool(top), board.blocked)

    def draw(self, canvas: Canvas, words: Words, title: str = "", number: int = 0) -> None:
        _draw_stack(canvas, back(_CARD), self.stock_size, words("picture-stock"), _STOCK_LEFT)
        if self.frozen:
            # As at a real table, where the card that froze the pile lies across it.
            across = blank(_CARD._replace(width=_CARD.height + 8, height=_CARD.width - 8), colours.ICE)
            canvas.centre(across, _PILE_LEFT + _CARD.width // 2 + 1, MARGIN + _CARD.height // 2 + 2)
        top = plain_face(self.top, words.language, _CARD) if self.top else None
        _draw_stack(canvas, top, self.pile_size, words("picture-pile"), _PILE_LEFT)
        if self.drafted:
            canvas.put(dashes(_CARD.width + 10, _CARD.height + 10), _PILE_LEFT - 5, MARGIN - 5)
        left = WIDTH - MARGIN - _FLAG_WIDTH
        right = WIDTH - MARGIN - 2
        if number:
            canvas.write(badge := number_badge(number), right - badge.width, MARGIN + 15)
            right -= badge.width + 8
        heading = squeezed(title, 22, colours.CHALK, right - left)
        canvas.write(heading, right - heading.width, MARGIN + 14)
        if self.brought:
            _draw_brought(canvas, self.brought, words.language)
        elif self.blocked:
            label = words("picture-frozen-blocked" if self.frozen else "picture-blocked")
            canvas.write(_flag("cross", label, colours.INK, colours.CHALK), left, MARGIN + 54)
        elif self.frozen:
            canvas.write(_flag("snow", words("picture-frozen"), colours.ICE, colours.BACK), left, MARGIN + 54)


def _draw_stack(canvas: Canvas, top: Image | None, count: int, label: str, left: int) -> None:
    if top and count:
        for depth in range(min(3, (count + 6) // 8), 0, -1):
            canvas.put(blank(_CARD, colours.PAPER), left + 2 * depth, MARGIN + 2 * depth)
        canvas.put(top, left, MARGIN)
    else:
        canvas.put(box(_CARD.width, _CARD.height, 6, colours.SHADE, colours.FAINT, 2), left, MARGIN + 2)
    left += _CARD.width + 18
    canvas.write(squeezed(label, 22, colours.FAINT, 74), left, MARGIN + 20)
    canvas.write(text(str(count), 34, colours.CHALK), left, MARGIN + 54)


def _draw_brought(canvas: Canvas, cards: Cards, language: str) -> None:
    width = _BROUGHT.width + _BROUGHT.strip * (len(cards) - 1)
    left, top = WIDTH - MARGIN - 6 - width, MARGIN + 31
    for place, card in enumerate(cards):
        canvas.put(face(card, language, _BROUGHT, True), left + place * _BROUGHT.strip, top)
    canvas.put(dashes(width + 8, _BROUGHT.height + 8), left - 4, top - 4)
    canvas.centre(shape("plus", 14, colours.DRAFT), left - 15, top + _BROUGHT.height // 2)


@sprite
def number_badge(number: int) -> Image:
    """A match's deal is known by this as well as by its colour."""
    image, figure = (
        box(46, 42, 10, colours.CHALK, colours.CHALK, 0).copy(),
        text(str(number), 42, colours.INK),
    )
    image.alpha_composite(
        figure, ((image.width - figure.width) // 2, 0), (0, (figure.height - image.height) // 2)
    )
    return image


@sprite
def _flag(sign: str, label: str, fill: str, ink: str) -> Image:
    image = plate(_FLAG_WIDTH, _FLAG_HEIGHT, fill).copy()
    word = squeezed(label, 23, ink, _FLAG_WIDTH - 46)
    left = (_FLAG_WIDTH - word.width - 28) // 2
    image.alpha_composite(shape(sign, 22, ink), (left, (_FLAG_HEIGHT - 22) // 2))
    image.alpha_composite(word, (left + 28, (_FLAG_HEIGHT - word.height) // 2))
    return image
