"""Typed text to a move, for one seat: cards are found in its hand, and places among its melds."""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from bot.engine.cards import JOKER, TWO, Card, Cards
from bot.engine.errors import Ambiguous, Illegal, Refusal, Unreadable
from bot.engine.judge import check_turn
from bot.engine.melds import MeldKind
from bot.engine.moves import Answer, Ask, Draw, Finish, Lay, Merge, Move, Pass, Steps, Take
from bot.engine.notation.choosing import card_choices, choose_readings, named_cards
from bot.engine.notation.lexer import Item, Reading, normalise
from bot.engine.notation.syntax import NEW_MELD, Part, outline_cards, outline_move, outline_parts
from bot.engine.plan import Plan
from bot.engine.view import View

_PLAIN: dict[str, Move] = {"draw": Draw(), "pass": Pass(), "yes": Answer(True), "no": Answer(False)}
_LONGEST_COMMA_RUN = 15  # twelve naturals and three wilds


class _Piece(NamedTuple):
    wants: Reading
    target: int | None


def read_move(text: str, view: View) -> Move:
    """`read_move("meld K K K; discard 4", view)`. Whether the whole move is legal is for `apply` to say."""
    outline = outline_move(text)
    if outline.verb in _PLAIN:
        return _PLAIN[outline.verb]
    check_turn(view, Take if outline.verb == "take" else Finish)
    plan = Plan.begin(view)
    if outline.verb == "take":
        return Take(_resolve(outline.parts, plan, ()))
    discard = _one_card(outline.discard, view.hand) if outline.discard else ()
    steps = _resolve(outline.parts, plan, discard)
    finish = Finish(steps, _find_card(discard, plan.extend(steps)) if discard else None)
    return Ask(finish) if outline.verb == "ask" else finish


def read_steps(text: str, plan: Plan) -> Steps:
    """Melds to follow the plan's own: `K K K, 2 > #1`."""
    return _resolve(outline_parts(normalise(text), taking=plan.awaits_top_card), plan, ())


def read_card(text: str, plan: Plan) -> Card:
    """One of the cards that the plan leaves in hand."""
    return _find_card(_one_card(outline_cards(normalise(text)), plan.hand), plan)


def _one_card(items: Sequence[Item], hand: Cards) -> Reading:
    single = [reading for reading in items[0] if len(reading) == 1 and reading[0].copies in (1, None)]
    if len(items) > 1 or not single:
        raise Unreadable("one-discard")
    return choose_readings([tuple(single)], hand)


def _find_card(wants: Reading, plan: Plan) -> Card:
    choices = card_choices(wants, plan.hand, suits_matter=plan.view.rules.sequences)
    if len(choices) > 1:
        raise Ambiguous("which-cards", choices=tuple(choices))
    if len(choices[0]) > 1:
        raise Unreadable("one-discard")
    return choices[0][0]


def _resolve(parts: Sequence[Part | Merge], plan: Plan, discard: Reading) -> Steps:
    pieces = [
        part if isinstance(part, Merge) else _Piece(choose_readings(part.items, plan.hand), part.target)
        for part in parts
    ]
    try:
        return _left_to_right(pieces, plan, discard)
    except (Illegal, Ambiguous) as refusal:
        if (whole := _one_meld(pieces, refusal)) is not None:
            with suppress(Illegal):
                return (_place(whole, plan, named_cards(discard)),)
        raise


def _one_meld(pieces: Sequence[_Piece | Merge], refusal: Refusal) -> _Piece | None:
    """The pieces as one meld, if they are single cards that only make sense so: `2, K, K`."""
    singles = [piece for piece in pieces if isinstance(piece, _Piece) and len(piece.wants) == 1]
    if len(singles) < max(2, len(pieces)) or any(piece.target is not None for piece in singles[:-1]):
        return None
    leading_wild = len(singles) > 2 and singles[0].wants[0].rank in (TWO, JOKER)
    if refusal.code == "which-meld" and not leading_wild:
        return None
    return _joined(singles)


def _left_to_right(pieces: Sequence[_Piece | Merge], plan: Plan, discard: Reading) -> Steps:
    steps: Steps = ()
    while pieces:
        step, used = _next_step(pieces, plan, discard)
        plan, steps, pieces = plan.then(step), (*steps, step), pieces[used:]
    return steps


def _next_step(pieces: Sequence[_Piece | Merge], plan: Plan, discard: Reading) -> tuple[Lay | Merge, int]:
    """The first piece; or, if it cannot stand alone, the longest run of pieces that makes a meld."""
    first = pieces[0]
    if isinstance(first, Merge):
        return first, 1

    def place(piece: _Piece, used: int) -> tuple[Lay, int]:
        later = [want for rest in pieces[used:] if isinstance(rest, _Piece) for want in rest.wants]
        return _place(piece, plan, named_cards([*later, *discard])), used

    try:
        return place(first, 1)
    except Illegal:
        run = [first]
        for piece in pieces[1:_LONGEST_COMMA_RUN] if len(first.wants) < 3 else ():
            if isinstance(piece, Merge) or run[-1].target is not None:
                break
            run.append(piece)
        for used in range(len(run), 1, -1):
            with suppress(Illegal):
                return place(_joined(run[:used]), used)
        raise


def _joined(pieces: Sequence[_Piece]) -> _Piece:
    return _Piece(tuple(want for piece in pieces for want in piece.wants), pieces[-1].target)


def _place(piece: _Piece, plan: Plan, named_later: list[Card]) -> Lay:
    # A rank alone must not use up a card that the move names further on.
    hand, own = list(plan.hand), named_cards(piece.wants)
    for card in named_later:
        if hand.count(card) > own.count(card):
            hand.remove(card)
    choices = card_choices(piece.wants, tuple(hand), suits_matter=plan.view.rules.sequences)
    placed = {cards: lays for cards in choices if (lays := _places(cards, piece.target, plan))}
    if len(placed) > 1:
        raise Ambiguous("which-cards", choices=tuple(placed))
    if not placed:
        lay = Lay(choices[0], _likely_target(choices[0], piece.target, plan))
        plan.then(lay)  # raises the reason
        return lay
    (lays,) = placed.values()
    if len(lays) > 1:
        raise Ambiguous("which-meld", choices=tuple(lays))
    return lays[0]


def _places(cards: Cards, target: int | None, plan: Plan) -> list[Lay]:
    if target is not None:
        lay = Lay(cards, None if target == NEW_MELD else target)
        return [lay] if plan.attempt(lay) else []
    lays = plan.destinations(cards)
    return [lay for lay in lays if lay.target] or lays


def _likely_target(cards: Cards, target: int | None, plan: Plan) -> int | None:
    """The meld that a refused player most likely meant, so that the refusal speaks of it."""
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
