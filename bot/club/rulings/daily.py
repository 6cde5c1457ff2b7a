"""The ruling on a daily deal."""

from dataclasses import dataclass, replace
from datetime import date
from typing import Literal, Self

from bot.club.daily import Day
from bot.club.outcomes import Member, Outcomes
from bot.engine.errors import Refusal


@dataclass(frozen=True, kw_only=True)
class StrikeResult:
    """The result neither scores nor is scored against. An organiser gives the day and the `place`."""

    kind: Literal["strike"] = "strike"
    day_id: int
    place: int
    player: Member = Member(None, "")  # noqa: RUF009
    day: date = date.min

    def apply(self, day: Day, outcomes: Outcomes) -> tuple[Day, Self]:
        if self.place not in outcomes or not outcomes[self.place].finished_by_people:
            raise Refusal("correction-stale")
        if self.place in day.struck:
            raise Refusal("ruled-already")
        player = day.players[self.place]
        noted = replace(self, player=Member(player.user_id, player.name), day=day.date)
        return replace(day, struck=day.struck | {self.place}), noted

    def undo(self, day: Day) -> Day:
        return replace(day, struck=day.struck - {self.place})

    @property
    def people(self) -> tuple[Member, ...]:
        return (self.player,)

    def without(self, user_id: int) -> Self:
        return replace(self, player=self.player.without(user_id))
