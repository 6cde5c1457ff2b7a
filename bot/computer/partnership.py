"""Going out is for both partners to decide: when to ask, and what a no would gain."""

from typing import NamedTuple

from bot.computer.counting import Count
from bot.computer.melding import finishing_lays
from bot.engine.plan import Plan
from bot.engine.rules import CANASTA_SIZE
from bot.engine.view import View

_CARDS_WORTH_A_TURN = 5


class Canastas(NamedTuple):
    """The worth of the canastas that a hand can finish by itself."""

    bonus: int
    card_points: int


def reaches_partner(view: View) -> bool:
    """Whether the stock lasts until the asker's partner has drawn."""
    return view.board.stock_size >= view.rules.sides * view.rules.draw


def answer_could_matter(count: Count) -> bool:
    """Whether partner may hold a canasta's last cards, or so many that another turn is worth having."""
    view = count.view
    if count.partner is None or not view.may_ask or not reaches_partner(view):
        return False
    held = view.board.hand_sizes[count.partner]
    gaps = [CANASTA_SIZE - len(meld.cards) for meld in view.melds if not meld.canasta]
    return held >= min([_CARDS_WORTH_A_TURN, *gaps])


def canastas_in_hand(view: View) -> Canastas:
    plan = Plan.begin(view)
    while lay := next(finishing_lays(plan), None):
        plan = plan.then(lay)
    bonus = sum(meld.worth(view.rules) for _, meld in plan.numbered())
    return Canastas(bonus - sum(meld.worth(view.rules) for meld in view.melds), plan.points)


def between_partners(view: View) -> list[int]:
    """The opponents who would play before the seat that is asked, after a no."""
    return [(view.seat - back) % view.rules.players for back in range(1, view.rules.sides)]
