"""The sensible ways to take the pile. There is one whenever any take is legal."""

from itertools import combinations

from bot.engine.cards import Cards, in_order
from bot.engine.errors import Illegal
from bot.engine.judge import can_touch_pile, check_take, check_turn, is_legal_take
from bot.engine.melds import MeldKind
from bot.engine.moves import Lay, Take
from bot.engine.pile import buried_count, top_card
from bot.engine.plan import Plan
from bot.engine.suggest.going_out import empty_hand
from bot.engine.suggest.opening import openings
from bot.engine.suggest.sequences import loneliest_first
from bot.engine.view import Phase, View


def ways_to_take(view: View) -> list[Take]:
    """Takes that spend no more than they must, since the rest can be melded afterwards."""
    if not view.has_turn(Phase.DRAW) or not can_touch_pile(view):
        return []
    start = Plan.begin(view, combining=True)
    plans: list[Plan] = []
    for cards in _companions(view):
        for lay in start.destinations(cards):
            if not any(_makes_needless(plan, lay) for plan in plans):
                plans += next(filter(None, map(_completed, _suit_variants(start, lay))), [])
    return [Take(plan.steps) for plan in plans]


def why_no_take(view: View) -> Illegal:
    """The reason that there is no way, in terms of the nearest miss."""
    start = Plan.begin(view)
    try:
        check_turn(view, Take)
        top = top_card(view)
        cards = max(_companions(view), key=len)
        places = [lay for each in _companions(view) for lay in start.destinations(each)]
        group = next((number for number, meld in start.numbered() if meld.is_group_of(top.rank)), None)
        check_take(start.then(places[0] if places else Lay(cards, group)))
    except Illegal as refusal:
        if refusal.code != "below-minimum":
            return refusal
    return Illegal("take-cannot-open", minimum=view.minimum)


def _companions(view: View) -> list[Cards]:
    """The least that can go with the top card, cheapest first: nothing, a pair, a natural and a wild."""
    top = view.board.pile[-1]
    matching = loneliest_first((card for card in view.hand if card.rank == top.rank), view.hand)
    wilds = [card for card in view.hand if card.wild]
    companions: list[Cards] = [()]
    if len(matching) >= 2:
        companions.append(in_order(matching[:2]))
    # An opening may need the wild's points, and the second natural as a card to keep.
    if matching and wilds and view.rules.take_with_wild and (len(matching) == 1 or view.minimum):
        companions.append((matching[0], wilds[0]))
    return companions


def _makes_needless(plan: Plan, lay: Lay) -> bool:
    """Whether a way already found does what `lay` would, or leaves no call for another group."""
    target = plan.steps[0].target
    if target is None:
        return lay.target is None
    meld = plan.view.melds[target - 1]
    return lay.target == target or (bool(lay.cards) and meld.kind is MeldKind.GROUP and not meld.canasta)


def _completed(plan: Plan) -> list[Plan]:
    """Legal takes that begin with the plan's one step."""
    if is_legal_take(plan):
        return [plan]
    if plan.view.minimum and (plans := openings(plan)):
        return plans
    if buried_count(plan.view) >= 2:
        return []
    # Too few cards would be left, unless the take also completes the side's canastas: rule 16.
    emptied = empty_hand(plan)
    return [emptied] if emptied else []


def _suit_variants(start: Plan, lay: Lay) -> list[Plan]:
    """The lay, then the same with other suits: a sequence may need one of the pair."""
    pairs = [lay.cards]
    if start.view.rules.suits_matter and lay.cards:
        pairs += combinations([card for card in start.hand if card.rank == lay.cards[0].rank], 2)
    elif any(card.wild for card in lay.cards) and start.hand[-1].wild:
        pairs.append((lay.cards[0], start.hand[-1]))  # a joker may open where a two does not
    return [start.then(Lay(pair, lay.target)) for pair in dict.fromkeys(pairs)]
