"""Cards as small numbers, and sets of them as counts.

A natural's face is four times its rank, counted from the four, plus its suit. Where suits do not matter,
the suit is 0. A card's kind is its rank, or one of three kinds after the ranks.
"""

from dataclasses import dataclass, field

from bot.engine.cards import FOUR, SUITS, TWO, Card

RANKS, SUIT_COUNT = 11, 4
SEVENS = 7 - FOUR
NATURALS = RANKS * SUIT_COUNT
DEUCE, JOKER, BLACK_THREE, RED_THREE, FACES = range(NATURALS, NATURALS + 5)
WILD, BLACK, RED, KINDS = range(RANKS, RANKS + 4)


def zeros(count: int) -> list[int]:
    """A dataclass field of so many zeros."""
    return field(default_factory=lambda: [0] * count)


@dataclass(slots=True)
class CardCounts:
    faces: list[int] = zeros(FACES)
    kinds: list[int] = zeros(KINDS)
    suits: list[int] = zeros(SUIT_COUNT)  # a bit for each rank that is there
    size: int = 0


def face_of(card: Card, suits_matter: bool) -> int:
    if card.natural:
        suit = SUITS.index(card.suit) if suits_matter else 0
        return (card.rank - FOUR) * SUIT_COUNT + suit
    if card.wild:
        return DEUCE if card.rank == TWO else JOKER
    return RED_THREE if card.red else BLACK_THREE


def kind_of(face: int) -> int:
    if face < NATURALS:
        return face // SUIT_COUNT
    return WILD if face <= JOKER else BLACK if face == BLACK_THREE else RED


def add(cards: CardCounts, face: int) -> None:
    cards.faces[face] += 1
    cards.kinds[kind_of(face)] += 1
    cards.size += 1
    if face < NATURALS:
        cards.suits[face % SUIT_COUNT] |= 1 << face // SUIT_COUNT


def remove(cards: CardCounts, face: int) -> None:
    cards.faces[face] -= 1
    cards.kinds[kind_of(face)] -= 1
    cards.size -= 1
    if face < NATURALS and not cards.faces[face]:
        cards.suits[face % SUIT_COUNT] &= ~(1 << face // SUIT_COUNT)


def copy_counts(source: CardCounts, target: CardCounts) -> None:
    copy_list(source.faces, target.faces)
    copy_list(source.kinds, target.kinds)
    copy_list(source.suits, target.suits)
    target.size = source.size


def copy_list(source: list[int], target: list[int]) -> None:
    for index in range(len(source)):
        target[index] = source[index]


def bit_count(bits: int) -> int:
    count = 0
    while bits:
        bits &= bits - 1
        count += 1
    return count
