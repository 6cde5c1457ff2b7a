"""The 53 faces of a pack, and hands as sorted tuples of them."""

from collections.abc import Iterable
from enum import StrEnum
from operator import attrgetter

from bot.engine.errors import Illegal

TWO, THREE, FOUR, JACK, QUEEN, KING, ACE, JOKER = 2, 3, 4, 11, 12, 13, 14, 15
SUITS = "SHDC"
NATURAL_RANKS = range(FOUR, ACE + 1)
RANK_NAMES = {JOKER: "JK", ACE: "A", KING: "K", QUEEN: "Q", JACK: "J"} | {n: str(n) for n in range(2, 11)}
RANK_POINTS = {JOKER: 50, ACE: 20, TWO: 20} | {n: 10 if n >= 8 else 5 for n in range(THREE, ACE)}
_RANKS_BY_NAME = {name: rank for rank, name in RANK_NAMES.items()}
_FACES = ["JK", *(RANK_NAMES[rank] + suit for rank in range(TWO, ACE + 1) for suit in SUITS)]


class Card(StrEnum):
    """A card is its canonical name: `Card("10H")`. Copies from different packs are equal."""

    vars().update({face: face for face in _FACES})

    def __init__(self, face: str) -> None:
        self.suit: str = "" if face == "JK" else face[-1]
        self.rank: int = _RANKS_BY_NAME[face.removesuffix(self.suit)]
        self.points: int = RANK_POINTS[self.rank]
        self.wild: bool = self.rank in (TWO, JOKER)
        self.natural: bool = self.rank in NATURAL_RANKS
        self.red: bool = self.suit in ("H", "D")
        # Aces first, wilds last, as a hand is held.
        self.order: int = (0 if face == "JK" else -self.rank * 4) + SUITS.find(self.suit)


Cards = tuple[Card, ...]
USELESS = Card("3S")  # stands for a card that must not be counted on: no take or opening can use it
_BY_RANK_AND_SUIT = {(card.rank, card.suit): card for card in Card}


def card_of(rank: int, suit: str) -> Card:
    return _BY_RANK_AND_SUIT[rank, "" if rank == JOKER else suit]


def cards_of(text: str) -> Cards:
    """Read canonical names, keeping their order: `cards_of("KS 10H JK")`."""
    return tuple(map(Card, text.split()))


def in_order(cards: Iterable[Card]) -> Cards:
    return tuple(sorted(cards, key=attrgetter("order")))


def count_wilds(cards: Iterable[Card]) -> int:
    return len([card for card in cards if card.wild])


def by_rank(cards: Iterable[Card]) -> dict[int, list[Card]]:
    ranks: dict[int, list[Card]] = {}
    for card in cards:
        ranks.setdefault(card.rank, []).append(card)
    return ranks


def without(hand: Cards, cards: Iterable[Card]) -> Cards:
    """The hand less these cards, all of which it must hold."""
    left = list(hand)
    for card in cards:
        if card not in left:
            raise Illegal("card-not-held", card=card, held=hand.count(card))
        left.remove(card)
    return tuple(left)


def full_deck(packs: int) -> Cards:
    return (*Card, Card("JK")) * packs
