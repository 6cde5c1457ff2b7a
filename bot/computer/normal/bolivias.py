"""Whether the side's wilds are better saved for a bolivia than spent on groups."""

from bot.computer.counting import Count
from bot.engine.plan import Plan
from bot.engine.rules import CANASTA_SIZE
from bot.engine.suggest.sequences import open_wild_meld, wilds_of

_STOCK_PLAYED = 0.8  # the share of the stock that is drawn before someone goes out
_LUCK = 2.0  # wilds beyond the expected that the prize is worth hoping for


def saves_wilds(count: Count, plan: Plan) -> bool:
    board, rules = plan.view.board, plan.view.rules
    if not rules.wild_melds:
        return False
    lacking = CANASTA_SIZE - open_wild_meld(plan)[1] - len(wilds_of(plan))
    if lacking <= 0:
        return True
    if count.stock_ending or lacking > count.unseen_wilds:
        return False
    to_come = _STOCK_PLAYED * board.stock_size / rules.sides
    if count.partner is not None:
        to_come += board.hand_sizes[count.partner]
    return lacking <= _LUCK + to_come * count.unseen_wilds / max(1, count.unseen.total())
