"""Which cards in a hand are worth saving for a samba or a bolivia."""

from bot.computer.counting import Count
from bot.computer.needs import SAMBA_SPANS, laid_in, open_sequences
from bot.engine.cards import Card
from bot.engine.melds import CanastaKind
from bot.engine.moves import Lay
from bot.engine.plan import Plan
from bot.engine.rules import CANASTA_SIZE
from bot.engine.suggest.sequences import open_wild_meld, wilds_of

_ONE_SHORT = 400.0  # what a card is worth to a samba that lacks one
_EACH_GAP = 0.4
_NOT_BEGUN = 0.5  # partner cannot help a sequence that is still in the hand
_NEEDED = 10.0  # how much more it is all worth to a side that cannot go out without one
_MOST_GAPS = 4
_JOINED_SPAN = 8

_STOCK_PLAYED = 0.8  # the share of the stock that is drawn before someone goes out
_WORTH_ITS_WILDS = 3  # times the bonus of a mixed canasta, of which seven wilds could finish about so many
_LUCK = 2.0  # wilds beyond the expected that the prize is worth hoping for


def samba_worths(count: Count, plan: Plan) -> dict[Card, float]:
    """What one copy of each card in hand is worth to the best samba that it could be part of."""
    worths: dict[Card, float] = {}
    if not plan.view.rules.sequences:
        return worths
    held, sequences = set(plan.hand), open_sequences(plan)
    one_short = _ONE_SHORT * (_NEEDED if plan.lacks(CanastaKind.SAMBA) else 1)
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


def saves_wilds(count: Count, plan: Plan) -> bool:
    board, rules = plan.view.board, plan.view.rules
    if not rules.wild_melds:
        return False
    needed, begun = plan.lacks(CanastaKind.BOLIVIA), open_wild_meld(plan)[1]
    # The wilds that are laid already have no other use.
    forgone = _WORTH_ITS_WILDS * rules.bonuses.mixed * (CANASTA_SIZE - begun) / CANASTA_SIZE
    if not needed and rules.bonuses.bolivia < forgone:
        return False
    lacking = CANASTA_SIZE - begun - len(wilds_of(plan))
    if lacking <= 0:
        return True
    if count.stock_ending or lacking > count.unseen_wilds:
        return False
    if needed:
        return True
    to_come = _STOCK_PLAYED * board.stock_size / rules.sides
    if count.partner is not None:
        to_come += board.hand_sizes[count.partner]
    return lacking <= _LUCK + to_come * count.unseen_wilds / max(1, count.unseen.total())
