"""A side's melds and red threes, as they lie on the table."""

from collections.abc import Callable
from functools import partial
from itertools import accumulate
from typing import NamedTuple

from PIL.Image import Image

from bot.engine.cards import Cards, card_of
from bot.engine.melds import CanastaKind, Meld, MeldKind, bonus_for
from bot.engine.rules import Bonuses
from bot.render.pictures.drawing import colours
from bot.render.pictures.drawing.canvas import Canvas
from bot.render.pictures.drawing.faces import Size, back, banded_face, blank, face, plain_face, starred_face
from bot.render.pictures.drawing.lettering import length, squeezed, text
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


Placed = list[tuple[Image, int, int]]  # sprites, with their offsets
Fan = list[tuple[Callable[[], Image], int]]  # cards, with how much of each shows


class Spread(NamedTuple):
    """It knows its width without drawing anything, since a table is measured at scales that go unused."""

    cards: Callable[[], Placed]
    cards_width: int
    caption: tuple[str, int] | None = None  # a name and a count
    font: int = 0  # of that, and of a badge
    mark: Mark = Mark()

    def marked(self, mark: Mark, scale: Scale) -> "Spread":
        return self._replace(mark=mark, font=scale.caption)

    @property
    def width(self) -> int:
        return max(self.cards_width, self._foot_width)

    @property
    def _badge(self) -> Image | None:
        return _badge(self.mark.added, self.font) if self.mark.added and not self.mark.drafted else None

    @property
    def _foot_width(self) -> int:
        if self.caption is None:
            return 0
        return _caption_width(*self.caption, self.font) + (badge.width if (badge := self._badge) else 0)

    def draw(self, canvas: Canvas, left: int, top: int, scale: Scale) -> None:
        width = self.width
        start = left + (width - self.cards_width) // 2
        for image, x, y in self.cards():
            canvas.put(image, start + x, top + y)
        badge, foot = self._badge, top + scale.card.height
        if self.caption:
            x = left + (width - self._foot_width) // 2
            canvas.put(caption := _caption(*self.caption, self.font), x, foot + 1)
            if badge:
                canvas.put(badge, x + caption.width, foot + 2)
        elif badge:  # at the foot's left corner, where no card has its rank or its count
            canvas.put(badge, start - 9, foot - badge.height + 6)
        if self.mark.drafted:
            height = scale.card.height + (scale.caption if self.caption else 0)
            canvas.put(dashes(width + 8, height + 10), left - 4, top - 5)


def meld_spread(meld: Meld, number: int, language: str, scale: Scale, bonuses: Bonuses = Bonuses()) -> Spread:
    """A `number` of 0 is not shown."""
    size, caption = scale.card, (f"#{number}" if number else "", len(meld.cards))
    if kind := meld.canasta_kind:
        squared = partial(_squared, meld, kind, language, scale, bonuses)
        return Spread(squared, size.width + 4 * _DEPTH, caption, scale.caption)
    under: Fan
    if meld.kind is MeldKind.SEQUENCE:
        top, hidden = meld.cards[-1], len(meld.cards) - 2
        under = [(partial(face, meld.cards[0], language, size, True), size.strip)]
    elif meld.kind is MeldKind.WILDS:
        top, hidden = meld.cards[-1], 0
        under = wild_edges(meld.cards[:-1], language, size)
    else:
        top, hidden = meld.cards[0], len(meld.cards) - meld.wilds - 1
        under = wild_edges(meld.cards, language, size)
    return fanned(under + slivers(hidden, scale), partial(plain_face, top, language, size), scale, caption)


def slivers(count: int, scale: Scale) -> Fan:
    """Cards that need not be read."""
    return [(partial(blank, scale.card, colours.PAPER), scale.sliver)] * count


def wild_edges(cards: Cards, language: str, size: Size) -> Fan:
    """The wilds among these cards, each with how much of it shows."""
    narrow = size._replace(font=size.font * 2 // 3, strip=size.font // 2)
    return [(partial(face, card, language, narrow, True), narrow.strip) for card in cards if card.wild]


def band(width: int, size: Size, fill: str) -> Image:
    """What lies across a finished canasta."""
    return box(width, size.height * 4 // 10 + 2, 4, fill, colours.GOLD, 2)


def threes_spread(threes: Cards, language: str, scale: Scale) -> Spread:
    top = partial(plain_face, threes[-1], language, scale.card)
    return fanned(slivers(len(threes) - 1, scale), top, scale, ("", len(threes)))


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


def _caption_width(name: str, count: int, font: int) -> int:
    return length(name, font - 2) + length(f"×{count}", font) + 11


@sprite
def _caption(name: str, count: int, font: int) -> Image:
    """On a plate, or the captions of narrow melds would run together."""
    first, second = text(name, font - 2, colours.FAINT), text(f"×{count}", font, colours.CHALK)
    image = plate(_caption_width(name, count, font), font + 1, colours.FELT_EDGE).copy()
    for part, left in ((first, 2), (second, first.width + 4)):
        image.alpha_composite(part, (left, (image.height - part.height) // 2))
    return image


def fanned(
    under: Fan, top: Callable[[], Image], scale: Scale, caption: tuple[str, int] | None = None
) -> Spread:
    def cards() -> Placed:
        lefts = accumulate((shown for _, shown in under), initial=0)
        return [(card(), left, 0) for (card, _), left in zip([*under, (top, 0)], lefts, strict=True)]

    return Spread(cards, sum(shown for _, shown in under) + scale.card.width, caption, scale.caption)


def _squared(meld: Meld, kind: CanastaKind, language: str, scale: Scale, bonuses: Bonuses) -> Placed:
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
