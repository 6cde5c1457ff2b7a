"""Each side's running total, deal by deal."""

from dataclasses import dataclass
from functools import lru_cache
from itertools import count
from typing import NamedTuple

from PIL import Image, ImageDraw

from bot.render.message import Picture
from bot.render.pictures.alt_text import chart_alt
from bot.render.pictures.drawing import colours
from bot.render.pictures.drawing.canvas import MARGIN, ROOM, WIDTH, Canvas, file_name
from bot.render.pictures.drawing.lettering import fitted, player_label, text
from bot.render.pictures.drawing.shapes import plate, shape
from bot.render.words import Words
from bot.tables.sight import Sight

_HEIGHT = 380
_TOP, _BOTTOM, _RIGHT = 70, 322, 346  # of the plot
_LABELS_LEFT = _RIGHT + 28
_LINE = 24  # of a label's text
_FONT = 20
_MARKERS = ("S", "H", "C", "D", "star", "plus")
_MOST_LEVELS, _MOST_DEALS = 6, 9  # that are numbered on the axes
_FINE = 2


class Series(NamedTuple):
    names: tuple[str, ...]
    totals: tuple[int, ...]  # from the nothing that a game starts with


@dataclass(frozen=True, slots=True)
class ChartScene:
    language: str
    series: tuple[Series, ...]
    numbers: tuple[int, ...]  # of the deals

    def draw(self) -> bytes:
        return _draw(self)


def chart_picture(words: Words, sight: Sight) -> Picture:
    series = tuple(
        Series(
            tuple(player_label(words, sight, seat) for seat in sight.rules.seats_of(side)),
            (0, *sight.running_totals(side)),
        )
        for side in range(sight.rules.sides)
    )
    scene = ChartScene(words.language, series, tuple(sight.scores_by_deal))
    return Picture(file_name("chart", scene), chart_alt(words, sight), scene)


class _Axes(NamedTuple):
    left: int
    deals: int
    levels: range

    def x(self, deal: int) -> int:
        return self.left + (_RIGHT - self.left) * deal // self.deals

    def y(self, total: int) -> int:
        low, high = self.levels[0], self.levels[-1]
        return _BOTTOM - (_BOTTOM - _TOP) * (total - low) // (high - low)


@lru_cache(maxsize=4)
def _draw(scene: ChartScene) -> bytes:
    words, canvas = Words(scene.language), Canvas(_HEIGHT)
    totals = [total for each in scene.series for total in each.totals]
    low, high = min(totals), max(100, *totals)
    step = _round_step(high - low, _MOST_LEVELS)
    levels = range(low // step * step, high + step, step)
    numbers = [text(words.number(level), _FONT, colours.FAINT) for level in levels]
    axes = _Axes(MARGIN + 12 + max(each.width for each in numbers), len(scene.series[0].totals) - 1, levels)
    marked = range(axes.deals, 0, -_round_step(axes.deals, _MOST_DEALS))

    canvas.put(plate(ROOM, 34, colours.SHADE), MARGIN, MARGIN)
    canvas.centre(text(words("picture-chart-title"), 23, colours.CHALK), WIDTH // 2, MARGIN + 17)
    canvas.put(_lines(scene, axes), 0, 0)
    for level, number in zip(levels, numbers, strict=True):
        canvas.write(number, axes.left - 8 - number.width, axes.y(level))
    canvas.write(text(words("picture-deal"), _FONT, colours.FAINT), MARGIN + 4, _BOTTOM + 30)
    for deal in marked:
        canvas.centre(text(str(scene.numbers[deal - 1]), _FONT, colours.FAINT), axes.x(deal), _BOTTOM + 30)
        for side, each in enumerate(scene.series):
            canvas.centre(shape("disc", 24, colours.FELT_EDGE), axes.x(deal), axes.y(each.totals[deal]))
            canvas.centre(_marker(side), axes.x(deal), axes.y(each.totals[deal]))
    _draw_labels(canvas, words, scene, axes)
    return canvas.jpeg()


def _round_step(span: int, most: int) -> int:
    steps = (digit * 10**power for power in count() for digit in (1, 2, 5))
    return int(next(step for step in steps if span <= step * most))


def _marker(side: int) -> Image.Image:
    return shape(_MARKERS[side], 19, colours.LINES[side])


def _lines(scene: ChartScene, axes: _Axes) -> Image.Image:
    image = Image.new("RGBA", ((_RIGHT + 8) * _FINE, (_BOTTOM + 8) * _FINE))
    pen = ImageDraw.Draw(image)
    for level in axes.levels:
        y = axes.y(level) * _FINE
        pen.line((axes.left * _FINE, y, _RIGHT * _FINE, y), colours.GRID if level else colours.FAINT, 3)
    for side, each in enumerate(scene.series):
        points = [(axes.x(deal) * _FINE, axes.y(total) * _FINE) for deal, total in enumerate(each.totals)]
        pen.line(points, colours.LINES[side], 4 * _FINE, joint="curve")
    return image.reduce(_FINE)


def _draw_labels(canvas: Canvas, words: Words, scene: ChartScene, axes: _Axes) -> None:
    """Each as near to the end of its line as the others allow, so the leader's is on top."""
    ranked = sorted(enumerate(scene.series), key=lambda pair: -pair[1].totals[-1])
    height = _LINE * (len(scene.series[0].names) + 1) + 8
    free = _TOP - 12
    for place, (side, each) in enumerate(ranked):
        lowest = _HEIGHT - MARGIN - height * (len(ranked) - place)
        top = min(max(free, axes.y(each.totals[-1]) - _LINE // 2), lowest)
        middle, colour = top + _LINE // 2, colours.LINES[side]
        left = canvas.write(_marker(side), _LABELS_LEFT, middle) + 6
        canvas.write(text(words.number(each.totals[-1]), 25, colour), left, middle)
        for line, name in enumerate(each.names, 1):
            label = fitted(name, 21, colours.CHALK, WIDTH - MARGIN - _LABELS_LEFT)
            canvas.write(label, _LABELS_LEFT, middle + line * _LINE)
        free = top + height
