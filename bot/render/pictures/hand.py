"""A hand, fanned in rows."""

from collections import Counter
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from bot.engine.cards import Card, Cards
from bot.engine.view import View
from bot.render.message import Picture
from bot.render.pictures.alt_text import hand_alt
from bot.render.pictures.drawing.canvas import MARGIN, ROOM, WIDTH, Canvas, file_name
from bot.render.pictures.drawing.faces import Size, face, new_badge
from bot.render.pictures.hand_grid import GridScene
from bot.render.words import Words

# Each size of card, with the most rows that it is used for.
_SIZES = ((Size(68, 88, 40, 39), 1), (Size(56, 78, 34, 32), 3), (Size(50, 68, 28, 27), 99))
# With a foot come up to seven packs, and a pile from which a hand can outgrow the last of those.
_SIZES_FOR_MANY_PACKS = (*_SIZES[:-1], (_SIZES[-1][0], 7), (Size(36, 50, 22, 19), 99))
_GAP = 5  # more of the last card of a group shows
_LIFT = 8
_BADGE = 20
_MOST_MARKED = 14  # after a bigger pile nearly every card is new
_HEADROOM = _LIFT + _BADGE // 2 + 4


class _Held(NamedTuple):
    card: Card
    fresh: bool
    left: int


def hand_picture(words: Words, view: View) -> Picture:
    scene = hand_scene(words, view)
    return Picture(file_name("hand", scene), hand_alt(words, view), scene)


def hand_scene(words: Words, view: View) -> "HandScene | GridScene":
    """A fan; or a grid, where sequences make suits matter."""
    fresh = view.fresh if len(view.fresh) <= _MOST_MARKED else ()
    felt = view.board.number if view.rules.at_once else 0
    if view.rules.suits_matter:
        return GridScene(words.language, view.hand, fresh, felt)
    return HandScene(words.language, _by_rank(view.hand), fresh, bool(view.rules.foot_size), felt)


def _by_rank(hand: Cards) -> tuple[Cards, ...]:
    """In the order of the buttons under it."""
    ordered = sorted(hand, key=lambda card: card.order)
    return tuple(tuple(cards) for _, cards in groupby(ordered, lambda card: card.wild or card.rank))


@dataclass(frozen=True, slots=True)
class HandScene:
    language: str
    groups: tuple[Cards, ...]
    fresh: Cards
    many_packs: bool = False
    felt: int = 0

    @property
    def height(self) -> int:
        size, rows = _arranged(self)
        return _HEADROOM + _pitch(size) * max(0, len(rows) - 1) + size.height

    def draw(self) -> bytes:
        canvas = Canvas(max(120, self.height + 2 * MARGIN - _LIFT), self.felt)
        self.draw_on(canvas, MARGIN - _LIFT // 2)
        return canvas.jpeg()

    def draw_on(self, canvas: Canvas, top: int) -> None:
        size, rows = _arranged(self)
        for number, row in enumerate(rows):
            self._draw_row(canvas, row, size, top + _HEADROOM + number * _pitch(size))

    def _draw_row(self, canvas: Canvas, row: list[_Held], size: Size, top: int) -> None:
        start = (WIDTH - row[-1].left - size.width) // 2
        for held in row:
            left, lift = start + held.left, _LIFT * held.fresh
            canvas.put(face(held.card, self.language, size, held is not row[-1]), left, top - lift)
        for held in row:
            if held.fresh:
                x, y = start + held.left + size.strip // 2 + 1, top - _LIFT - 7
                canvas.centre(new_badge(_BADGE), x, y)

    def _rows(self, size: Size) -> list[list[_Held]]:
        """As few as will do, and of even length."""
        room = ROOM - size.width
        rows = self._wrap(size, room)
        while room > ROOM // 3 and len(shorter := self._wrap(size, room - size.strip)) == len(rows):
            rows, room = shorter, room - size.strip
        return rows

    def _wrap(self, size: Size, room: int) -> list[list[_Held]]:
        """A group is split only if no row could hold it."""
        rows: list[list[_Held]] = []
        fresh, left = Counter(self.fresh), room + 1
        for group in self.groups:
            span = size.strip * (len(group) - 1)
            if span <= ROOM - size.width and left + span > room:
                rows.append([])
                left = 0
            for card in group:
                if not rows or left > (ROOM - size.width):
                    rows.append([])
                    left = 0
                rows[-1].append(_Held(card, fresh[card] > 0, left))
                fresh[card] -= 1
                left += size.strip
            left += _GAP
        return rows


@lru_cache(maxsize=64)
def _arranged(scene: HandScene) -> tuple[Size, list[list[_Held]]]:
    sizes = _SIZES_FOR_MANY_PACKS if scene.many_packs else _SIZES
    return next((size, rows) for size, most in sizes if len(rows := scene._rows(size)) <= most)


def _pitch(size: Size) -> int:
    """Each row lies over the foot of the one before."""
    return size.font * 18 // 10 + _HEADROOM
