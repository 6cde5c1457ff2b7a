"""The one table of points: what a game is worth to an entrant, and why."""

from collections.abc import Sequence
from dataclasses import replace
from statistics import fmean
from typing import Literal, NamedTuple

from bot.club.concerns.amendments import Decision
from bot.club.draw import COMPUTER, Fixture
from bot.club.outcomes import Outcome
from bot.tables.concerns.tally import Attendance

Reason = Literal[
    "result", "walkover", "bye", "void",
    "no-move", "absent", "slow", "opponents-absent", "opponent-slow", "unplayed", "played",
]  # fmt: skip

EVEN, _MOST_SWING = 10, 10
MOST_AT_FAULT = 8
NO_FAULT = 12  # for a game that somebody else kept them from playing
_SLOW_BY = 2  # times the opponents' wait


class Points(NamedTuple):
    points: int
    reason: Reason
    margin: int | None = None  # of a game that has a result
    changed: bool = False  # the reason capped or raised what the result gave


def for_margin(margin: int, step: int) -> int:
    """The points of a side with this margin, which is below zero if it lost."""
    swing = min(_MOST_SWING, -(-abs(margin) // step))
    return EVEN + swing if margin > 0 else EVEN - swing


def as_ruled(decision: Decision, seat: int, step: int) -> Points:
    """For any decision but a replay."""
    own = -decision.value if seat % 2 else decision.value
    if decision.kind == "result":
        return Points(for_margin(own, step), "result", own)
    if decision.kind == "walkover":
        return Points(NO_FAULT if own > 0 else 0, "walkover")
    return Points(NO_FAULT, "void")


def as_played(game: Fixture, outcome: Outcome, seats: Sequence[int], step: int) -> Points:
    """For the entrant in these seats of a game that is over. With no result, it starts from a void game's."""
    if not outcome.attendance:
        return Points(NO_FAULT, "void")  # its table was lost
    everyone = [
        replace(each, computer=True) if place == COMPUTER else each
        for each, place in zip(outcome.attendance, game.seats, strict=True)
    ]
    people = [seat for seat in seats if not everyone[seat].computer] or seats
    ours, opponents = [everyone[seat] for seat in people], range(1 - seats[0] % 2, len(everyone), 2)
    slow = slow_seats(everyone) if outcome.left_unfinished else []
    margin = outcome.margin_of(seats[0])
    result = NO_FAULT if margin is None else for_margin(margin, step)

    def giving(points: int, reason: Reason) -> Points:
        return Points(points, reason, margin, changed=points != result or margin is None)

    if made_no_move(ours):
        return giving(0, "no-move")
    if all(map(_was_absent, ours)):
        return giving(min(result, MOST_AT_FAULT), "absent")
    if any(seat in slow for seat in people):
        return giving(min(result, MOST_AT_FAULT), "slow")
    if all(_was_absent(everyone[seat]) and not everyone[seat].computer for seat in opponents):
        return giving(max(result, NO_FAULT), "opponents-absent")
    if any(seat in slow for seat in opponents):
        return giving(max(result, NO_FAULT), "opponent-slow")
    return Points(result, "unplayed" if margin is None else "played", margin)


def made_no_move(seats: Sequence[Attendance]) -> bool:
    """Whether they had the chance to move, and neither did so nor said that they are away."""
    return any(map(_was_absent, seats)) and not any(each.moved or each.excused for each in seats)


def _was_absent(seat: Attendance) -> bool:
    return seat.by_computer > seat.own or (seat.gone and not seat.moved)


def slow_seats(everyone: Sequence[Attendance]) -> list[int]:
    """The people who are to blame if the game is not finished."""

    def is_slow(seat: int) -> bool:
        theirs = [each.waited for each in everyone[1 - seat % 2 :: 2] if not each.computer]
        return not theirs or everyone[seat].waited > _SLOW_BY * fmean(theirs)

    return [seat for seat, each in enumerate(everyone) if not each.computer and is_slow(seat)]
