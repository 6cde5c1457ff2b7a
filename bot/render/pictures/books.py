"""Melds packed tightly, for games with too many to lay out: books in stacks, and counts on the cards."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import partial

from bot.engine.cards import TWO, Cards
from bot.engine.melds import CanastaKind, Meld, MeldKind
from bot.render.pictures.drawing import colours
from bot.render.pictures.drawing.canvas import ROOM
from bot.render.pictures.drawing.faces import counted_face, index_face
from bot.render.pictures.drawing.lettering import squeezed
from bot.render.pictures.melds import Mark, Placed, Scale, Spread, band, fanned, slivers, wild_edges
from bot.render.words import Words

_OVERHANG = 5  # of a stack's band, at each end
_MOST_SLIVERS = 2
_KINDS = (CanastaKind.NATURAL, CanastaKind.MIXED, CanastaKind.BOLIVIA)
_INKS = (colours.RED, colours.INK, colours.PURPLE)


def packed_spreads(melds: Iterable[tuple[Meld, Mark]], language: str, scale: Scale) -> list[Spread]:
    """Clean, dirty and wild books, then the unfinished groups. A book with a mark lies by itself."""
    stacks: dict[tuple[int, int, Mark], list[int]] = defaultdict(list)
    groups = []
    for place, (meld, mark) in enumerate(sorted(melds, key=lambda each: -each[0].rank), 1):
        if meld.canasta:
            kind = _KINDS.index(meld.canasta_kind)
            stacks[kind, 0 if mark == Mark() else place, mark].append(
                TWO if meld.kind is MeldKind.WILDS else meld.rank
            )
        else:
            groups.append(_group(meld, language, scale).marked(mark, scale))
    most = (ROOM - 8 - 2 * _OVERHANG - scale.card.width) // _pitch(scale) + 1
    return [
        _stack(ranks[start : start + most], kind, language, scale).marked(mark, scale)
        for (kind, _, mark), ranks in sorted(stacks.items())
        for start in range(0, len(ranks), most)
    ] + groups


def packed_threes(threes: Cards, language: str, scale: Scale) -> Spread:
    top = partial(counted_face, threes[0].rank, len(threes), colours.RED, language, scale.card)
    return fanned(slivers(min(len(threes) - 1, _MOST_SLIVERS), scale), top, scale)


def _group(meld: Meld, language: str, scale: Scale) -> Spread:
    if meld.kind is MeldKind.WILDS:
        top = partial(counted_face, TWO, len(meld.cards), colours.PURPLE, language, scale.card)
        return fanned(wild_edges(meld.cards[-2:], language, scale.card), top, scale)
    top = partial(counted_face, meld.rank, len(meld.cards), colours.INK, language, scale.card)
    under = wild_edges(meld.cards, language, scale.card) or slivers(
        min(len(meld.cards) - 1, _MOST_SLIVERS), scale
    )
    return fanned(under, top, scale)


def _pitch(scale: Scale) -> int:
    return scale.card.strip + 4


def _stack(ranks: Sequence[int], kind: int, language: str, scale: Scale) -> Spread:
    width = scale.card.width + _pitch(scale) * (len(ranks) - 1) + 2 * _OVERHANG
    return Spread(partial(_stacked, ranks, kind, language, scale, width), width)


def _stacked(ranks: Sequence[int], kind: int, language: str, scale: Scale, width: int) -> Placed:
    """One card for each book, under a band whose word tells the kinds apart without colour."""
    size, pitch = scale.card, _pitch(scale)
    ink = _INKS[kind]
    shown = [size._replace(strip=pitch)] * (len(ranks) - 1) + [size._replace(strip=size.width)]
    cards = [
        (index_face(rank, ink, language, each), _OVERHANG + place * pitch, 0)
        for place, (rank, each) in enumerate(zip(ranks, shown, strict=True))
    ]
    words = Words(language)
    label = words(f"picture-books-{_KINDS[kind]}", count=len(ranks))
    ribbon = band(width, size, ink)
    word = squeezed(label, scale.caption - 1, colours.CHALK, width - 6)
    top = size.height - ribbon.height + 1
    return [
        *cards,
        (ribbon, 0, top),
        (word, (width - word.width) // 2, top + (ribbon.height - word.height) // 2),
    ]
