"""A match's deals, told apart by a colour and a number."""

from bot.engine.scoring import DealScore
from bot.render import names
from bot.render.message import lines
from bot.render.words import Words, moment
from bot.tables.sight import Sight

_COLOURS = "🟥🟦🟨🟩🟪🟧"


def deal_name(words: Words, number: int) -> str:
    name = words("deal-name", number=number)
    return name if words.text_only else f"{_COLOURS[(number - 1) % len(_COLOURS)]} {name}"


def match_heading(words: Words, sight: Sight) -> str:
    """For a player: the deals that have just ended, which one this is, and how many more wait for them."""
    if not sight.rules.at_once or sight.view is None:
        return ""
    waiting = sum(each.actor == sight.view.seat for each in sight.open_deals) - 1 if sight.acting else 0
    return lines(
        (_score_line(words, sight, score) for score in sight.inbox.newly_scored),
        words("match-heading", deal=deal_name(words, sight.deal_number), more=waiting),
    )


def match_lines(words: Words, sight: Sight) -> str:
    """A line for each deal: its score, or whom it waits for."""
    if not sight.rules.at_once:
        return ""
    rows = {score.number: _score_line(words, sight, score) for score in sight.scores}
    for number, actor, since, _ in sight.open_deals:
        name = names.player(words, sight, actor)
        rows[number] = words("match-open", deal=deal_name(words, number), name=name, since=moment(since))
    return lines(rows[number] for number in sorted(rows))


def _score_line(words: Words, sight: Sight, score: DealScore) -> str:
    points = (
        f"{names.side(words, sight, n)} {words.signed(side.points)}" for n, side in enumerate(score.sides)
    )
    return words("match-scored", deal=deal_name(words, score.number), points=", ".join(points))
