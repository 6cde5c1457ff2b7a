"""A deal that is being played at a table, with all that belongs to it alone."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from bot.engine.state import Deal
from bot.engine.view import Phase
from bot.tables.concerns.clocks import Wait
from bot.tables.concerns.planned import Planned
from bot.tables.stamp import Stamp
from bot.tables.turn.draft import Draft


@dataclass(frozen=True, slots=True, repr=False)
class OpenDeal:
    state: Deal
    draft: Draft = field(default_factory=Draft)  # its actor's
    draft_revision: int = 0
    wait: Wait = field(default_factory=Wait)
    deadline: float | None = None
    plans: Mapping[int, Planned] = field(default_factory=dict)  # by seat
    answers: Mapping[int, bool] = field(default_factory=dict)  # by seat, to partner's question
    moved_at: int = 0  # how many moves the table had made after this deal's latest
    actor_since: int = 0  # and when this deal began to wait for its actor
    began_at: float = 0  # the time of that. Its `wait` is the person's, and can be older or newer

    @property
    def number(self) -> int:
        return self.state.number

    @property
    def actor(self) -> int:
        return self.state.actor

    @property
    def is_asked(self) -> bool:
        """Whether it waits for the answer to "May I go out?"."""
        return self.state.turn.phase is Phase.ASKED

    @property
    def is_about_going_out(self) -> bool:
        """Whether its actor has been asked, or has been told no."""
        return self.is_asked or self.state.turn.barred

    @property
    def stamp(self) -> Stamp:
        return Stamp(self.moved_at, self.number, self.draft_revision)

    def with_draft(self, draft: Draft) -> "OpenDeal":
        return replace(self, draft=draft, draft_revision=self.draft_revision + 1)

    def without_draft_of(self, seat: int) -> "OpenDeal":
        return self.with_draft(Draft()) if self.actor == seat else self

    def with_plan(self, seat: int, plan: Planned | None) -> "OpenDeal":
        others = {each: planned for each, planned in self.plans.items() if each != seat}
        return replace(self, plans=others if plan is None else {**others, seat: plan})

    def with_answer(self, seat: int, yes: bool | None) -> "OpenDeal":
        others = {each: answer for each, answer in self.answers.items() if each != seat}
        return replace(self, answers=others if yes is None else {**others, seat: yes})
