"""The melds that are not groups: sequences, and melds of wilds."""

from collections.abc import Iterable

from bot.engine.cards import ACE, FOUR, SUITS, Card, Cards, card_of
from bot.engine.melds import MELD_SIZE, MeldKind
from bot.engine.moves import Lay
from bot.engine.plan import Plan
from bot.engine.rules import CANASTA_SIZE


def sequence_lays(plan: Plan) -> list[Lay]:
    """Every addition to a sequence, then every new one, the longest first."""
    if not plan.view.rules.sequences:
        return []
    held = set(plan.hand)
    additions = []
    for number, meld in plan.numbered():
        if meld.kind is MeldKind.SEQUENCE:
            suit, room = meld.cards[0].suit, CANASTA_SIZE - len(meld.cards)
            below = _run(held, suit, range(meld.rank - 1, FOUR - 1, -1))[:room]
            above = _run(held, suit, range(meld.cards[-1].rank + 1, ACE + 1))[:room]
            additions += [
                Lay(below[:down][::-1] + above[:up], number)
                for down in range(len(below) + 1)
                for up in range(min(len(above), room - down) + 1)
                if down or up
            ]
    new = []
    for suit in SUITS:
        for start in sorted(card.rank for card in held if card.suit == suit and card.natural):
            run = _run(held, suit, range(start, ACE + 1))[:CANASTA_SIZE]
            new += [Lay(run[:length]) for length in range(MELD_SIZE, len(run) + 1)]
    return [lay for lays in (additions, new) for lay in sorted(lays, key=lambda lay: -len(lay.cards))]


def loneliest_first(cards: Iterable[Card], hand: Cards) -> list[Card]:
    """Order cards so that those with the fewest neighbours in their suit are spent first."""
    held = {(card.rank, card.suit) for card in hand}
    return sorted(cards, key=lambda card: sum((card.rank + gap, card.suit) in held for gap in (-2, -1, 1, 2)))


def _run(held: set[Card], suit: str, ranks: range) -> Cards:
    run = []
    for rank in ranks:
        if (card := card_of(rank, suit)) not in held:
            break
        run.append(card)
    return tuple(run)


def wilds_of(plan: Plan) -> list[Card]:
    """The hand's wilds, jokers first: they cost most if caught."""
    return [card for card in reversed(plan.hand) if card.wild]


def open_wild_meld(plan: Plan) -> tuple[int | None, int]:
    """The number and length of the side's unfinished wild meld; None and 0 if it has none."""
    for number, meld in plan.numbered():
        if meld.kind is MeldKind.WILDS and not meld.canasta:
            return number, len(meld.cards)
    return None, 0


def bolivia_lay(plan: Plan) -> Lay | None:
    """As many of the hand's wilds as the side's wild meld takes, or a new one."""
    if not plan.view.rules.wild_melds:
        return None
    target, begun = open_wild_meld(plan)
    wilds = tuple(wilds_of(plan)[: CANASTA_SIZE - begun])
    return Lay(wilds, target) if len(wilds) >= (1 if target else MELD_SIZE) else None
