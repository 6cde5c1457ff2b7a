"""Which cards in a hand are on their way to a samba."""

from bot.computer.counting import Count
from bot.computer.needs import SAMBA_SPANS, lacks, laid_in, open_sequences
from bot.engine.cards import Card
from bot.engine.melds import CanastaKind
from bot.engine.moves import Lay
from bot.engine.plan import Plan

_ONE_SHORT = 400.0  # what a card is worth to a samba that lacks one
_EACH_GAP = 0.4
_NOT_BEGUN = 0.5  # partner cannot help a sequence that is still in the hand
_NEEDED = 10.0  # how much more it is all worth to a side that cannot go out without one
_MOST_GAPS = 4
_JOINED_SPAN = 8


def samba_worths(count: Count, plan: Plan) -> dict[Card, float]:
    """What one copy of each card in hand is worth to the best samba that it could be part of."""
    worths: dict[Card, float] = {}
    if not plan.view.rules.sequences:
        return worths
    held, sequences = set(plan.hand), open_sequences(plan)
    one_short = _ONE_SHORT * (_NEEDED if lacks(plan, CanastaKind.SAMBA) else 1)
    for span in SAMBA_SPANS:
        laid = laid_in(span, sequences)
        gaps = [card for card in span if card not in held and card not in laid]
        if len(gaps) <= _MOST_GAPS and all(map(count.is_live, gaps)):
            worth = one_short * _EACH_GAP ** (len(gaps) - 1) * (1 if laid else _NOT_BEGUN)
            for card in span:
                if card in held and card not in laid:
                    worths[card] = max(worth, worths.get(card, 0))
    return worths


def splits_a_samba(plan: Plan, lay: Lay) -> bool:
    """Whether a new sequence would be better kept to join one on the table, which it never can once laid."""
    low, high = lay.cards[0], lay.cards[-1]
    return any(
        meld.cards[0].suit == low.suit
        and (high.rank < meld.rank or low.rank > meld.cards[-1].rank)
        and max(high.rank, meld.cards[-1].rank) - min(low.rank, meld.rank) < _JOINED_SPAN
        for meld in open_sequences(plan)
    )
