"""A legal move that is not the lesson's: what was wrong with it, and what is kept of it."""

from dataclasses import replace
from typing import Literal, NamedTuple, get_args

from bot.engine.cards import Card, Cards, cards_of, without
from bot.engine.moves import Ask, Draw, Finish, Move, Take
from bot.engine.plan import Plan
from bot.engine.view import View
from bot.tables.lessons.progress import Progress, matching, parts_of, progress
from bot.tables.turn.draft import Draft

SlipKind = Literal[
    "drew", "took", "unasked", "misplaced", "extra", "needed", "unmelded",
    "wild", "gift", "fits", "pair", "three", "no-freeze", "no-block", "spare", "other",
]  # fmt: skip


class Slip(NamedTuple):
    kind: SlipKind
    cards: Cards = ()  # those that it is about

    @classmethod
    def of(cls, draft: Draft) -> "Slip":
        """A draft from an older release is nudged with no slip."""
        name, _, cards = draft.slip.partition(" ")
        kinds: tuple[SlipKind, ...] = get_args(SlipKind)
        return cls(next((kind for kind in kinds if kind == name), "other"), cards_of(cards))


def after_slip(view: View, wanted: Move, move: Move, draft: Draft) -> Draft:
    """The draft to carry on from. A draw has no melds of its own, so there the old draft's are weighed."""
    steps, discard = parts_of(move)
    done = progress(view, wanted, draft.plan(view).steps if isinstance(move, Draw) else steps)
    slip, kept = _slip(view, wanted, move, done), done.kept
    if slip.kind == "unasked" and not done.stray:
        kept = replace(kept, discard=discard)
    return replace(kept, nudged=True, slip=" ".join((slip.kind, *slip.cards)))


def _slip(view: View, wanted: Move, move: Move, done: Progress) -> Slip:
    steps, discard = parts_of(move)
    if isinstance(wanted, Take) and isinstance(move, Draw):
        return Slip("drew")
    if isinstance(wanted, Draw) and isinstance(move, Take):
        return Slip("took")
    hand = Plan.begin(view).extend(steps).hand
    if isinstance(wanted, Ask) and isinstance(move, Finish) and len(hand) <= bool(discard):
        return Slip("unasked")
    missing = tuple(card for lay in done.left for card in lay.cards)
    if misplaced := matching(view.rules, done.stray, missing):
        return Slip("misplaced", misplaced)
    if done.stray:
        return Slip("extra", done.stray)
    if discard and len(matching(view.rules, without(hand, [discard]), missing)) < len(missing):
        return Slip("needed", (discard,))
    if missing:
        return Slip("unmelded", missing)
    if discard and done.discard and not matching(view.rules, (discard,), (done.discard,)):
        return Slip(_discard_fault(done.kept.plan(view), discard, done.discard), (discard,))
    return Slip("other")


def _discard_fault(plan: Plan, card: Card, wanted: Card) -> SlipKind:
    """The weightiest thing that can be said against it. Of a card as good as the lesson's, nothing can."""
    if card.wild:
        return "wild"
    if not card.natural:
        return "three"
    if _gives_pile(plan.view, card):
        return "gift"
    if plan.destinations((card,)):
        return "fits"
    if sum(each.rank == card.rank for each in plan.hand) > 1:
        return "pair"
    if wanted.wild:
        return "no-freeze"
    return "spare" if wanted.natural else "no-block"


def _gives_pile(view: View, card: Card) -> bool:
    """Whether the next player's groups show that they could take it."""
    side = view.rules.side_of(view.seat + 1)
    return not view.board.needs_pair(side) and any(
        meld.is_group_of(card.rank) and (view.rules.take_onto_canasta or not meld.canasta)
        for meld in view.board.melds[side]
    )
