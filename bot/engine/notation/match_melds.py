"""Which meld some typed cards go to."""

from typing import NamedTuple

from bot.engine.cards import Card, Cards
from bot.engine.errors import Ambiguous, Illegal
from bot.engine.melds import MeldKind
from bot.engine.moves import Lay
from bot.engine.notation.lexer import Reading
from bot.engine.notation.match_cards import card_choices, less_top_card, named_cards
from bot.engine.notation.syntax import NEW_MELD, GroupOf, Named, Target, WildMeld
from bot.engine.plan import Plan


class Piece(NamedTuple):
    wants: Reading
    target: Target


def place(piece: Piece, plan: Plan, named_later: list[Card]) -> Lay:
    # A rank alone must not use up a card that the move names further on.
    hand, own = list(plan.hand), named_cards(piece.wants)
    for card in named_later:
        if hand.count(card) > own.count(card):
            hand.remove(card)
    wants = piece.wants
    for top in plan.with_top_card(()):
        wants = less_top_card(wants, tuple(hand), top)
    choices = card_choices(wants, tuple(hand), suits_matter=plan.view.rules.suits_matter)
    placed = {cards: lays for cards in choices if (lays := _places(cards, piece.target, plan))}
    if len(placed) > 1:
        every = tuple(lay for lays in placed.values() for lay in lays)
        cards_suffice = piece.target is None and len(every) == len(placed)
        raise Ambiguous("which-cards", choices=tuple(placed) if cards_suffice else every)
    if not placed:
        lay = Lay(choices[0], _likely_target(choices[0], piece.target, plan))
        plan.then(lay)  # raises the reason
        return lay
    (lays,) = placed.values()
    if len(lays) > 1:
        raise Ambiguous("which-meld", choices=tuple(lays))
    return lays[0]


def _places(cards: Cards, target: Target, plan: Plan) -> list[Lay]:
    if isinstance(target, Named):
        return [lay for number in _melds_named(target, plan) for lay in _places(cards, number, plan)]
    if target is not None:
        lay = Lay(cards, None if target == NEW_MELD else target)
        return [lay] if plan.attempt(lay) else []
    lays = plan.destinations(cards)
    return [lay for lay in lays if lay.target] or lays


def _melds_named(target: Named, plan: Plan) -> list[int]:
    if numbers := [number for number, meld in plan.numbered() if target.names(meld)]:
        if isinstance(target, GroupOf) and plan.view.rules.group_after_canasta:
            # The rank's name means its unfinished group, and one book of a rank is as good as another.
            numbers.sort(key=lambda number: plan.meld(number).canasta != target.finished)
            return numbers[:1]
        return numbers
    if isinstance(target, WildMeld):
        raise Illegal("no-wild-meld")
    if isinstance(target, GroupOf):
        raise Illegal("no-such-group", rank=target.rank)
    raise Illegal("no-such-run")


def _likely_target(cards: Cards, target: Target, plan: Plan) -> int | None:
    """The meld that a refused player most likely meant, so that the refusal speaks of it."""
    if isinstance(target, Named):
        return _melds_named(target, plan)[0]
    if target is not None:
        return None if target == NEW_MELD else target
    laid = plan.with_top_card(cards)
    ranks = {card.rank for card in laid if not card.wild}
    for number, meld in plan.numbered():
        if meld.kind is MeldKind.SEQUENCE:
            if len(laid) < 3 and {card.suit for card in laid} == {meld.cards[0].suit}:
                return number
        elif ranks <= {meld.rank}:
            return number
    return None
