"""A side's melds and red threes, as they lie on the table."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from PIL.Image import Image

from bot.engine.cards import Cards, card_of
from bot.engine.melds import CanastaKind, Meld, MeldKind, bonus_for
from bot.engine.rules import Bonuses
from bot.render.pictures.drawing import colours
from bot.render.pictures.drawing.canvas import Canvas
from bot.render.pictures.drawing.faces import Size, back, banded_face, blank, face, plain_face, starred_face
from bot.render.pictures.drawing.lettering import squeezed, text
from bot.render.pictures.drawing.shapes import box, dashes, plate, shape
from bot.render.pictures.drawing.sprites import sprite

_DEPTH = 2  # between the cards of a squared stack
_BANDS = {
    CanastaKind.NATURAL: colours.RED,
    CanastaKind.MIXED: colours.INK,
    CanastaKind.SAMBA: colours.BACK,
    CanastaKind.BOLIVIA: colours.PURPLE,
}


class Scale(NamedTuple):
    card: Size
    sliver: int  # what shows of a card that need not be read
    caption: int
    gap: int
    heading: int  # the height of a side's names

    @property
    def head_height(self) -> int:
        return self.heading + self.gap // 2 + 1

    def row_height(self, captioned: bool) -> int:
        return self.card.height + (self.caption if captioned else 0) + 2 + self.gap * 2 // 3


class Mark(NamedTuple):
    """How a meld differs from the table that the reader last saw."""

    added: int = 0  # cards that others have laid on it
    drafted: bool = False


class Spread(NamedTuple):
    """Sprites with their offsets, so that a layout can be measured before it is drawn."""

    cards: list[tuple[Image, int, int]]
    caption: Image | None
    badge: Image | None = None
    drafted: bool = False

    def marked(self, mark: Mark, scale: Scale) -> "Spread":
        badge = _badge(mark.added, scale.caption) if mark.added and not mark.drafted else None
        return self._replace(badge=badge, drafted=mark.drafted)

    @property
    def cards_width(self) -> int:
        return max(left + image.width for image, left, _ in self.cards)

    @property
    def width(self) -> int:
        return max(self.cards_width, self._foot_width)

    @property
    def _foot_width(self) -> int:
        return self.caption.width + (self.badge.width if self.badge else 0) if self.caption else 0

    def draw(self, canvas: Canvas, left: int, top: int, scale: Scale) -> None:
        width = self.width
        start = left + (width - self.cards_width) // 2
        for image, x, y in self.cards:
            canvas.put(image, start + x, top + y)
        badge, foot = self.badge, top + scale.card.height
        if self.caption:
            x = left + (width - self._foot_width) // 2
            canvas.put(self.caption, x, foot + 1)
            if badge:
                canvas.put(badge, x + self.caption.width, foot + 2)
        elif badge:  # at the foot's left corner, where no card has its rank or its count
            canvas.put(badge, start - 9, foot - badge.height + 6)
        if self.drafted:
            height = scale.card.height + (scale.caption if self.caption else 0)
            canvas.put(dashes(width + 8, height + 10), left - 4, top - 5)


@lru_cache(maxsize=128)
def meld_spread(meld: Meld, number: int, language: str, scale: Scale, bonuses: Bonuses = Bonuses()) -> Spread:
    """A `number` of 0 is not shown."""
    caption = _caption(f"#{number}" if number else "", len(meld.cards), scale.caption)
    if kind := meld.canasta_kind:
        return Spread(_squared(meld, kind, language, scale, bonuses), caption)
    size = scale.card
    if meld.kind is MeldKind.SEQUENCE:
        top, hidden = meld.cards[-1], len(meld.cards) - 2
        under = [(face(meld.cards[0], language, size, True), size.strip)]
    elif meld.kind is MeldKind.WILDS:
        top, hidden = meld.cards[-1], 0
        under = wild_edges(meld.cards[:-1], language, size)
    else:
        top, hidden = meld.cards[0], len(meld.cards) - meld.wilds - 1
        under = wild_edges(meld.cards, language, size)
    under += [(blank(size, colours.PAPER), scale.sliver)] * hidden
    return Spread(fanned([*under, (plain_face(top, language, size), 0)]), caption)


def wild_edges(cards: Cards, language: str, size: Size) -> list[tuple[Image, int]]:
    """The wilds among these cards, each with how much of it shows."""
    narrow = size._replace(font=size.font * 2 // 3, strip=size.font // 2)
    return [(face(card, language, narrow, True), narrow.strip) for card in cards if card.wild]


def band(width: int, size: Size, fill: str) -> Image:
    """What lies across a finished canasta."""
    return box(width, size.height * 4 // 10 + 2, 4, fill, colours.GOLD, 2)


def threes_spread(threes: Cards, language: str, scale: Scale) -> Spread:
    under = [(blank(scale.card, colours.PAPER), scale.sliver)] * (len(threes) - 1)
    cards = fanned([*under, (plain_face(threes[-1], language, scale.card), 0)])
    return Spread(cards, _caption("", len(threes), scale.caption))


@sprite
def threes_chip(count: int) -> Image:
    """Red threes, in the height of a line."""
    parts = [text("3", 21, colours.RED), shape("H", 15, colours.RED), text(f"×{count}", 19, colours.INK)]
    image = box(sum(part.width for part in parts) + 8, 26, 4, colours.PAPER, colours.EDGE, 1).copy()
    left = 4
    for part in parts:
        image.alpha_composite(part, (left, (image.height - part.height) // 2))
        left += part.width
    return image


@sprite
def _badge(count: int, font: int) -> Image:
    label = text(f"+{count}", font - 3, colours.INK)
    image = box(label.width + 6, font - 2, font // 2 - 1, colours.GOLD, colours.INK, 1).copy()
    image.alpha_composite(label, (3, (image.height - label.height) // 2))
    return image


@sprite
def _caption(name: str, count: int, font: int) -> Image:
    """On a plate, or the captions of narrow melds would run together."""
    first, second = text(name, font - 2, colours.FAINT), text(f"×{count}", font, colours.CHALK)
    image = plate(first.width + second.width + 7, font + 1, colours.FELT_EDGE).copy()
    for part, left in ((first, 2), (second, first.width + 4)):
        image.alpha_composite(part, (left, (image.height - part.height) // 2))
    return image


def fanned(cards: Sequence[tuple[Image, int]]) -> list[tuple[Image, int, int]]:
    placed, left = [], 0
    for image, shown in cards:
        placed.append((image, left, 0))
        left += shown
    return placed


def _squared(
    meld: Meld, kind: CanastaKind, language: str, scale: Scale, bonuses: Bonuses
) -> list[tuple[Image, int, int]]:
    """Its bonus on a band tells the kinds apart without colour."""
    size, mixed = scale.card, kind is CanastaKind.MIXED
    if kind is CanastaKind.SAMBA:
        top = back(size)
    elif kind is CanastaKind.BOLIVIA:
        top = starred_face(size)
    else:
        suits = [card.suit for card in meld.cards if card.natural and card.red != mixed]
        top = banded_face(card_of(meld.rank, suits[0] if suits else "S" if mixed else "H"), language, size)
    ribbon = band(size.width + 4 * _DEPTH, size, _BANDS[kind])
    bonus = squeezed(str(bonus_for(kind, bonuses)), scale.caption - 1, colours.CHALK, size.width)
    band_top = size.height - ribbon.height - size.height // 20
    return [
        *((blank(size, colours.PAPER), _DEPTH * (n + 1), _DEPTH * (n - 2)) for n in (2, 1)),
        (top, _DEPTH, -_DEPTH),
        (ribbon, 0, band_top),
        (bonus, (ribbon.width - bonus.width) // 2, band_top + (ribbon.height - bonus.height) // 2),
    ]
