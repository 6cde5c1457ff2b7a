"""One reading of a text, laid left to right. A comma parts melds, unless it only parts their cards."""

from collections.abc import Sequence
from contextlib import suppress

from bot.engine.cards import JOKER, TWO
from bot.engine.errors import Ambiguous, Illegal, Refusal
from bot.engine.moves import Lay, Merge, Steps
from bot.engine.notation.lexer import Reading
from bot.engine.notation.match_cards import named_cards
from bot.engine.notation.match_melds import Piece, place
from bot.engine.plan import Plan

_LONGEST_COMMA_RUN = 15  # twelve naturals and three wilds


def lay_out(pieces: Sequence[Piece | Merge], plan: Plan, discard: Reading) -> Steps:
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
        steps, pieces = (*steps, step), pieces[used:]
        if pieces or isinstance(step, Merge):  # a lay was tried when it was placed
            plan = plan.then(step)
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
