"""A move in the making: private, saved, and checked by the engine at each step."""

from collections import Counter
from dataclasses import dataclass, field, replace

from bot.engine.cards import Card, Cards
from bot.engine.errors import Illegal, Refusal
from bot.engine.judge import check_finish, has_black_threes, why_not_out
from bot.engine.moves import Finish, Lay, Steps
from bot.engine.plan import Plan
from bot.engine.suggest import way_out
from bot.engine.view import View


@dataclass(frozen=True, slots=True, repr=False)
class Draft:
    entries: tuple[Steps, ...] = ()  # one for each thing that Undo takes back
    discard: Card | None = None  # only ever the last card, held for Go out or Ask partner
    picked: Cards = ()  # tapped, and not yet given a place
    asked_rank: int | None = None  # tapped, and waiting for its suit
    building: bool = False  # a take is being put together by taps
    nudged: bool = field(default=False, compare=False)  # in a lesson, the last try was not its move
    slip: str = field(default="", compare=False)  # what was wrong with that try
    put_back: Cards = field(default=(), compare=False)  # picked until the last tap

    @property
    def empty(self) -> bool:
        return self == Draft()

    def plan(self, view: View) -> Plan:
        return Plan.begin(view, combining=True).extend(step for entry in self.entries for step in entry)

    def adding(self, steps: Steps, view: View) -> "Draft":
        """Picked cards that the steps leave in the hand stay picked."""
        draft = Draft((*self.entries, steps), building=self.building)
        check_has_ending(plan := draft.plan(view))
        laid = Counter(card for step in steps if isinstance(step, Lay) for card in step.cards)
        picked = (Counter(self.picked) - laid) & Counter(plan.hand)
        return replace(draft, picked=tuple(picked.elements()))

    def undone(self) -> "Draft":
        if self.put_back:
            return replace(self, picked=self.put_back, put_back=(), asked_rank=None)
        if self.asked_rank is not None:
            return replace(self, asked_rank=None)
        if self.picked:
            return replace(self, picked=self.picked[:-1])
        if self.discard:
            return replace(self, discard=None)
        if self.entries:
            return replace(self, entries=self.entries[:-1])
        if self.building:
            return Draft()
        raise Refusal("nothing-to-undo")

    def held(self, plan: Plan) -> Finish | None:
        """The move, if the draft as it stands goes out, or reaches the foot."""
        if plan.taking or len(plan.hand) > bool(self.discard):
            return None
        return Finish(plan.steps, self.discard)


def goes_out_at_once(view: View) -> bool:
    """Whether the last card commits a draft: not if a partner could be asked, or it would show a foot."""
    return not view.may_ask and not view.before_foot


def check_has_ending(plan: Plan) -> None:
    """Refuse melds that only going out could follow, when that is not to be had."""
    if plan.taking:
        if has_black_threes(plan):
            raise Illegal("black-threes-in-take")
    elif not plan.hand:
        check_finish(plan, None)
    elif plan.view.before_foot:
        return
    elif (len(plan.hand) == 1 or has_black_threes(plan)) and not way_out(plan):
        if len(plan.hand) > 1:
            raise Illegal("black-threes-going-out")
        if plan.view.board.turn.barred:
            raise Illegal("partner-said-no")
        raise why_not_out(plan)
