"""Typed text to a move, for one seat: cards are found in its hand, and places among its melds."""

from collections.abc import Sequence
from contextlib import suppress

from bot.engine.cards import JOKER, TWO, Card, Cards
from bot.engine.errors import Ambiguous, Illegal, Refusal, Unreadable
from bot.engine.judge import check_turn
from bot.engine.moves import Answer, Ask, Draw, Finish, Lay, Merge, Move, Pass, Steps, Take
from bot.engine.notation.lexer import Item, Reading
from bot.engine.notation.match_cards import card_choices, choose_readings, named_cards
from bot.engine.notation.match_melds import Piece, place
from bot.engine.notation.normalise import normalise
from bot.engine.notation.syntax import (
    Part,
    outline_cards,
    outline_move,
    outline_parts,
)
from bot.engine.plan import Plan
from bot.engine.view import View

_PLAIN: dict[str, Move] = {"draw": Draw(), "pass": Pass(), "yes": Answer(True), "no": Answer(False)}
_LONGEST_COMMA_RUN = 15  # twelve naturals and three wilds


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
    choices = card_choices(wants, plan.hand, suits_matter=plan.view.rules.suits_matter)
    if len(choices) > 1:
        raise Ambiguous("which-cards", choices=tuple(choices))
    if len(choices[0]) > 1:
        raise Unreadable("one-discard")
    return choices[0][0]


def _resolve(parts: Sequence[Part | Merge], plan: Plan, discard: Reading) -> Steps:
    pieces = [
        part if isinstance(part, Merge) else Piece(choose_readings(part.items, plan.hand), part.target)
        for part in parts
    ]
    try:
        return _left_to_right(pieces, plan, discard)
    except (Illegal, Ambiguous) as refusal:
        if (whole := _one_meld(pieces, refusal)) is not None:
            with suppress(Illegal):
                return (place(whole, plan, named_cards(discard)),)
        raise


def _one_meld(pieces: Sequence[Piece | Merge], refusal: Refusal) -> Piece | None:
    """The pieces as one meld, if they are single cards that only make sense so: `2, K, K`."""
    singles = [piece for piece in pieces if isinstance(piece, Piece) and len(piece.wants) == 1]
    if len(singles) < max(2, len(pieces)) or any(piece.target is not None for piece in singles[:-1]):
        return None
    leading_wild = len(singles) > 2 and singles[0].wants[0].rank in (TWO, JOKER)
    if refusal.code == "which-meld" and not leading_wild:
        return None
    return _joined(singles)


def _left_to_right(pieces: Sequence[Piece | Merge], plan: Plan, discard: Reading) -> Steps:
    steps: Steps = ()
    while pieces:
        step, used = _next_step(pieces, plan, discard)
        plan, steps, pieces = plan.then(step), (*steps, step), pieces[used:]
    return steps


def _next_step(pieces: Sequence[Piece | Merge], plan: Plan, discard: Reading) -> tuple[Lay | Merge, int]:
    """The first piece; or, if it cannot stand alone, the longest run of pieces that makes a meld."""
    first = pieces[0]
    if isinstance(first, Merge):
        return first, 1

    def lay(piece: Piece, used: int) -> tuple[Lay, int]:
        later = [want for rest in pieces[used:] if isinstance(rest, Piece) for want in rest.wants]
        return place(piece, plan, named_cards([*later, *discard])), used

    try:
        return lay(first, 1)
    except Illegal:
        run = [first]
        for piece in pieces[1:_LONGEST_COMMA_RUN] if len(first.wants) < 3 else ():
            if isinstance(piece, Merge) or run[-1].target is not None:
                break
            run.append(piece)
        for used in range(len(run), 1, -1):
            with suppress(Illegal):
                return lay(_joined(run[:used]), used)
        raise


def _joined(pieces: Sequence[Piece]) -> Piece:
    return Piece(tuple(want for piece in pieces for want in piece.wants), pieces[-1].target)
