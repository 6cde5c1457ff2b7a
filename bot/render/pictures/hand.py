"""A hand, fanned in rows."""

from collections import Counter
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

from bot.engine.cards import SUITS, Card, Cards
from bot.engine.view import View
from bot.render.message import Picture
from bot.render.pictures import colours
from bot.render.pictures.alt_text import hand_alt
from bot.render.pictures.canvas import MARGIN, ROOM, WIDTH, Canvas
from bot.render.pictures.faces import Size, face
from bot.render.pictures.shapes import box, shape
from bot.render.words import Words

# Each size of card, with the most rows that it is used for.
_SIZES = ((Size(72, 104, 40, 39), 3), (Size(60, 92, 34, 33), 5), (Size(50, 80, 28, 27), 99))
_GAP = 7  # more of the last card of a group shows
_LIFT = 10
_BADGE = 22


class _Held(NamedTuple):
    card: Card
    fresh: bool
    left: int


def hand_picture(words: Words, view: View) -> Picture:
    groups = _by_suit(view.hand) if view.rules.suits_matter else _by_rank(view.hand)
    scene = HandScene(words.language, groups, view.fresh)
    return Picture("hand.jpg", hand_alt(words, view), scene)


def _by_rank(hand: Cards) -> tuple[Cards, ...]:
    ordered = sorted(hand, key=lambda card: card.order)
    return tuple(tuple(cards) for _, cards in groupby(ordered, lambda card: card.wild or card.rank))


def _by_suit(hand: Cards) -> tuple[Cards, ...]:
    """Upward, as sequences run. Threes and wilds are in none, so they come last."""

    def place(card: Card) -> int:
        return SUITS.index(card.suit) if card.natural else len(SUITS) + card.wild

    ordered = sorted(hand, key=lambda card: (place(card), card.rank, card.suit))
    return tuple(tuple(cards) for _, cards in groupby(ordered, place))


@dataclass(frozen=True, slots=True)
class HandScene:
    language: str
    groups: tuple[Cards, ...]
    fresh: Cards

    def draw(self) -> bytes:
        size, rows = next((size, rows) for size, most in _SIZES if len(rows := self._rows(size)) <= most)
        # Each row lies over the foot of the one before.
        pitch = size.font * 19 // 10 + _LIFT + _BADGE // 2 + 4
        top = MARGIN + _LIFT + 6
        canvas = Canvas(max(130, top + pitch * (len(rows) - 1) + size.height + MARGIN + 2))
        for row in rows:
            self._draw_row(canvas, row, size, top)
            top += pitch
        return canvas.jpeg()

    def _draw_row(self, canvas: Canvas, row: list[_Held], size: Size, top: int) -> None:
        start = (WIDTH - row[-1].left - size.width) // 2
        for held in row:
            left, lift = start + held.left, _LIFT * held.fresh
            canvas.put(face(held.card, self.language, size, held is not row[-1]), left, top - lift)
        for held in row:
            if held.fresh:
                x, y = start + held.left + size.strip // 2 + 1, top - _LIFT - 4
                canvas.centre(box(_BADGE, _BADGE, _BADGE // 2, colours.GOLD, colours.INK, 1), x, y)
                canvas.centre(shape("plus", _BADGE - 10, colours.INK), x, y)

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
