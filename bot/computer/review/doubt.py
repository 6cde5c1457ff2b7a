"""How much `expert` disagrees with a move."""

from collections import Counter
from collections.abc import Iterable
from math import inf

from bot.computer.counting import Count
from bot.computer.expert import choose
from bot.computer.expert.building import MoveBuilder
from bot.computer.expert.faces import BLACK, NATURALS, SUIT_COUNT, WILD, face_of, kind_of
from bot.computer.expert.network import Network, network_for
from bot.computer.expert.steps import (
    BLACK_THREES,
    DISCARD,
    DRAW,
    EXTEND_RUN,
    NEW_RUN,
    NO,
    YES,
    face_in,
    is_take,
    naturals_given,
    verb_in,
    wilds_given,
)
from bot.computer.lookahead import finish_of
from bot.computer.safeguards import winning_move
from bot.computer.verdicts import likely_verdict, verdict
from bot.engine.cards import Card
from bot.engine.melds import MELD_SIZE, MeldKind
from bot.engine.moves import Answer, Ask, Finish, Lay, Move, Take
from bot.engine.plan import Plan, step_targets
from bot.engine.view import View

# What goes where: naturals or wilds to the meld of a kind, or a face to a sequence.
Placing = Counter[tuple[str, int]]


def doubt_of(view: View, move: Move) -> float:
    """The network's doubt, or infinity for a move that throws the game away or lets a sure win go."""
    count, network = Count(view), network_for(view.rules.game)
    result = verdict(count, move)
    if result == "won":
        return 0.0
    if result == "lost":
        return 0.0 if verdict(count, choose(view)) == "lost" else inf
    winning = winning_move(count)
    if winning and not (isinstance(winning, Take) and isinstance(move, Take)):
        return inf
    likely = likely_verdict(count, move)
    if likely == "lost" and likely_verdict(count, choose(view)) != "lost":
        return inf
    if likely == "won":  # more points would win nothing more
        return 0.0
    return doubt(network, view, move) if network else 0.0


def are_alike(view: View, move: Move, other: Move) -> bool:
    """Whether the network cannot tell the two moves apart."""
    return _effect(view, move) == _effect(view, other)


def are_same(view: View, move: Move, other: Move) -> bool:
    """Whether a player would call them one move: alike, also in asking partner and in what a take melds."""
    if isinstance(move, Take) and isinstance(other, Take):
        return are_alike(view, Finish(move.steps, None), Finish(other.steps, None))
    return are_alike(view, move, other) and isinstance(move, Ask) == isinstance(other, Ask)


def _effect(view: View, move: Move) -> object:
    if not (finish := finish_of(move)):
        return move if isinstance(move, Answer) else move.kind
    plan = Plan.begin(view).extend(finish.steps)

    def kinds(cards: Iterable[Card]) -> list[int]:
        return sorted(kind_of(face_of(card, suits_matter=False)) for card in cards)

    melds = sorted(kinds(meld.cards) for _, meld in plan.numbered())
    thrown = finish.discard and face_of(finish.discard, view.rules.suits_matter)
    return melds, thrown


def doubt(network: Network, view: View, move: Move) -> float:
    """How much the network disagrees with a move: the log odds against each step, summed. 0 for its own."""
    builder = MoveBuilder(view)
    if finish := finish_of(move):
        return _doubt_of_finish(network, view, builder, finish)
    steps = builder.steps()
    if isinstance(move, Take):
        alike = [step for step in steps if is_take(verb_in(step))]
    else:
        verb = DRAW if not isinstance(move, Answer) else YES if move.yes else NO
        alike = [step for step in steps if verb_in(step) == verb]
    return _nearest(network, builder, steps, alike)[1] if alike else 0.0


def _nearest(network: Network, builder: MoveBuilder, steps: list[int], alike: list[int]) -> tuple[int, float]:
    scores = dict(zip(steps, network.scores(builder.position, builder.scratch), strict=True))
    step = max(alike, key=scores.__getitem__)
    return step, max(scores.values()) - scores[step]


def _doubt_of_finish(network: Network, view: View, builder: MoveBuilder, finish: Finish) -> float:
    """Follow the move in the order that the network likes best, as far as its steps can."""
    wanted, total = _placing_of(view, finish), 0.0
    while steps := builder.steps():
        if wanted:
            alike = [step for step in steps if verb_in(step) < DISCARD and _placed_by(step) <= wanted]
        else:
            alike = _discards_like(view, finish, steps)
        if not alike:
            break
        step, gap = _nearest(network, builder, steps, alike)
        total += gap
        wanted -= _placed_by(step)
        if builder.make(step):
            break
    return total


def _discards_like(view: View, finish: Finish, steps: list[int]) -> list[int]:
    if not finish.discard:
        return []
    face = face_of(finish.discard, view.rules.suits_matter)
    of_kind = [step for step in steps if verb_in(step) >= DISCARD and kind_of(face_in(step)) == kind_of(face)]
    return [step for step in of_kind if face_in(step) == face] or of_kind


def _placing_of(view: View, finish: Finish) -> Placing:
    plan = Plan.begin(view)
    placing: Placing = Counter()
    for step, number in zip(finish.steps, step_targets(len(view.melds), finish.steps), strict=True):
        plan = plan.then(step)
        meld = plan.meld(number)
        kind = kind_of(face_of(meld.cards[0], suits_matter=True))
        for card in step.cards if isinstance(step, Lay) else ():
            if meld.kind is MeldKind.SEQUENCE:
                placing["run", face_of(card, suits_matter=True)] += 1
            else:
                placing["wild" if card.wild else "natural", kind] += 1
    placing["natural", BLACK] = min(1, placing["natural", BLACK])  # they are one step
    return +placing


def _placed_by(step: int) -> Placing:
    verb, face = verb_in(step), face_in(step)
    if verb in (NEW_RUN, EXTEND_RUN):
        return Counter(("run", face + SUIT_COUNT * up) for up in range(MELD_SIZE if verb == NEW_RUN else 1))
    if verb == BLACK_THREES:
        return Counter([("natural", BLACK)])
    kind = kind_of(face) if face < NATURALS else WILD
    return +Counter({("natural", kind): naturals_given(verb), ("wild", kind): wilds_given(verb)})
