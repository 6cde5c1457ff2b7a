"""The legal moves worth comparing with the one that `normal` would make."""

from collections.abc import Iterator
from itertools import chain, islice

from bot.computer.melding import canasta_lays, meld_greedily
from bot.engine.cards import Card, Cards, by_rank
from bot.engine.judge import is_legal_finish
from bot.engine.melds import MELD_SIZE, MeldKind
from bot.engine.moves import Ask, Draw, Finish, Lay, Move, Take
from bot.engine.plan import Plan
from bot.engine.suggest import openings, way_out, ways_to_take
from bot.engine.suggest.sequences import loneliest_first, sequence_lays
from bot.engine.view import View

_MOST_TAKES = 3
_MOST_PLANS = 8
_MOST_DISCARDS = 7
_KEEP = 2  # one to discard and one to hold: rule 16


def candidates(view: View, usual: Move) -> list[Move]:
    """The usual move comes first."""
    match usual:
        case Draw() | Take():
            drawing = [Draw()] if view.board.stock_size else []
            return list(dict.fromkeys([usual, *drawing, *ways_to_take(view)[:_MOST_TAKES]]))
        case Ask(finish) | (Finish() as finish):
            return [usual, *_other_endings(view, finish)]
    return [usual]


def _other_endings(view: View, usual: Finish) -> Iterator[Move]:
    start = Plan.begin(view)
    plan = start.extend(usual.steps)
    if len(plan.hand) < _KEEP:
        plan = meld_greedily(start)
    elif out := way_out(start):
        yield Ask(out) if view.must_ask else out
    plans = islice(_other_plans(plan), _MOST_PLANS)
    endings = [(plan, card) for card in _discards(plan, usual.discard)[:_MOST_DISCARDS]]
    endings += [(plan, card) for card in plan.hand if card.wild][:1]
    endings += [(other, card) for other in plans for card in _discards(other, usual.discard)[:1]]
    for each, card in {(each.steps, card): (each, card) for each, card in endings}.values():
        finish = Finish(each.steps, card)
        if finish != usual and len(each.hand) >= _KEEP and is_legal_finish(each, card):
            yield finish


def _discards(plan: Plan, usual: Card | None) -> list[Card]:
    """A card of each rank: the usual one, then those with the least company, and wilds last."""
    ranks = by_rank(loneliest_first(plan.hand, plan.hand))
    cards = [usual if usual in cards else cards[0] for cards in ranks.values()]
    return sorted(cards, key=lambda card: (card != usual, card.wild, len(ranks[card.rank]), card.points))


def _other_plans(plan: Plan) -> Iterator[Plan]:
    """Melding nothing, all that can be, one lay more or one step less; each leaves another hand."""
    start = Plan.begin(plan.view)
    steps = plan.steps
    others = chain(
        [start, meld_greedily(start)],
        openings(start) if plan.view.minimum else [],
        map(plan.attempt, _further_lays(plan)) if any(plan.melds) else [],
        (start.attempt(*steps[:index], *steps[index + 1 :]) for index in reversed(range(len(steps)))),
    )
    seen: set[Cards] = {plan.hand}
    for other in others:
        if other and other.hand not in seen and len(other.hand) >= _KEEP:
            seen.add(other.hand)
            yield other


def _further_lays(plan: Plan) -> Iterator[Lay]:
    yield from canasta_lays(plan)
    yield from sequence_lays(plan)[:2]
    ranks = by_rank(card for card in plan.hand if card.natural)
    wild = tuple(card for card in plan.hand if card.wild)[-1:]
    groups = [(number, meld) for number, meld in plan.numbered() if meld.kind is MeldKind.GROUP]
    groups.sort(key=lambda group: (group[1].canasta, -len(group[1].cards)))
    for number, meld in groups:
        if cards := ranks.pop(meld.rank, None):
            yield Lay(tuple(cards), number)
    yield from (Lay(tuple(cards)) for cards in ranks.values() if len(cards) >= MELD_SIZE)
    if wild:
        yield from (Lay(wild, number) for number, _ in groups[:1])
        yield from (Lay((*cards, *wild)) for cards in ranks.values() if len(cards) == 2)
