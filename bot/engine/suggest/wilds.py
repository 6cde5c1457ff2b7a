"""The wilds of a hand, and the wild meld that they can go on."""

from bot.engine.cards import Card
from bot.engine.melds import MELD_SIZE, MeldKind
from bot.engine.moves import Lay
from bot.engine.plan import Plan
from bot.engine.rules import CANASTA_SIZE


def wilds_of(plan: Plan) -> list[Card]:
    """The hand's wilds, jokers first: they cost most if caught."""
    return [card for card in reversed(plan.hand) if card.wild]


def open_wild_meld(plan: Plan) -> tuple[int | None, int]:
    """The number and length of the side's unfinished wild meld; None and 0 if it has none."""
    for number, meld in plan.numbered():
        if meld.kind is MeldKind.WILDS and not meld.canasta:
            return number, len(meld.cards)
    return None, 0


def bolivia_lay(plan: Plan) -> Lay | None:
    """As many of the hand's wilds as the side's wild meld takes, or a new one."""
    if not plan.view.rules.wild_melds:
        return None
    target, begun = open_wild_meld(plan)
    wilds = tuple(wilds_of(plan)[: CANASTA_SIZE - begun])
    return Lay(wilds, target) if len(wilds) >= (1 if target else MELD_SIZE) else None
