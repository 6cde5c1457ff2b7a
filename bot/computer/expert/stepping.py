"""A whole move from the network, one step after another."""

from collections.abc import Callable, Mapping

from bot.computer import normal
from bot.computer.counting import Count
from bot.computer.expert.building import Building
from bot.computer.expert.faces import face_of
from bot.computer.expert.network import Network
from bot.computer.expert.steps import DISCARD, DISCARD_THREE, face_in, verb_in
from bot.computer.gifts import gift
from bot.computer.lookahead import is_legal
from bot.engine.moves import Move
from bot.engine.view import Phase, View

StepPicker = Callable[[Mapping[int, float]], int]  # from each step's score to the step to make


def best_step(scores: Mapping[int, float]) -> int:
    return max(scores, key=scores.__getitem__)


def network_move(network: Network, view: View, pick: StepPicker) -> Move:
    """The engine has the last word: what it would refuse is left to `normal`."""
    for gave_up in (False, True):
        move = _stepped(network, view, Building(view, gave_up=gave_up), pick)
        if move and is_legal(view, move):
            return move
    return normal.choose(view)


def _stepped(network: Network, view: View, building: Building, pick: StepPicker) -> Move | None:
    gifts = _gifts(view)
    while steps := building.steps():
        scores = network.scores(building.position, building.work) if len(steps) > 1 else [0.0]
        scored = dict(zip(steps, scores, strict=True))
        harmless = [step for step in steps if verb_in(step) != DISCARD or face_in(step) not in gifts]
        # With only a wild to spare, the safeguards weigh it against keeping a card back from the melds.
        if any(verb_in(step) in (DISCARD, DISCARD_THREE) for step in harmless):
            steps = harmless
        if move := building.make(pick({step: scored[step] for step in steps})):
            return move
    return None


def _gifts(view: View) -> set[int]:
    if not view.has_turn(Phase.PLAY):
        return set()
    count = Count(view)
    return {face_of(card, view.rules.suits_matter) for card in set(view.hand) if gift(count, card)}
