"""How long a table waits for a person, and how long a game takes."""

from dataclasses import dataclass
from math import ceil
from typing import Literal

from bot.engine.rules import Rules
from bot.engine.scoring import DealScore

PaceName = Literal["relaxed", "daily", "live"]

MINUTE, HOUR, DAY = 60, 3600, 86400


@dataclass(frozen=True, slots=True)
class Pace:
    turn_limit: int | None
    answer_limit: int
    reminders: tuple[int, ...]  # each counted from the one before
    rests_when_quiet: bool  # whether the limits stop in the player's quiet hours
    usual_turn: int  # nights included
    nudge_after: int | None = 12 * HOUR  # None where a turn is over before a friend could be late
    between_calls: int = 6 * HOUR  # a nudge and any other call to the same turn
    needs_everyone: bool = False  # too quick to start while someone may be asleep


PACES: dict[PaceName, Pace] = {
    "relaxed": Pace(None, DAY, (12 * HOUR, DAY, 3 * DAY), rests_when_quiet=True, usual_turn=4 * HOUR),
    "daily": Pace(DAY, DAY, (6 * HOUR, 12 * HOUR), rests_when_quiet=True, usual_turn=3 * HOUR),
    "live": Pace(
        5 * MINUTE,
        5 * MINUTE,
        (3 * MINUTE,),
        rests_when_quiet=False,
        usual_turn=40,
        nudge_after=None,
        between_calls=MINUTE,
        needs_everyone=True,
    ),
}
DEFAULT_PACE: PaceName = "relaxed"

# Fitted to 190 turns for four players to 5,000: five deals that each use most of the stock.
_SHARE_OF_STOCK_DRAWN = 0.6
_POINTS_A_CARD = 18.6
_SLOWER_BY_A_DEAL = 0.14  # a match waits for its longest deal: four take 1.4 times as long as one


def turns_a_deal(rules: Rules) -> float:
    return (
        _SHARE_OF_STOCK_DRAWN
        * (54 * rules.packs - rules.players * (rules.hand_size + rules.foot_size))
        / rules.draw
    )


def deals_left(rules: Rules, scores: tuple[DealScore, ...] = ()) -> int:
    """The one under way included. The leader's scoring so far counts beside the usual rate."""
    if rules.target is None:
        return (rules.deals or 1) - len(scores)
    best = max(0, *scores[-1].totals) if scores else 0
    rate = (best + _POINTS_A_CARD * 54 * rules.packs / rules.sides) / (len(scores) + 1)
    by_points = max(1, ceil((rules.target - best) / rate))
    return min(by_points, rules.deals - len(scores)) if rules.deals else by_points


def turns_left(rules: Rules, scores: tuple[DealScore, ...], turns: int, turns_before_deal: int) -> float:
    """The table's own deals so far count beside the usual length of one."""
    usual = turns_a_deal(rules)
    if rules.at_once:
        return (rules.deals or 1) * usual - turns
    a_deal = (turns_before_deal + usual) / (len(scores) + 1)
    return deals_left(rules, scores) * a_deal - (turns - turns_before_deal)


def usual_length(rules: Rules, pace: PaceName) -> float:
    deals = _match_in_deals(rules, pace) if rules.at_once else deals_left(rules)
    return deals * turns_a_deal(rules) * PACES[pace].usual_turn


def _match_in_deals(rules: Rules, pace: PaceName) -> float:
    """How many deals in a row take as long. Someone who plays live can be at only one deal at a time."""
    deals = rules.deals or 1
    return max(1, deals / rules.players) * 1.4 if pace == "live" else 1 + _SLOWER_BY_A_DEAL * (deals - 1)
