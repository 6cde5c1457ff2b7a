"""A move in the making: small steps on counts, gathered into one of the engine's moves."""

from bot.computer.expert.choices import list_steps
from bot.computer.expert.faces import SUIT_COUNT, WILD, face_of
from bot.computer.expert.position import PLAYING, side_of
from bot.computer.expert.reading import places_of, position_of
from bot.computer.expert.steps import (
    ADD_TO_CANASTA,
    BLACK_THREES,
    DISCARD,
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
from bot.computer.expert.workings import Workings
from bot.engine.cards import Card, in_order
from bot.engine.moves import Answer, Draw, Finish, Lay, Move, Pass, Take
from bot.engine.view import Phase, View


class Building:
    def __init__(self, view: View, *, gave_up: bool = False) -> None:
        self.position, self.work = position_of(view), Workings()
        self.position.gave_up = gave_up
        self._view, self._places = view, places_of(view.rules, view.melds)
        self._hand, self._known = list(view.hand), list(view.board.known[view.seat])
        self._laid: dict[int, list[Card]] = {}  # by the number of the meld, in the order first touched
        self._melds = len(view.melds)

    def steps(self) -> list[int]:
        """Those that may come next; none at a dead end."""
        list_steps(self.position, self.work)
        return self.work.steps[: self.work.step_count]

    def make(self, step: int) -> Move | None:
        """The whole move, if this step completes it."""
        view, verb, position = self._view, verb_in(step), self.position
        if verb == DRAW:
            return Draw() if view.board.stock_size else Pass()
        if verb in (YES, NO):
            return Answer(verb == YES)
        make(position, step, self.work)
        cards = [self._give_up(face) for face in self.work.given[: self.work.given_count]]
        if verb >= DISCARD:
            return Finish(self._lays(), cards[0])
        self._laid.setdefault(self._target(step), []).extend(cards)
        if view.has_turn(Phase.DRAW):
            return Take(self._lays()) if position.phase == PLAYING else None
        return None if self._hand or position.opening else Finish(self._lays())

    def _give_up(self, face: int) -> Card:
        """Of equal cards, the one that the table has seen."""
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
