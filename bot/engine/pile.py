"""When the pile's top card may be melded: rules 11, 12 and 14."""

from collections.abc import Sequence

from bot.engine.cards import Card, Cards
from bot.engine.errors import Illegal
from bot.engine.melds import MELD_SIZE, Meld, MeldKind, Shape, addition_fault, shape_of
from bot.engine.rules import Rules
from bot.engine.view import View


def top_card(view: View) -> Card:
    """The top card, unless no cards at all could take it."""
    pile = view.board.pile
    if not pile:
        raise Illegal("pile-empty")
    if must_open_first(view.rules, view.melds):
        raise Illegal("open-first")
    if view.board.blocked:
        raise Illegal("pile-blocked", card=pile[-1])
    if len(pile) == len(view.hand) == 1:
        raise Illegal("one-card-pile")
    return pile[-1]


def buried_count(view: View) -> int:
    """How many cards a take brings into the hand."""
    return len(view.board.brought)


def check_top_card(view: View, cards: Cards, onto: Meld | None) -> None:
    """Refuse unless a row of rule 12 lets the top card go with these cards onto this meld, or a new one."""
    rules, top = view.rules, top_card(view)
    matching = sum(card.rank == top.rank for card in cards)
    if matching >= 2 and (onto is None or onto.kind is MeldKind.GROUP):
        return
    held = sum(card.rank == top.rank for card in view.hand)
    if rules.take_needs_pair:
        raise Illegal("take-always-pair", rank=top.rank, held=held)
    if view.board.frozen:
        raise Illegal("pile-frozen", rank=top.rank, held=held)
    if view.board.needs_pair(view.side):
        raise Illegal("pile-frozen-unopened", rank=top.rank, held=held)
    if onto is None:
        if rules.sequences and any(card.natural and card.rank != top.rank for card in cards):
            raise Illegal("take-new-sequence")
        if not rules.take_with_wild:
            raise Illegal("take-needs-pair", rank=top.rank, held=held)
        if not matching or len(cards) < 2:
            raise Illegal("take-needs-pair-or-wild", rank=top.rank, held=held)
    elif onto.kind is MeldKind.SEQUENCE:
        if not _continues(top, onto):
            raise Illegal("take-sequence-end", card=top)
    elif onto.rank == top.rank and _needs_pair_onto(rules, onto):
        raise Illegal("take-onto-canasta", rank=top.rank, held=held)


def must_open_first(rules: Rules, melds: Sequence[Meld]) -> bool:
    """Whether a side with these melds may take nothing yet: rule S7."""
    return rules.open_first and not melds


def is_shut_out(rules: Rules, melds: Sequence[Meld], rank: int) -> bool:
    """Whether a side with these melds cannot take this rank even with a pair: rules S7 and S8."""
    growing = (meld for meld in melds if meld.is_group_of(rank) and not meld.canasta)
    full = any(addition_fault(rules, shape_of(meld.cards), Shape(MELD_SIZE, 0)) for meld in growing)
    return full or must_open_first(rules, melds)


def fits_alone(rules: Rules, top: Card, onto: Meld) -> bool:
    """Whether this natural may be taken onto the meld by itself, by a side that needs no pair: rule 12."""
    if onto.kind is MeldKind.SEQUENCE:
        return _continues(top, onto) and not onto.canasta
    if not onto.is_group_of(top.rank) or _needs_pair_onto(rules, onto):
        return False
    return not addition_fault(rules, shape_of(onto.cards), Shape(1, 0))


def _continues(top: Card, sequence: Meld) -> bool:
    low, high = sequence.cards[0], sequence.cards[-1]
    return top.natural and top.suit == low.suit and top.rank in (low.rank - 1, high.rank + 1)


def _needs_pair_onto(rules: Rules, group: Meld) -> bool:
    return group.canasta and not rules.take_onto_canasta
