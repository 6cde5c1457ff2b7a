"""The stock and the pile, at the head of the table."""

from typing import NamedTuple

from PIL.Image import Image

from bot.engine.cards import Card
from bot.engine.view import Board
from bot.render.pictures import colours
from bot.render.pictures.canvas import MARGIN, WIDTH, Canvas
from bot.render.pictures.faces import Size, back, blank, plain_face
from bot.render.pictures.lettering import squeezed, text
from bot.render.pictures.shapes import box, plate, shape
from bot.render.pictures.sprites import sprite
from bot.render.words import Words

PILES_HEIGHT = 86
_CARD = Size(56, 74, 38, 0)
_STOCK_LEFT, _PILE_LEFT = MARGIN + 4, 196
_FLAG_WIDTH, _FLAG_HEIGHT = 138, 34


class Piles(NamedTuple):
    stock_size: int
    pile_size: int
    top: Card | None
    frozen: bool
    blocked: bool

    @classmethod
    def of(cls, board: Board) -> "Piles":
        top = board.pile[-1] if board.pile else None
        return cls(board.stock_size, len(board.pile), top, board.frozen and bool(top), board.blocked)

    def draw(self, canvas: Canvas, words: Words) -> None:
        _draw_stack(canvas, back(_CARD), self.stock_size, words("picture-stock"), _STOCK_LEFT)
        if self.frozen:
            # As at a real table, where the card that froze the pile lies across it.
            across = blank(_CARD._replace(width=_CARD.height + 8, height=_CARD.width - 8), colours.ICE)
            canvas.centre(across, _PILE_LEFT + _CARD.width // 2 + 1, MARGIN + _CARD.height // 2 + 2)
        top = plain_face(self.top, words.language, _CARD) if self.top else None
        _draw_stack(canvas, top, self.pile_size, words("picture-pile"), _PILE_LEFT)
        flags = [_flag("snow", words("picture-frozen"), colours.ICE, colours.BACK)] if self.frozen else []
        if self.blocked:
            flags.append(_flag("cross", words("picture-blocked"), colours.INK, colours.CHALK))
        middle = MARGIN + _CARD.height // 2 + 2 - (len(flags) - 1) * (_FLAG_HEIGHT + 6) // 2
        for number, flag in enumerate(flags):
            canvas.write(flag, WIDTH - MARGIN - _FLAG_WIDTH, middle + number * (_FLAG_HEIGHT + 6))


def _draw_stack(canvas: Canvas, top: Image | None, count: int, label: str, left: int) -> None:
    if top and count:
        for depth in range(min(3, (count + 6) // 8), 0, -1):
            canvas.put(blank(_CARD, colours.PAPER), left + 2 * depth, MARGIN + 2 * depth)
        canvas.put(top, left, MARGIN)
    else:
        canvas.put(box(_CARD.width, _CARD.height, 6, colours.SHADE, colours.FAINT, 2), left, MARGIN + 2)
    left += _CARD.width + 24
    canvas.write(squeezed(label, 22, colours.FAINT, 84), left, MARGIN + 20)
    canvas.write(text(str(count), 34, colours.CHALK), left, MARGIN + 54)


@sprite
def _flag(sign: str, label: str, fill: str, ink: str) -> Image:
    image = plate(_FLAG_WIDTH, _FLAG_HEIGHT, fill).copy()
    word = squeezed(label, 23, ink, _FLAG_WIDTH - 46)
    left = (_FLAG_WIDTH - word.width - 28) // 2
    image.alpha_composite(shape(sign, 22, ink), (left, (_FLAG_HEIGHT - 22) // 2))
    image.alpha_composite(word, (left + 28, (_FLAG_HEIGHT - word.height) // 2))
    return image
