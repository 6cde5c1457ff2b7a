"""Which cards of a hand the typed words mean."""

from collections import Counter
from collections.abc import Iterable
from itertools import combinations_with_replacement

from bot.engine.cards import NATURAL_RANKS, SUITS, Card, Cards, by_rank, card_of, without
from bot.engine.errors import Ambiguous, Illegal
from bot.engine.notation.lexer import Item, Reading, Want


def choose_readings(items: Iterable[Item], hand: Cards) -> Reading:
    """Settle each word that has several readings by what the hand holds."""
    wants: list[Want] = []
    for item in items:
        held = held_readings(item, hand)
        held = tuple(filter(is_likely, held)) or held[:1]
        if len(held) > 1:
            choices = tuple(card_choices(reading, hand, suits_matter=False)[0] for reading in held)
            raise Ambiguous("which-cards", choices=choices)
        wants += held[0]
    return tuple(wants)


def held_readings(item: Item, hand: Cards) -> Item:
    """Those that the hand could supply; or else the likeliest, for its refusal."""
    return tuple(reading for reading in item if len(item) > 1 and holds(hand, reading)) or item[:1]


def is_likely(reading: Reading) -> bool:
    return not any(want.unlikely for want in reading)


def less_top_card(wants: Reading, hand: Cards, top: Card) -> Reading:
    """In a take, cards are read from the hand first, and one that it lacks may be the top card."""
    if not holds(hand, wants):
        for index, want in enumerate(wants):
            if want.rank == top.rank and want.suit in ("", top.suit):
                fewer = [want._replace(copies=want.copies - 1)] if want.copies and want.copies > 1 else []
                if holds(hand, rest := (*wants[:index], *fewer, *wants[index + 1 :])):
                    return rest
    return wants


def named_cards(wants: Iterable[Want]) -> list[Card]:
    """The cards asked for by both rank and suit."""
    return [card_of(want.rank, want.suit) for want in wants if want.exact for _ in range(want.copies or 0)]


def card_choices(wants: Reading, hand: Cards, *, suits_matter: bool) -> list[Cards]:
    """Every different set of cards that these wants could mean; at least one, or a refusal."""
    cards = named_cards(wants)
    left = without(hand, cards)
    loose: Counter[int] = Counter()
    for want in wants:
        if want.copies is None:
            every = [card for card in left if card.rank == want.rank and want.suit in ("", card.suit)]
            if not every:
                raise Illegal("rank-not-held", rank=want.rank, held=0)
            cards, left = cards + every, without(left, every)
        elif not want.exact:
            loose[want.rank] += want.copies
    if not loose:
        return [tuple(cards)]
    left = tuple(card for card in left if card.rank in loose)  # a hand can be long, and the rest is no help
    ranks = by_rank(left)
    for rank, count in loose.items():
        if len(ranks.get(rank, ())) < count:
            raise Illegal("rank-not-held", rank=rank, held=sum(card.rank == rank for card in hand))
    open_ranks = [rank for rank in loose if suits_matter and rank in NATURAL_RANKS]
    cards += [card for rank in loose if rank not in open_ranks for card in ranks[rank][: loose[rank]]]
    if len(open_ranks) == 1:
        fills = _suit_mixes(ranks[open_ranks[0]], loose[open_ranks[0]])
    else:
        # Several natural ranks in one meld can only be a sequence, which has one suit.
        runs = [
            tuple(card_of(rank, suit) for rank in open_ranks for _ in range(loose[rank])) for suit in SUITS
        ]
        fills = [run for run in dict.fromkeys(runs) if Counter(run) <= Counter(left)]
    anyhow = tuple(card for rank in open_ranks for card in ranks[rank][: loose[rank]])
    return [(*fill, *cards) for fill in fills or [anyhow]]


def _suit_mixes(cards: list[Card], count: int) -> list[Cards]:
    if count == len(cards):
        return [tuple(cards)]
    held = Counter(cards)
    return [mix for mix in combinations_with_replacement(held, count) if Counter(mix) <= held]


def holds(hand: Cards, reading: Reading) -> bool:
    try:
        card_choices(reading, hand, suits_matter=False)
    except Illegal:
        return False
    return True
