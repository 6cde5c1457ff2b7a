"""A move's melds, laid one step at a time: shared by the judge, the parser, drafts and suggestions."""

from collections.abc import Iterable
from dataclasses import dataclass

from bot.engine.cards import Card, Cards, in_order, without
from bot.engine.errors import Illegal
from bot.engine.melds import CanastaKind, Meld, add_to, check_room_for, kinds_lacking, merged, new_meld
from bot.engine.moves import Lay, Merge, Step, Steps
from bot.engine.pile import check_top_card, top_card
from bot.engine.view import Phase, View


@dataclass(frozen=True, slots=True)
class Plan:
    """Steps that each leave a legal meld. Whether they make a legal move is for `judge` to say.

    Before the draw, a plan is a take. A merged meld leaves None, so that numbers hold for the move.
    """

    view: View
    hand: Cards
    melds: tuple[Meld | None, ...]
    steps: Steps = ()
    points: int = 0
    combining: bool = False

    @classmethod
    def begin(cls, view: View, *, combining: bool = False) -> "Plan":
        """With `combining`, additions to one meld count as one, in whatever order they are thought of."""
        return cls(view, view.hand, view.melds, combining=combining)

    @property
    def taking(self) -> bool:
        return self.view.board.turn.phase is Phase.DRAW

    @property
    def awaits_top_card(self) -> bool:
        return self.taking and not self.steps

    @property
    def has_canastas(self) -> bool:
        return self.view.board.may_go_out(self.view.side, self.melds)

    def lacks(self, kind: CanastaKind) -> int:
        """How many more canastas of this kind the side needs to go out."""
        return kinds_lacking(self.view.rules, self.melds).get(kind, 0)

    def cards_left(self, discard: Card | None) -> int:
        """How many cards the hand keeps if the turn ends with this discard, or with none."""
        return len(self.hand) - 1 if discard else len(self.hand)

    def numbered(self) -> list[tuple[int, Meld]]:
        return [(number, meld) for number, meld in enumerate(self.melds, 1) if meld]

    def meld(self, number: int) -> Meld:
        meld = self.melds[number - 1] if 1 <= number <= len(self.melds) else None
        if meld is None:
            raise Illegal("no-such-meld", number=number)
        return meld

    def length_after(self, lay: Lay) -> int:
        return len(lay.cards) + (len(self.meld(lay.target).cards) if lay.target else 0)

    def then(self, step: Step) -> "Plan":
        if self.combining and isinstance(step, Lay) and (steps := self._combined(step)):
            plan = Plan.begin(self.view, combining=True)
            for each in steps:
                plan = plan._append(each)
            return plan
        return self._append(step)

    def extend(self, steps: Iterable[Step]) -> "Plan":
        plan = self
        for step in steps:
            plan = plan.then(step)
        return plan

    def attempt(self, *steps: Step) -> "Plan | None":
        try:
            return self.extend(steps)
        except Illegal:
            return None

    def destinations(self, cards: Cards) -> list[Lay]:
        """Every legal place for these cards: the side's melds in order, then a new one."""
        rank = next((card.rank for card in self.with_top_card(cards) if not card.wild), None)
        targets: list[int | None] = [
            number
            for number, meld in self.numbered()
            if rank is None or meld.rank == rank or not meld.is_group_of(meld.rank)
        ]
        return [lay for target in [*targets, None] if self.attempt(lay := Lay(cards, target))]

    def with_top_card(self, cards: Cards) -> Cards:
        return (top_card(self.view), *cards) if self.awaits_top_card else cards

    def _append(self, step: Step) -> "Plan":
        melds = list(self.melds)
        hand, laid = self.hand, self.with_top_card(())
        if isinstance(step, Merge):
            self._merge(melds, step)
        else:
            hand, laid = without(hand, step.cards), laid + step.cards
            self._lay(melds, step, laid)
        points = self.points + self.view.rules.points_of(laid)
        return Plan(self.view, hand, tuple(melds), (*self.steps, step), points, self.combining)

    def _merge(self, melds: list[Meld | None], step: Merge) -> None:
        if not self.view.rules.several_groups:
            raise Illegal("no-merging")
        if self.awaits_top_card:
            raise Illegal("top-card-first")
        if step.source == step.target:
            raise Illegal("merge-unlike")
        melds[step.target - 1] = merged(self.view.rules, self.meld(step.source), self.meld(step.target))
        melds[step.source - 1] = None

    def _lay(self, melds: list[Meld | None], step: Lay, laid: tuple[Card, ...]) -> None:
        rules = self.view.rules
        onto = None if step.target is None else self.meld(step.target)
        if self.awaits_top_card:
            check_top_card(self.view, step.cards, onto)
        if not laid:
            raise Illegal("meld-too-short", count=0)
        if onto and step.target:
            melds[step.target - 1] = add_to(rules, onto, laid)
            return
        meld = new_meld(rules, laid)
        check_room_for(rules, meld, melds)
        melds.append(meld)

    def _combined(self, lay: Lay) -> Steps:
        """The steps with `lay` folded into the last one on its meld; none if there is no such step."""
        if lay.target is None or not lay.cards:
            return ()
        targets = step_targets(len(self.view.melds), self.steps)
        for index in reversed(range(len(self.steps))):
            step = self.steps[index]
            if isinstance(step, Merge):
                if lay.target in (step.source, step.target):
                    break
            elif targets[index] == lay.target:
                joined = Lay(in_order(step.cards + lay.cards), step.target)
                return (*self.steps[:index], joined, *self.steps[index + 1 :])
        return ()


def step_targets(melds_before: int, steps: Steps) -> list[int]:
    """The number of the meld that each step ends on, new melds included."""
    targets = []
    for step in steps:
        if step.target is None:
            melds_before += 1
        targets.append(step.target or melds_before)
    return targets
