"""Melds that are not laid yet, in words."""

from bot.engine.cards import Cards, by_rank, in_order
from bot.engine.melds import Meld, MeldKind
from bot.engine.moves import Merge, Step, Steps
from bot.engine.plan import Plan
from bot.render.table.board_text import meld_text
from bot.render.words import Words
from bot.tables.turn.offers import Offer


def offer_label(words: Words, plan: Plan, offer: Offer) -> str:
    return words(f"offer-{offer.purpose}", melds=offer_text(words.plain, plan, offer))


def offer_text(words: Words, plan: Plan, offer: Offer) -> str:
    discard = words("step-discard", card=words.card(offer.discard)) if offer.discard else ""
    return "; ".join(filter(None, (steps_text(words, plan, offer.steps), discard)))


def steps_text(words: Words, plan: Plan, steps: Steps) -> str:
    """The steps as they follow the plan; a take's first shows the top card among its own."""
    kinds = [meld.kind if meld else None for meld in plan.melds]
    return ", ".join(
        _step_text(words, step, plan.with_top_card(()) if index == 0 else (), kinds)
        for index, step in enumerate(steps)
    )


def _step_text(words: Words, step: Step, top: Cards, kinds: list[MeldKind | None]) -> str:
    if isinstance(step, Merge):
        return words("step-merge", source=step.source, target=step.target)
    cards = in_order((*top, *step.cards))
    in_sequence = step.target is not None and kinds[step.target - 1 : step.target] == [MeldKind.SEQUENCE]
    if in_sequence:
        text = words.cards(cards[::-1])
    elif len(by_rank(card for card in cards if not card.wild)) > 1:
        text = meld_text(words, Meld(MeldKind.SEQUENCE, cards[::-1]))
    else:
        text = meld_text(words, Meld(MeldKind.GROUP, cards))
    return text if step.target is None else words("step-onto", cards=text, number=step.target)
