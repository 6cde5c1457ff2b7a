"""When the pile's top card may be melded: rules 11, 12 and 14."""

from bot.engine.cards import Card, Cards
from bot.engine.errors import Illegal
from bot.engine.melds import Meld, MeldKind
from bot.engine.view import View


def top_card(view: View) -> Card:
    """The top card, unless no cards at all could take it."""
    pile = view.board.pile
    if not pile:
        raise Illegal("pile-empty")
    if view.rules.open_first and not view.melds:
        raise Illegal("open-first")
    if view.board.blocked:
        raise Illegal("pile-blocked", card=pile[-1])
    if len(pile) == len(view.hand) == 1:
        raise Illegal("one-card-pile")
    return pile[-1]


def buried_count(view: View) -> int:
    """How many cards a take brings into the hand."""
    return sum(not view.rules.lays_out(card) for card in view.board.buried)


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
        low, high = onto.cards[0], onto.cards[-1]
        if top.suit != low.suit or top.rank not in (low.rank - 1, high.rank + 1):
            raise Illegal("take-sequence-end", card=top)
    elif onto.canasta and onto.rank == top.rank and not rules.take_onto_canasta:
        raise Illegal("take-onto-canasta", rank=top.rank, held=held)
