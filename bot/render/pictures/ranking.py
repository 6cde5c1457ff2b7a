"""Places, names and figures, in a picture no taller than wide, which a phone would shrink."""

from dataclasses import dataclass

from bot.render.pictures.drawing import colours
from bot.render.pictures.drawing.canvas import MARGIN, ROOM, WIDTH, Canvas
from bot.render.pictures.drawing.lettering import fitted, squeezed
from bot.render.pictures.drawing.shapes import plate

MOST_ROWS = 15
_LINE, _FONT = 31, 23
_PLACE, _COLUMN, _LAST_COLUMN = 46, 54, 68


@dataclass(frozen=True, slots=True)
class RankingScene:
    heads: tuple[str, ...]  # over the figures
    rows: tuple[tuple[str, ...], ...]  # a place, a name and the figures
    marked: int | None = None  # the reader's row

    def draw(self) -> bytes:
        canvas = Canvas(max(120, 2 * MARGIN + (len(self.rows) + 1) * _LINE))
        right = WIDTH - MARGIN - 8
        rights = [right - _LAST_COLUMN - _COLUMN * back for back in reversed(range(len(self.heads) - 1))] + [
            right
        ]
        name_left = MARGIN + _PLACE + 10
        for index, (place, name, *figures) in enumerate((("", "", *self.heads), *self.rows), -1):
            top = MARGIN + (index + 1) * _LINE
            middle, own = top + _LINE // 2, index == self.marked
            if index % 2 == 0:
                canvas.put(plate(ROOM, _LINE, colours.SHADE), MARGIN, top)
            ink = colours.GOLD if own else colours.CHALK
            number = squeezed(f"›{place}" if own else place, _FONT, ink, _PLACE)
            canvas.write(number, MARGIN + _PLACE - number.width, middle)
            canvas.write(fitted(name, _FONT, ink, rights[0] - _COLUMN - name_left), name_left, middle)
            for edge, figure in zip(rights, figures, strict=True):
                last = edge == right
                image = squeezed(
                    figure,
                    _FONT,
                    ink if last and index >= 0 else colours.FAINT,
                    (_LAST_COLUMN if last else _COLUMN) - 8,
                )
                canvas.write(image, edge - image.width, middle)
        return canvas.jpeg()
