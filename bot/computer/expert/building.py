"""Builds one of the engine's moves from the network's small steps."""

from collections.abc import Callable, Mapping

from bot.computer import normal
from bot.computer.counting import Count
from bot.computer.danger import gift
from bot.computer.expert.choices import list_steps
from bot.computer.expert.faces import SUIT_COUNT, WILD, face_of
from bot.computer.expert.network import Network
from bot.computer.expert.position import PLAYING, Scratch, side_of
from bot.computer.expert.reading import meld_numbers, position_of
from bot.computer.expert.steps import (
    ADD_TO_CANASTA,
    BLACK_THREES,
    DISCARD,
    DISCARD_THREE,
    DRAW,
    EXTEND_RUN,
    EXTEND_WILD_MELD,
    NEW_RUN,
    NEW_WILD_MELD,
    NO,
    TAKE_ONTO_RUN,
    YES,
    face_in,
    make,
    run_in,
    verb_in,
)
from bot.computer.lookahead import is_legal
from bot.engine.cards import Card, in_order
from bot.engine.moves import Answer, Draw, Finish, Lay, Move, Pass, Take
from bot.engine.view import Phase, View

StepPicker = Callable[[Mapping[int, float]], int]  # from each step's score to the step to make


class MoveBuilder:
    """A move in the making: it makes steps on counts, and gathers the real cards that they stand for."""

    def __init__(self, view: View, *, gave_up: bool = False) -> None:
        self.position, self.scratch = position_of(view), Scratch()
        self.position.gave_up = gave_up
        self._view, self._places = view, meld_numbers(view.rules, view.melds)
        self._hand, self._known = list(view.hand), list(view.board.known[view.seat])
        self._laid: dict[int, list[Card]] = {}  # by the number of the meld, in the order first touched
        self._melds = len(view.melds)

    def steps(self) -> list[int]:
        """The steps that may come next; none at a dead end."""
        list_steps(self.position, self.scratch)
        return self.scratch.steps[: self.scratch.step_count]

    def make(self, step: int) -> Move | None:
        """Make the step, and return the whole move if that completes it."""
        view, verb, position = self._view, verb_in(step), self.position
        if verb == DRAW:
            return Draw() if view.board.stock_size else Pass()
        if verb in (YES, NO):
            return Answer(verb == YES)
        make(position, step, self.scratch)
        cards = [self._give_up(face) for face in self.scratch.given[: self.scratch.given_count]]
        if verb >= DISCARD:
            return Finish(self._lays(), cards[0])
        self._laid.setdefault(self._target(step), []).extend(cards)
        if view.has_turn(Phase.DRAW):
            return Take(self._lays()) if position.phase == PLAYING else None
        return None if self._hand or position.opening else Finish(self._lays())

    def _give_up(self, face: int) -> Card:
        """Take a card of this face from the hand, preferring one that the table has seen."""
        alike = [card for card in self._hand if face_of(card, self._view.rules.suits_matter) == face]
        card = max(alike, key=self._known.__contains__)
        self._hand.remove(card)
        if card in self._known:
            self._known.remove(card)
        return card

    def _target(self, step: int) -> int:
        """The number of the meld that the step has just gone to. `_places` is kept up with the counts."""
        verb, places = verb_in(step), self._places
        side = side_of(self.position, self.position.actor)
        if verb == BLACK_THREES:
            return self._new_number()
        if verb == NEW_RUN:
            places.runs.append(self._new_number())
            return places.runs[-1]
        if verb in (EXTEND_RUN, TAKE_ONTO_RUN):
            return (
                places.runs.pop(run_in(step)) if side.runs < len(places.runs) else places.runs[run_in(step)]
            )
        kind = WILD if verb in (NEW_WILD_MELD, EXTEND_WILD_MELD) else face_in(step) // SUIT_COUNT
        if verb == ADD_TO_CANASTA and kind not in places.growing:
            return places.finished[kind][0]
        number = places.growing[kind] = places.growing.get(kind) or self._new_number()
        if not side.naturals[kind] + side.wilds[kind]:
            places.finished.setdefault(kind, []).append(places.growing.pop(kind))
        return number

    def _new_number(self) -> int:
        self._melds += 1
        return self._melds

    def _lays(self) -> tuple[Lay, ...]:
        earlier = len(self._view.melds)
        return tuple(
            Lay(in_order(cards), number if number <= earlier else None)
            for number, cards in self._laid.items()
        )


def best_step(scores: Mapping[int, float]) -> int:
    return max(scores, key=scores.__getitem__)


def network_move(network: Network, view: View, pick: StepPicker) -> Move:
    """A move from the steps that `pick` chooses. If the engine would refuse it, `normal` chooses."""
    for gave_up in (False, True):
        move = _stepped(network, view, MoveBuilder(view, gave_up=gave_up), pick)
        if move and is_legal(view, move):
            return move
    return normal.choose(view)


def _stepped(network: Network, view: View, builder: MoveBuilder, pick: StepPicker) -> Move | None:
    """Pick steps until the move is whole, avoiding discards that are gifts. None at a dead end."""
    gifts = _gifts(view)
    while steps := builder.steps():
        scores = network.scores(builder.position, builder.scratch) if len(steps) > 1 else [0.0]
        scored = dict(zip(steps, scores, strict=True))
        harmless = [step for step in steps if verb_in(step) != DISCARD or face_in(step) not in gifts]
        # With only a wild to spare, the safeguards weigh it against keeping a card back from the melds.
        if any(verb_in(step) in (DISCARD, DISCARD_THREE) for step in harmless):
            steps = harmless
        if move := builder.make(pick({step: scored[step] for step in steps})):
            return move
    return None


def _gifts(view: View) -> set[int]:
    if not view.has_turn(Phase.PLAY):
        return set()
    count = Count(view)
    return {face_of(card, view.rules.suits_matter) for card in set(view.hand) if gift(count, card)}
