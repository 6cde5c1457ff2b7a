"""What going out would bring, as far as the player can know."""

from typing import NamedTuple

from bot.computer.counting import Count
from bot.computer.verdicts import totals_after
from bot.engine.moves import Answer, Finish
from bot.engine.view import View
from bot.render.words import Words
from bot.tables.sight import Sight


class WayOut(NamedTuple):
    label: str
    line: str
    loses: bool  # the game, surely or likely


def way_out_text(words: Words, sight: Sight, view: View, finish: Finish | Answer) -> WayOut:
    """Unseen cards count at their mean worth. A match is decided by its last open deal."""
    if sight.setup.lesson or (totals := totals_after(Count(view), finish)) is None:
        return WayOut(words("button-out"), "", loses=False)
    own, others = view.side, [side for side in range(view.rules.sides) if side != view.side]
    points = [total - before for total, before in zip(totals.likely, view.board.totals, strict=True)]
    earlier = sight.scores[-1].totals if view.rules.at_once and sight.scores else [0] * view.rules.sides
    least, likely, most = ([*map(sum, zip(each, earlier, strict=True))] for each in totals)

    def loses(ours: list[int], theirs: list[int]) -> bool:
        ends = (
            len(sight.open_deals) == 1
            if view.rules.at_once
            else view.rules.ends_game(theirs, view.board.number)
        )
        return ends and any(theirs[side] > ours[own] for side in others)

    risk = "sure" if loses(most, least) else "likely" if loses(likely, likely) else "none"
    figures: dict[str, str | int] = {
        "points": words.signed(points[own]),
        "others": words.signed(max(points[side] for side in others)),
        "exact": int(totals.least[own] == totals.most[own]),
    }
    return WayOut(
        words("button-out-for", risk=risk, **figures),
        words("out-scores", risk=risk, **figures),
        risk != "none",
    )
