"""Picking cards by taps: a rank picks one more, and a suit is asked for only where there is a choice."""

from dataclasses import replace

from bot.engine.cards import THREE, Card, Cards, without
from bot.engine.errors import Illegal
from bot.engine.plan import Plan
from bot.engine.rules import CANASTA_SIZE
from bot.tables.turn.draft import Draft


def tap_rank(draft: Draft, plan: Plan, rank: int) -> Draft:
    free = unpicked(draft, plan, rank)
    if not free:
        if all(card.rank != rank for card in draft.picked):
            raise Illegal("rank-not-held", rank=rank, held=0)
        return replace(
            draft,
            picked=tuple(card for card in draft.picked if card.rank != rank),
            asked_rank=None,
            put_back=(),
        )
    faces = list(dict.fromkeys(free))
    fitting = [card for card in faces if _go_together(plan, (*draft.picked, card))]
    choices = fitting or faces
    rules = plan.view.rules
    if rank == THREE and not rules.melds_black_threes:  # one can only be thrown, so the dearest goes first
        choices = [max(choices, key=rules.cost)]
    if len(choices) > 1 and rules.suit_counts(faces[0]):
        kept, put_back = (draft.picked, ()) if fitting else ((), draft.picked)
        return replace(draft, picked=kept, asked_rank=rank, put_back=put_back)
    return pick(draft, plan, (choices[0],))


def pick(draft: Draft, plan: Plan, cards: Cards) -> Draft:
    """Cards that could share no meld with those picked so far replace them: a change of mind is one tap."""
    both = (*draft.picked, *cards)
    picked, put_back = (both, ()) if _go_together(plan, both) else (cards, draft.picked)
    without(plan.hand, picked)
    return replace(draft, picked=picked, asked_rank=None, put_back=put_back)


def unpicked(draft: Draft, plan: Plan, rank: int) -> list[Card]:
    return [card for card in without(plan.hand, draft.picked) if card.rank == rank]


def _go_together(plan: Plan, cards: Cards) -> bool:
    ranks = {card.rank for card in cards if not card.wild}
    if len(ranks) <= 1:
        return all(card.natural or card.wild for card in cards) or not any(card.wild for card in cards)
    in_one_suit = all(card.natural and card.suit == cards[0].suit for card in cards)
    in_a_run = len(ranks) == len(cards) and max(ranks) - min(ranks) < CANASTA_SIZE
    return plan.view.rules.sequences and in_one_suit and in_a_run
