"""Which meld some typed cards go to."""

from typing import NamedTuple

from bot.engine.cards import Card, Cards
from bot.engine.errors import Ambiguous, Illegal
from bot.engine.melds import Meld, MeldKind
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
    if melds := {number: meld for number, meld in plan.numbered() if target.names(meld)}:
        return _groups_meant(target, melds, plan) if isinstance(target, GroupOf) else list(melds)
    if isinstance(target, WildMeld):
        raise Illegal("no-wild-meld")
    if not isinstance(target, GroupOf):
        raise Illegal("no-such-run")
    if target.rank and not target.kind:
        raise Illegal("no-such-group", rank=target.rank)
    raise Illegal("no-such-canasta")


def _groups_meant(target: GroupOf, melds: dict[int, Meld], plan: Plan) -> list[int]:
    """Among the groups that a name fits, "canasta" means the finished ones.

    Where a rank has one unfinished group beside its books, its name alone means that group, and books
    that the name and the table cannot tell apart count as one.
    """
    books = plan.view.rules.group_after_canasta
    if target.finished or (books and target.rank):
        melds = {number: meld for number, meld in melds.items() if meld.canasta == target.finished} or melds
    if not books:
        return list(melds)
    firsts: dict[object, int] = {}
    for number, meld in melds.items():
        firsts.setdefault(target.rank or (meld.rank, meld.canasta_kind), number)
    return list(firsts.values())


def _likely_target(cards: Cards, target: Target, plan: Plan) -> int | None:
    """The meld that a refused player most likely meant, so that the refusal speaks of it."""
    if isinstance(target, Named):
        ranks = {card.rank for card in plan.with_top_card(cards)}
        return min(_melds_named(target, plan), key=lambda number: plan.meld(number).rank not in ranks)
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
