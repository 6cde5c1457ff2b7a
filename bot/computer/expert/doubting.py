"""How much the network disagrees with a move that someone made."""

from collections import Counter

from bot.computer.expert.building import Building
from bot.computer.expert.faces import BLACK, NATURALS, SUIT_COUNT, WILD, face_of, kind_of
from bot.computer.expert.network import Network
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
from bot.engine.melds import MELD_SIZE, MeldKind
from bot.engine.moves import Answer, Finish, Lay, Move, Take
from bot.engine.plan import Plan, step_targets
from bot.engine.view import View

# What goes where: naturals or wilds to the meld of a kind, or a face to a sequence.
Placing = Counter[tuple[str, int]]


def doubt(network: Network, view: View, move: Move) -> float:
    """The logarithm of the odds against it, summed over its steps. 0 for the network's own move."""
    building = Building(view)
    if finish := finish_of(move):
        return _doubt_of_finish(network, view, building, finish)
    steps = building.steps()
    if isinstance(move, Take):
        alike = [step for step in steps if is_take(verb_in(step))]
    else:
        verb = DRAW if not isinstance(move, Answer) else YES if move.yes else NO
        alike = [step for step in steps if verb_in(step) == verb]
    return _nearest(network, building, steps, alike)[1] if alike else 0.0


def _nearest(network: Network, building: Building, steps: list[int], alike: list[int]) -> tuple[int, float]:
    scores = dict(zip(steps, network.scores(building.position, building.work), strict=True))
    step = max(alike, key=scores.__getitem__)
    return step, max(scores.values()) - scores[step]


def _doubt_of_finish(network: Network, view: View, building: Building, finish: Finish) -> float:
    """It is followed in the order that the network likes best, and as far as the network's steps can."""
    wanted, total = _placing_of(view, finish), 0.0
    while steps := building.steps():
        if wanted:
            alike = [step for step in steps if verb_in(step) < DISCARD and _placed_by(step) <= wanted]
        else:
            alike = _discards_like(view, finish, steps)
        if not alike:
            break
        step, gap = _nearest(network, building, steps, alike)
        total += gap
        wanted -= _placed_by(step)
        if building.make(step):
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
