"""The table from above: public facts only, so one picture serves the channel and every seat."""

from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from bot.engine.cards import Cards
from bot.engine.melds import Meld
from bot.engine.rules import Bonuses
from bot.render.message import Picture
from bot.render.pictures import colours
from bot.render.pictures.alt_text import table_alt
from bot.render.pictures.canvas import MARGIN, ROOM, WIDTH, Canvas
from bot.render.pictures.faces import Size, back
from bot.render.pictures.lettering import fitted, player_label, text
from bot.render.pictures.melds import Scale, Spread, meld_spread, threes_chip, threes_spread
from bot.render.pictures.piles import PILES_HEIGHT, Piles
from bot.render.pictures.shapes import plate, shape
from bot.render.words import Words
from bot.tables.header import Status
from bot.tables.sight import Sight

# The first at which the picture is no taller than wide is used, or else the last.
_SCALES = (
    Scale(Size(50, 70, 34, 30), sliver=7, caption=22, gap=14, heading=34),
    Scale(Size(42, 58, 30, 26), sliver=5, caption=20, gap=10, heading=32),
    Scale(Size(36, 44, 25, 21), sliver=3, caption=18, gap=6, heading=28),
)
_NOTE = 32
_NAME = 23
_HAND_ICON = Size(16, 22, 0, 0)


class Player(NamedTuple):
    name: str
    cards: int
    acting: bool


class Side(NamedTuple):
    players: tuple[Player, ...]
    total: int
    minimum: int
    red_threes: Cards
    melds: tuple[Meld, ...]


class _Layout(NamedTuple):
    rows: list[list[Spread]]
    threes: Spread | None  # None also if they would need a row of their own: then the heading has them


@dataclass(frozen=True, slots=True)
class TableScene:
    language: str
    piles: Piles
    sides: tuple[Side, ...]
    bonuses: Bonuses = Bonuses()

    def draw(self) -> bytes:
        return _draw(self)


def table_picture(words: Words, sight: Sight) -> Picture:
    board = sight.board
    actor = board.actor if sight.status is Status.PLAYING else None
    sides = tuple(
        Side(
            tuple(
                Player(player_label(words, sight, seat), board.hand_sizes[seat], seat == actor)
                for seat in sight.rules.seats_of(side)
            ),
            board.totals[side],
            board.minimum(side),
            board.red_threes[side],
            board.melds[side],
        )
        for side in range(sight.rules.sides)
    )
    return Picture(
        "table.jpg",
        table_alt(words, sight),
        TableScene(words.language, Piles.of(board), sides, sight.rules.bonuses),
    )


@lru_cache(maxsize=16)
def _draw(scene: TableScene) -> bytes:
    words = Words(scene.language)
    for scale in _SCALES:
        layouts = [_lay_out(side, scene, scale) for side in scene.sides]
        heights = [scale.head_height + (len(each.rows) * scale.row_height or _NOTE) for each in layouts]
        height = MARGIN + PILES_HEIGHT + sum(heights) + MARGIN // 2
        if height <= WIDTH:
            break
    canvas = Canvas(height)
    scene.piles.draw(canvas, words)
    top = MARGIN + PILES_HEIGHT
    for side, layout, side_height in zip(scene.sides, layouts, heights, strict=True):
        _draw_heading(canvas, words, side, 0 if layout.threes else len(side.red_threes), top, scale.heading)
        _draw_cards(canvas, layout, scale, top + scale.head_height)
        if not side.melds:
            note = text(words("picture-needs", minimum=side.minimum), 22, colours.FAINT)
            canvas.write(note, MARGIN + 10, top + (scale.heading + side_height) // 2 - 1)
        top += side_height
    return canvas.jpeg()


def _lay_out(side: Side, scene: TableScene, scale: Scale) -> _Layout:
    rows: list[list[Spread]] = []
    free = ROOM - 4
    for number, meld in enumerate(side.melds, 1):
        spread = meld_spread(meld, number, scene.language, scale, scene.bonuses)
        if not rows or spread.width > free:
            rows.append([])
            free = ROOM - 4
        rows[-1].append(spread)
        free -= spread.width + scale.gap
    if side.red_threes and (threes := threes_spread(side.red_threes, scene.language, scale)).width <= free:
        return _Layout(rows or [[]], threes)
    return _Layout(rows, None)


def _draw_cards(canvas: Canvas, layout: _Layout, scale: Scale, top: int) -> None:
    for row in layout.rows:
        left = MARGIN + 2
        for spread in row:
            spread.draw(canvas, left, top, scale)
            left += spread.width + scale.gap
        top += scale.row_height
    if threes := layout.threes:
        threes.draw(canvas, WIDTH - MARGIN - 2 - threes.width, top - scale.row_height, scale)


def _draw_heading(canvas: Canvas, words: Words, side: Side, threes: int, top: int, height: int) -> None:
    middle = top + height // 2
    canvas.put(plate(ROOM, height, colours.SHADE), MARGIN, top)
    total = text(words.number(side.total), _NAME + 1, colours.GOLD)
    right = WIDTH - MARGIN - 10 - total.width
    canvas.write(total, right, middle)
    if threes:
        chip = threes_chip(threes)
        right -= chip.width + 8
        canvas.write(chip, right, middle)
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
