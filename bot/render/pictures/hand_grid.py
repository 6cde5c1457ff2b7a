"""A hand with a row for each suit and a column for each rank, so that runs lie across and groups down."""

from collections import Counter
from dataclasses import dataclass

from PIL import Image

from bot.engine.cards import JOKER, NATURAL_RANKS, SUITS, THREE, TWO, Card, Cards
from bot.render.pictures.drawing import colours
from bot.render.pictures.drawing.canvas import MARGIN, ROOM, WIDTH, Canvas
from bot.render.pictures.drawing.faces import Size, new_badge, tile_face
from bot.render.pictures.drawing.shapes import box, shape
from bot.render.pictures.drawing.sprites import sprite

_TILE = Size(34, 42, 27, 34)
_ACROSS, _DOWN = _TILE.width + 1, _TILE.height + 2
_HEADROOM = 6
_BADGE = 15
_RANKS = (*reversed(NATURAL_RANKS), THREE, TWO, JOKER)  # in the order of the buttons under it
_APART = ROOM - len(_RANKS) * _ACROSS  # before the threes and wilds, which are in no run


@dataclass(frozen=True, slots=True)
class GridScene:
    language: str
    hand: Cards
    fresh: Cards
    felt: int = 0

    @property
    def height(self) -> int:
        return _HEADROOM + _DOWN * len(self._suits())

    def draw(self) -> bytes:
        canvas = Canvas(max(120, self.height + 2 * MARGIN - _HEADROOM), self.felt)
        self.draw_on(canvas, MARGIN - _HEADROOM)
        return canvas.jpeg()

    def draw_on(self, canvas: Canvas, top: int) -> None:
        tops = {suit: top + _HEADROOM + row * _DOWN for row, suit in enumerate(self._suits())}
        for suit, y in tops.items():
            canvas.write(_empty_row(suit), 0, y + _TILE.height // 2)

        def corner(card: Card) -> tuple[int, int]:
            return _left(card.rank), tops.get(card.suit, top + _HEADROOM)

        for card, copies in Counter(self.hand).items():
            canvas.put(tile_face(card, copies, self.language, _TILE), *corner(card))
        frame = box(_TILE.width + 2, _TILE.height + 2, 4, colours.CLEAR, colours.GOLD, 3)
        for card in dict.fromkeys(self.fresh):
            if card in self.hand:
                x, y = corner(card)
                canvas.put(frame, x - 1, y - 1)
                canvas.centre(new_badge(_BADGE), x + 5, y + 2)

    def _suits(self) -> list[str]:
        """Those that get a row. Jokers lie in the first, so there is always one."""
        held = {card.suit for card in self.hand}
        return [suit for suit in SUITS if suit in held] or [SUITS[0]]


@sprite
def _empty_row(suit: str) -> Image.Image:
    """A pip in each rank's place, so that a gap in a run can be counted."""
    pip = shape(suit, 14, colours.FAINT)
    row = Image.new("RGBA", (WIDTH, pip.height))
    for rank in NATURAL_RANKS:
        row.paste(pip, (_left(rank) + _TILE.width // 2 - pip.width // 2, 0))
    return row


def _left(rank: int) -> int:
    return MARGIN + _RANKS.index(rank) * _ACROSS + (0 if rank in NATURAL_RANKS else _APART)
