"""A few lines for someone's first hand, until they have played a turn."""

from bot.render import names
from bot.render.actions.home import AskWhichLesson
from bot.render.actions.table import ShowTableRules
from bot.render.message import Button, Row, lines
from bot.render.words import Words
from bot.tables.sight import Sight


def welcome_lines(words: Words, sight: Sight) -> str:
    if (seat := _newcomer(sight)) is None:
        return ""
    partner = sight.rules.partner_of(seat)
    side = (
        words("welcome-alone")
        if partner is None
        else words("welcome-partner", name=names.player(words, sight, partner))
    )
    match = words("welcome-match", deals=sight.rules.deals or 0) if sight.rules.at_once else ""
    return lines(f"{side} {words('welcome-aim')}", match)


def welcome_rows(words: Words, sight: Sight) -> list[Row]:
    learn = Button(words("button-learn"), AskWhichLesson())
    rules = Button(words("button-home-rules"), ShowTableRules(sight.id))
    return [] if _newcomer(sight) is None else [(learn, rules)]


def _newcomer(sight: Sight) -> int | None:
    """The reader's seat, if they are one."""
    if sight.view is None or not sight.seats[seat := sight.view.seat].newcomer:
        return None
    return None if sight.tally.has_played_a_turn(seat) else seat
