"""One side of the table: its players, its figures, its melds, and at a deal's end its leftover cards."""

from functools import lru_cache
from itertools import repeat
from typing import NamedTuple

from PIL.Image import Image

from bot.engine.cards import Cards
from bot.engine.melds import Meld
from bot.engine.rules import Bonuses
from bot.render.pictures.books import packed_spreads, packed_threes
from bot.render.pictures.drawing import colours
from bot.render.pictures.drawing.canvas import MARGIN, ROOM, WIDTH, Canvas
from bot.render.pictures.drawing.faces import Size, back, face
from bot.render.pictures.drawing.lettering import fitted, length, squeezed, text
from bot.render.pictures.drawing.shapes import box, plate, shape
from bot.render.pictures.drawing.sprites import sprite
from bot.render.pictures.melds import Mark, Scale, Spread, meld_spread, threes_chip, threes_spread
from bot.render.words import Words

_NAME, _NOTE, _FOOT = 23, 21, 19  # sizes of type
_NOTE_HEIGHT = 27
_MOST_NOTE_SQUEEZE = 1.4  # a need that is longer still gets a line of its own
_HAND_ICON = Size(16, 22, 0, 0)
_LEFTOVER, _LEFTOVER_NAME = Size(42, 56, 28, 26), 104
_LEFTOVERS_A_ROW = (ROOM - _LEFTOVER_NAME - _LEFTOVER.width - 8) // _LEFTOVER.strip + 1


class DrawnPlayer(NamedTuple):
    name: str
    cards: int
    acting: bool
    leftover: Cards = ()
    foot_down: bool = False
    in_foot: bool = False
    leftover_foot: Cards = ()
    gets_discard: bool = False  # plays after the reader


class DrawnSide(NamedTuple):
    players: tuple[DrawnPlayer, ...]
    total: int
    minimum: int
    red_threes: Cards
    melds: tuple[Meld, ...]
    need: str = ""  # what it lacks to open or to go out
    points: str = ""  # in this deal
    numbers: tuple[int, ...] = ()  # for each meld; 0 where none is shown
    marks: tuple[Mark, ...] = ()  # for each meld
    packed: bool = False  # its books lie in stacks


class _Leftovers(NamedTuple):
    """One row of them."""

    labels: tuple[str, ...]
    cards: Cards


class SideLayout(NamedTuple):
    side: DrawnSide
    language: str
    scale: Scale
    rows: list[list[Spread]]
    threes: Spread | None  # None also if they would need a row of their own: then they are a chip
    leftovers: list[_Leftovers]

    @property
    def height(self) -> int:
        melds, leftovers = len(self.rows) * self._row_height, len(self.leftovers) * (_LEFTOVER.height + 5)
        return self.scale.head_height + self._note_height + melds + leftovers

    @property
    def _row_height(self) -> int:
        return self.scale.row_height(captioned=not self.side.packed)

    @property
    def _note_height(self) -> int:
        return _NOTE_HEIGHT * (1 + self._need_wraps)

    @property
    def _need_wraps(self) -> bool:
        return length(self.side.need, _NOTE) > self._need_room * _MOST_NOTE_SQUEEZE

    @property
    def _need_room(self) -> int:
        chip = self._chip
        return ROOM - 26 - length(self.side.points, _NOTE) - (chip.width + 8 if chip else 0)

    @property
    def _chip(self) -> Image | None:
        return threes_chip(len(self.side.red_threes)) if self.side.red_threes and not self.threes else None

    def draw(self, canvas: Canvas, top: int) -> None:
        scale = self.scale
        _draw_heading(canvas, Words(self.language), self.side, top, scale.heading)
        self._draw_note(canvas, top + scale.heading + _NOTE_HEIGHT // 2)
        top += scale.head_height + self._note_height
        for row in self.rows:
            left = MARGIN + 4
            for spread in row:
                spread.draw(canvas, left, top, scale)
                left += spread.width + scale.gap
            top += self._row_height
        if threes := self.threes:
            threes.draw(canvas, WIDTH - MARGIN - 2 - threes.width, top - self._row_height, scale)
        for labels, cards in self.leftovers:
            for line, label in enumerate(labels):
                image = fitted(label, _NOTE, colours.FAINT if line else colours.CHALK, _LEFTOVER_NAME - 8)
                canvas.write(
                    image, MARGIN + 8, top + _LEFTOVER.height // 2 + (2 * line + 1 - len(labels)) * 12
                )
            for index, card in enumerate(cards):
                image = face(card, self.language, _LEFTOVER, True)
                canvas.put(image, MARGIN + 4 + _LEFTOVER_NAME + index * _LEFTOVER.strip, top)
            top += _LEFTOVER.height + 5

    def _draw_note(self, canvas: Canvas, middle: int) -> None:
        side, points = self.side, text(self.side.points, _NOTE, colours.CHALK)
        right = WIDTH - MARGIN - 8 - points.width
        canvas.write(points, right, middle)
        if chip := self._chip:
            canvas.write(chip, right - chip.width - 8, middle + 1)
        colour = colours.DRAFT if any(mark.drafted for mark in side.marks) else colours.FAINT
        room, below = (ROOM - 16, _NOTE_HEIGHT) if self._need_wraps else (self._need_room, 0)
        canvas.write(squeezed(side.need, _NOTE, colour, room), MARGIN + 8, middle + below)


@lru_cache(maxsize=24)
def lay_out(side: DrawnSide, language: str, scale: Scale, bonuses: Bonuses) -> SideLayout:
    rows: list[list[Spread]] = []
    free = 0
    for spread in _spreads(side, language, scale, bonuses):
        if (width := spread.width) > free:
            rows.append([])
            free = ROOM - 8
        rows[-1].append(spread)
        free -= width + scale.gap
    spread_of = packed_threes if side.packed else threes_spread
    threes = spread_of(side.red_threes, language, scale) if side.red_threes else None
    leftovers = [
        _Leftovers(() if start else labels, cards[start : start + _LEFTOVERS_A_ROW])
        for player in side.players
        for labels, cards in (
            ((player.name,), player.leftover),
            ((player.name, Words(language)("picture-foot")), player.leftover_foot),
        )
        for start in range(0, len(cards), _LEFTOVERS_A_ROW)
    ]
    return SideLayout(
        side, language, scale, rows, threes if threes and threes.width <= free else None, leftovers
    )


def _spreads(side: DrawnSide, language: str, scale: Scale, bonuses: Bonuses) -> list[Spread]:
    marked = zip(side.melds, side.marks or repeat(Mark()), strict=False)
    if side.packed:
        return packed_spreads(marked, language, scale)
    return [
        meld_spread(meld, number, language, scale, bonuses).marked(mark, scale)
        for (meld, mark), number in zip(marked, side.numbers or repeat(0), strict=False)
    ]


def _draw_heading(canvas: Canvas, words: Words, side: DrawnSide, top: int, height: int) -> None:
    middle = top + height // 2
    canvas.put(plate(ROOM, height, colours.SHADE), MARGIN, top)
    total = text(words.number(side.total), _NAME + 1, colours.GOLD)
    right = WIDTH - MARGIN - 8 - total.width
    canvas.write(total, right, middle)
    left, room = MARGIN, (right - MARGIN - 8) // len(side.players)
    for player in side.players:
        left = _draw_player(canvas, words, player, left, middle, room, height)


def _draw_player(
    canvas: Canvas, words: Words, player: DrawnPlayer, left: int, middle: int, room: int, height: int
) -> int:
    ink = colours.INK if player.acting else colours.CHALK
    before = [(shape("arrow", 15, ink), 4)] if player.acting else []
    if player.gets_discard:
        before.append((_next_tag(words("picture-next")), 5))
    icon = _foot_tag(words("picture-foot")) if player.in_foot else back(_HAND_ICON)
    after = [(icon, 3), (text(str(player.cards), _NAME, ink), 0 if player.foot_down else 9)]
    if player.foot_down:
        after.append((squeezed(f"+{words('picture-foot')}", _FOOT, ink, 46), 7))
    fixed = 9 + 7 + sum(image.width + gap for image, gap in before + after)
    name = fitted(player.name, _NAME, ink, room - fixed)
    if player.acting:
        canvas.write(plate(fixed + name.width, height, colours.GOLD), left, middle)
    left += 9
    for image, gap in [*before, (name, 7), *after]:
        left = canvas.write(image, left, middle) + gap
    return left


@sprite
def _foot_tag(label: str) -> Image:
    """In place of the hand's icon, once the cards that are held are the foot."""
    word = text(label, _FOOT, colours.INK)
    image = box(word.width + 6, _HAND_ICON.height, 4, colours.PAPER, colours.EDGE, 1).copy()
    image.alpha_composite(word, (3, (image.height - word.height) // 2))
    return image


@sprite
def _next_tag(label: str) -> Image:
    word = text(label, _FOOT - 1, colours.INK)
    image = box(word.width + 8, _HAND_ICON.height, 10, colours.ICE, colours.ICE, 1).copy()
    image.alpha_composite(word, (4, (image.height - word.height) // 2))
    return image
