"""The baseline player: it takes and melds what it can, and never looks at what others could take."""

from bot.computer.melding import canasta_lays, meld_greedily, reach_foot, wilds_spent
from bot.computer.needs import kept_for_samba
from bot.engine.cards import THREE, Card, without
from bot.engine.moves import Answer, Ask, Draw, Finish, Move, Pass, Take
from bot.engine.plan import Plan
from bot.engine.suggest import way_out, ways_to_take
from bot.engine.view import Phase, View

_PILE_WORTH_A_WILD = 3


def choose(view: View) -> Move:
    match view.board.turn.phase:
        case Phase.ASKED:
            return _answer(view)
        case Phase.PLAY:
            return _end_turn(view)
        case _:
            return _begin_turn(view)


def _begin_turn(view: View) -> Move:
    take = min(ways_to_take(view), key=lambda way: _wilds_spent(view, way), default=None)
    if not view.board.stock_size:
        return take or Pass()
    if take is None:
        return Draw()
    too_dear = view.melds and _wilds_spent(view, take) and len(view.board.pile) < _PILE_WORTH_A_WILD
    return Draw() if too_dear else take


def _wilds_spent(view: View, take: Take) -> int:
    return wilds_spent(Plan.begin(view).extend(take.steps))


def _end_turn(view: View) -> Move:
    plan = Plan.begin(view, combining=True)
    if finish := way_out(plan):
        return Ask(finish) if view.must_ask else finish
    melded = meld_greedily(plan)
    if finish := reach_foot(melded) or reach_foot(plan):
        return finish
    spare = without(melded.hand, kept_for_samba(melded))
    choices = melded.hand if all(card.wild for card in spare) else spare
    return Finish(melded.steps, min(choices, key=lambda card: _worth(card, melded), default=None))


def _worth(card: Card, plan: Plan) -> tuple[int, int, int]:
    """What a card is worth to keep: the dearest three least, wilds most, and naturals by their company."""
    cost = plan.view.rules.cost(card)
    if not card.natural:
        return (-1, 0, -cost) if card.rank == THREE else (1, 0, cost)
    company = 2 * sum(other.rank == card.rank for other in plan.hand)
    if any(meld.is_group_of(card.rank) for _, meld in plan.numbered()):
        company += 4
    if plan.view.rules.suits_matter:
        near = {other for other in plan.hand if other.natural and abs(other.rank - card.rank) == 1}
        company += sum(other.suit == card.suit for other in near)
    # High cards help to open, and afterwards only cost points.
    return 0, company, -cost if plan.melds else cost


def _answer(view: View) -> Answer:
    """Yes, unless this hand can finish a canasta and the stock will last until its turn."""
    rules = view.rules
    lasts = view.board.stock_size > rules.sides * rules.draw
    spare = len(view.hand) - 2
    return Answer(not (lasts and any(len(lay.cards) <= spare for lay in canasta_lays(Plan.begin(view)))))
