"""A deal's scores, side by side."""

from dataclasses import dataclass

from bot.engine.melds import CanastaKind
from bot.engine.scoring import DealScore, ScoreItem
from bot.render import names
from bot.render.message import Picture
from bot.render.pictures.alt_text import MOST_ALT
from bot.render.pictures.drawing import colours
from bot.render.pictures.drawing.canvas import MARGIN, ROOM, WIDTH, Canvas, file_name
from bot.render.pictures.drawing.lettering import fitted, player_label, squeezed
from bot.render.pictures.drawing.shapes import plate
from bot.render.words import Words, shorten
from bot.tables.sight import Sight

_ITEMS: tuple[ScoreItem, ...] = (*CanastaKind, "melded", "red-threes", "out", "hand", "foot")
_LINE, _FONT = 28, 24
_SUMS = 2  # the last rows: this deal, and the total
_WIDEST_COLUMN, _NARROWEST_LABEL = 140, 130


@dataclass(frozen=True, slots=True)
class ScoreScene:
    heads: tuple[tuple[str, ...], ...]  # each side's names
    rows: tuple[tuple[str, ...], ...]  # a label, and a figure for each side
    felt: int = 0

    def draw(self) -> bytes:
        head = len(self.heads[0]) * (_FONT + 2) + 6
        canvas = Canvas(max(120, 2 * MARGIN + head + len(self.rows) * _LINE), self.felt)
        width = min(_WIDEST_COLUMN, (ROOM - _NARROWEST_LABEL) // len(self.heads))
        rights = [WIDTH - MARGIN - 10 - width * back for back in reversed(range(len(self.heads)))]
        for right, people in zip(rights, self.heads, strict=True):
            for line, name in enumerate(people):
                image = fitted(name, _FONT - 1, colours.CHALK, width - 8)
                canvas.write(image, right - image.width, MARGIN + 16 + line * (_FONT + 2))
        sums_from = len(self.rows) - _SUMS
        canvas.put(plate(ROOM, _SUMS * _LINE, colours.SHADE), MARGIN, MARGIN + head + sums_from * _LINE)
        for index, (label, *figures) in enumerate(self.rows):
            middle = MARGIN + head + index * _LINE + _LINE // 2
            colour = colours.GOLD if index == len(self.rows) - 1 else colours.CHALK
            room = ROOM - width * len(figures) - 12
            canvas.write(
                squeezed(label, _FONT - 1, colours.FAINT if index < sums_from else colour, room),
                MARGIN + 8,
                middle,
            )
            for right, figure in zip(rights, figures, strict=True):
                image = squeezed(figure, _FONT, colour, width - 8)
                canvas.write(image, right - image.width, middle)
        return canvas.jpeg()


def score_picture(words: Words, sight: Sight, score: DealScore) -> Picture:
    points = [{line.item: line.points for line in side.lines} for side in score.sides]
    rows = (
        *(
            (words(f"sheet-{item}"), *(words.number(each[item]) if item in each else "–" for each in points))
            for item in _ITEMS
            if any(item in each for each in points)
        ),
        (words("sheet-deal"), *(words.signed(side.points) for side in score.sides)),
        (words("sheet-total"), *map(words.number, score.totals)),
    )
    sides = range(sight.rules.sides)
    heads = tuple(
        tuple(player_label(words, sight, seat) for seat in sight.rules.seats_of(side)) for side in sides
    )
    alt = " ".join(
        f"{names.side(words.plain, sight, side)}: "
        + "; ".join(f"{row[0]} {row[side + 1]}" for row in rows if row[side + 1] != "–")
        + "."
        for side in sides
    )
    scene = ScoreScene(heads, rows, score.number)
    return Picture(file_name("score", scene), shorten(alt, MOST_ALT), scene)
