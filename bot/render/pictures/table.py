"""The table from above: public facts only, so one picture serves the channel and every seat."""

from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from bot.engine.cards import Cards
from bot.engine.melds import Meld
from bot.render.message import Picture
from bot.render.pictures import colours
from bot.render.pictures.alt_text import table_alt
from bot.render.pictures.canvas import MARGIN, ROOM, WIDTH, Canvas
from bot.render.pictures.faces import Size, back
from bot.render.pictures.lettering import fitted, player_label, text
from bot.render.pictures.melds import Scale, Spread, meld_spread, threes_spread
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


@dataclass(frozen=True, slots=True)
class TableScene:
    language: str
    piles: Piles
    sides: tuple[Side, ...]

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
    return Picture("table.jpg", table_alt(words, sight), TableScene(words.language, Piles.of(board), sides))


@lru_cache(maxsize=16)
def _draw(scene: TableScene) -> bytes:
    words = Words(scene.language)
    for scale in _SCALES:
        layouts = [_rows(side, scene.language, scale) for side in scene.sides]
        heights = [scale.head_height + (len(rows) * scale.row_height or _NOTE) for rows in layouts]
        height = MARGIN + PILES_HEIGHT + sum(heights) + MARGIN // 2
        if height <= WIDTH:
            break
    canvas = Canvas(height)
    scene.piles.draw(canvas, words)
    top = MARGIN + PILES_HEIGHT
    for side, rows, side_height in zip(scene.sides, layouts, heights, strict=True):
        _draw_heading(canvas, words, side, top, scale.heading)
        _draw_cards(canvas, side, rows, scale, top + scale.head_height)
        if not side.melds:
            note = text(words("picture-needs", minimum=side.minimum), 22, colours.FAINT)
            canvas.write(note, MARGIN + 10, top + (scale.heading + side_height) // 2 - 1)
        top += side_height
    return canvas.jpeg()


def _rows(side: Side, language: str, scale: Scale) -> list[list[Spread]]:
    spreads = [meld_spread(meld, number, language, scale) for number, meld in enumerate(side.melds, 1)]
    if side.red_threes:
        spreads.append(threes_spread(side.red_threes, language, scale))
    rows: list[list[Spread]] = []
    free = 0
    for spread in spreads:
        if (width := spread.width) > free:
            rows.append([])
            free = ROOM - 4
        rows[-1].append(spread)
        free -= width + scale.gap
    return rows


def _draw_cards(canvas: Canvas, side: Side, rows: list[list[Spread]], scale: Scale, top: int) -> None:
    for row in rows:
        left = MARGIN + 2
        for spread in row:
            # Red threes lie apart, since they are no meld.
            if side.red_threes and spread is rows[-1][-1]:
                left = WIDTH - MARGIN - 2 - spread.width
            spread.draw(canvas, left, top, scale)
            left += spread.width + scale.gap
        top += scale.row_height


def _draw_heading(canvas: Canvas, words: Words, side: Side, top: int, height: int) -> None:
    middle = top + height // 2
    canvas.put(plate(ROOM, height, colours.SHADE), MARGIN, top)
    total = text(words.number(side.total), _NAME + 1, colours.GOLD)
    right = WIDTH - MARGIN - 10 - total.width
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
