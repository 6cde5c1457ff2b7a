"""One side of the table: its players, its figures, its melds, and at a deal's end its leftover cards."""

from functools import lru_cache
from typing import NamedTuple

from bot.engine.cards import Cards
from bot.engine.melds import Meld
from bot.engine.rules import Bonuses
from bot.render.pictures import colours
from bot.render.pictures.canvas import MARGIN, ROOM, WIDTH, Canvas
from bot.render.pictures.faces import Size, back, face
from bot.render.pictures.lettering import fitted, squeezed, text
from bot.render.pictures.melds import Mark, Scale, Spread, meld_spread, threes_chip, threes_spread
from bot.render.pictures.shapes import plate, shape
from bot.render.words import Words

_NAME, _NOTE = 23, 21  # sizes of type
_NOTE_HEIGHT = 27
_HAND_ICON = Size(16, 22, 0, 0)
_LEFTOVER, _LEFTOVER_NAME = Size(42, 56, 28, 26), 104
_LEFTOVERS_A_ROW = (ROOM - _LEFTOVER_NAME - _LEFTOVER.width - 8) // _LEFTOVER.strip + 1


class Player(NamedTuple):
    name: str
    cards: int
    acting: bool
    leftover: Cards = ()


class Side(NamedTuple):
    players: tuple[Player, ...]
    total: int
    minimum: int
    red_threes: Cards
    melds: tuple[Meld, ...]
    need: str = ""  # what it lacks to open or to go out
    points: str = ""  # in this deal
    numbers: tuple[int, ...] = ()  # for each meld; 0 where none is shown
    marks: tuple[Mark, ...] = ()  # for each meld


class SideLayout(NamedTuple):
    side: Side
    language: str
    scale: Scale
    rows: list[list[Spread]]
    threes: Spread | None  # None also if they would need a row of their own: then they are a chip
    leftovers: list[tuple[str, Cards]]

    @property
    def height(self) -> int:
        melds = len(self.rows) * self.scale.row_height
        return self.scale.head_height + _NOTE_HEIGHT + melds + len(self.leftovers) * (_LEFTOVER.height + 5)

    def draw(self, canvas: Canvas, top: int) -> None:
        scale = self.scale
        _draw_heading(canvas, Words(self.language), self.side, top, scale.heading)
        self._draw_note(canvas, top + scale.heading + _NOTE_HEIGHT // 2)
        top += scale.head_height + _NOTE_HEIGHT
        for row in self.rows:
            left = MARGIN + 4
            for spread in row:
                spread.draw(canvas, left, top, scale)
                left += spread.width + scale.gap
            top += scale.row_height
        if threes := self.threes:
            threes.draw(canvas, WIDTH - MARGIN - 2 - threes.width, top - scale.row_height, scale)
        for name, cards in self.leftovers:
            label = fitted(name, _NOTE, colours.CHALK, _LEFTOVER_NAME - 8)
            canvas.write(label, MARGIN + 8, top + _LEFTOVER.height // 2)
            for index, card in enumerate(cards):
                image = face(card, self.language, _LEFTOVER, True)
                canvas.put(image, MARGIN + 4 + _LEFTOVER_NAME + index * _LEFTOVER.strip, top)
            top += _LEFTOVER.height + 5

    def _draw_note(self, canvas: Canvas, middle: int) -> None:
        side, points = self.side, text(self.side.points, _NOTE, colours.CHALK)
        right = WIDTH - MARGIN - 8 - points.width
        canvas.write(points, right, middle)
        if side.red_threes and not self.threes:
            chip = threes_chip(len(side.red_threes))
            right -= chip.width + 8
            canvas.write(chip, right, middle + 1)
        colour = colours.DRAFT if any(mark.drafted for mark in side.marks) else colours.FAINT
        canvas.write(squeezed(side.need, _NOTE, colour, right - MARGIN - 16), MARGIN + 8, middle)


@lru_cache(maxsize=64)
def lay_out(side: Side, language: str, scale: Scale, bonuses: Bonuses) -> SideLayout:
    rows: list[list[Spread]] = []
    free = 0
    for index, meld in enumerate(side.melds):
        spread = meld_spread(meld, side.numbers[index] if side.numbers else 0, language, scale, bonuses)
        if spread.width > free:
            rows.append([])
            free = ROOM - 8
        rows[-1].append(spread._replace(mark=side.marks[index]) if side.marks else spread)
        free -= spread.width + scale.gap
    threes = threes_spread(side.red_threes, language, scale) if side.red_threes else None
    leftovers = [
        ("" if start else player.name, player.leftover[start : start + _LEFTOVERS_A_ROW])
        for player in side.players
        for start in range(0, len(player.leftover), _LEFTOVERS_A_ROW)
    ]
    return SideLayout(
        side, language, scale, rows, threes if threes and threes.width <= free else None, leftovers
    )


def _draw_heading(canvas: Canvas, words: Words, side: Side, top: int, height: int) -> None:
    middle = top + height // 2
    canvas.put(plate(ROOM, height, colours.SHADE), MARGIN, top)
    total = text(words.number(side.total), _NAME + 1, colours.GOLD)
    right = WIDTH - MARGIN - 8 - total.width
    canvas.write(total, right, middle)
    left, room = MARGIN, (right - MARGIN - 8) // len(side.players)
    for player in side.players:
        left = _draw_player(canvas, player, left, middle, room, height)


def _draw_player(canvas: Canvas, player: Player, left: int, middle: int, room: int, height: int) -> int:
    ink = colours.INK if player.acting else colours.CHALK
    before = [(shape("arrow", 15, ink), 4)] if player.acting else []
    after = [(back(_HAND_ICON), 3), (text(str(player.cards), _NAME, ink), 9)]
    fixed = 9 + 7 + sum(image.width + gap for image, gap in before + after)
    name = fitted(player.name, _NAME, ink, room - fixed)
    if player.acting:
        canvas.write(plate(fixed + name.width, height, colours.GOLD), left, middle)
    left += 9
    for image, gap in [*before, (name, 7), *after]:
        left = canvas.write(image, left, middle) + gap
    return left
