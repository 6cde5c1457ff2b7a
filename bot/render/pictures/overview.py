"""A whole match in one picture: the running margin, and each deal small."""

from dataclasses import dataclass
from typing import NamedTuple

from bot.engine.cards import Card
from bot.engine.scoring import DealScore, points_on_table
from bot.engine.view import Board, Phase
from bot.render.message import Picture
from bot.render.pictures.alt_text import MOST_ALT
from bot.render.pictures.drawing import colours
from bot.render.pictures.drawing.canvas import MARGIN, ROOM, WIDTH, Canvas, file_name
from bot.render.pictures.drawing.faces import Size, plain_face
from bot.render.pictures.drawing.lettering import fitted, player_label, squeezed, text
from bot.render.pictures.drawing.shapes import box, plate, shape
from bot.render.pictures.piles import number_badge
from bot.render.table.match_text import margin_line
from bot.render.words import Words, shorten
from bot.tables.sight import Sight

_GAP, _PAD = 8, 8
_TILE_WIDTH, _TILE_HEIGHT = (ROOM - _GAP) // 2, 122
_LINE = 28
_CARD = Size(42, 56, 28, 0)


class Tile(NamedTuple):
    number: int
    who: str  # whom it waits for, or who ended it
    note: str  # the stock and the pile, or how it ended
    points: str  # each side's: on the table, or as scored
    is_open: bool = False
    top: Card | None = None


@dataclass(frozen=True, slots=True)
class OverviewScene:
    language: str
    margin: str
    sides: tuple[tuple[str, str], ...]  # the names and the total of each
    tiles: tuple[Tile, ...]

    def draw(self) -> bytes:
        head = _LINE * (1 + -(-len(self.sides) // 2)) + 12
        canvas = Canvas(2 * MARGIN + head + -(-len(self.tiles) // 2) * (_TILE_HEIGHT + _GAP))
        canvas.put(plate(ROOM, head, colours.SHADE), MARGIN, MARGIN)
        canvas.centre(squeezed(self.margin, 24, colours.GOLD, ROOM - 2 * _PAD), WIDTH // 2, MARGIN + 19)
        for place, (name, total) in enumerate(self.sides):
            left, middle = _left_of(place), MARGIN + 20 + _LINE * (1 + place // 2)
            figure = text(total, 23, colours.CHALK)
            canvas.write(
                fitted(name, 22, colours.FAINT, _TILE_WIDTH - figure.width - 3 * _PAD), left + _PAD, middle
            )
            canvas.write(figure, left + _TILE_WIDTH - _PAD - figure.width, middle)
        for place, tile in enumerate(self.tiles):
            self._draw_tile(
                canvas, tile, _left_of(place), MARGIN + head + _GAP + place // 2 * (_TILE_HEIGHT + _GAP)
            )
        return canvas.jpeg()

    def _draw_tile(self, canvas: Canvas, tile: Tile, left: int, top: int) -> None:
        middle, edge = colours.FELTS[tile.number]
        canvas.put(
            box(_TILE_WIDTH, _TILE_HEIGHT, 10, middle if tile.is_open else edge, colours.FAINT, 1), left, top
        )
        right, left = left + _TILE_WIDTH - _PAD, left + _PAD
        name_at = canvas.write(number_badge(tile.number), left, top + 29) + _PAD
        if tile.is_open:
            name_at = canvas.write(shape("arrow", 15, colours.GOLD), name_at, top + 29) + 5
        ink = colours.GOLD if tile.is_open else colours.CHALK
        canvas.write(fitted(tile.who, 25, ink, right - name_at), name_at, top + 29)
        if tile.top:
            canvas.put(
                plain_face(tile.top, self.language, _CARD),
                right - _CARD.width,
                top + _TILE_HEIGHT - _PAD - _CARD.height,
            )
            right -= _CARD.width + _PAD
        canvas.write(squeezed(tile.note, 21, colours.FAINT, right - left), left, top + 70)
        canvas.write(squeezed(tile.points, 25, colours.CHALK, right - left), left, top + 100)


def overview_picture(words: Words, sight: Sight) -> Picture:
    words, rules = words.plain, sight.rules
    names = [
        " & ".join(player_label(words, sight, seat) for seat in rules.seats_of(side))
        for side in range(rules.sides)
    ]
    totals = sight.scores[-1].totals if sight.scores else (0,) * rules.sides
    tiles = [_ended(words, sight, score) for score in sight.scores]
    tiles += [_open(words, sight, deal.board) for deal in sight.open_deals]
    sides = tuple(zip(names, map(words.number, totals), strict=True))
    scene = OverviewScene(words.language, margin_line(words, sight, names), sides, tuple(sorted(tiles)))
    parts = [scene.margin, *(f"{name}: {total}" for name, total in sides)]
    parts += (
        f"{words('deal-name', number=each.number)}: {each.who}, {each.note}, {each.points}"
        for each in scene.tiles
    )
    return Picture(file_name("match", scene), shorten(". ".join(parts), MOST_ALT), scene)


def _open(words: Words, sight: Sight, board: Board) -> Tile:
    piles = words("picture-piles", stock=board.stock_size, pile=len(board.pile))
    note = words("picture-asked") if board.turn.phase is Phase.ASKED else piles
    points = " : ".join(words.number(points_on_table(board, side)) for side in range(sight.rules.sides))
    top = board.pile[-1] if board.pile else None
    return Tile(board.number, player_label(words, sight, board.actor), note, points, is_open=True, top=top)


def _ended(words: Words, sight: Sight, score: DealScore) -> Tile:
    went_out = score.ending.how in ("out", "concealed")
    who = player_label(words, sight, score.ending.seat) if went_out else words("picture-nobody")
    points = " : ".join(words.number(side.points) for side in score.sides)
    return Tile(score.number, who, words("picture-went-out"), points)


def _left_of(place: int) -> int:
    return MARGIN + place % 2 * (_TILE_WIDTH + _GAP)
