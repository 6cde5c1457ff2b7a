"""A plan and its report, in words."""

from collections.abc import Iterator

from bot.render.message import lines
from bot.render.table.match_text import in_deal
from bot.render.words import Words
from bot.tables.concerns.planned import Planned
from bot.tables.sight import Sight


def plan_line(words: Words, planned: Planned) -> str:
    """With a warning of what is already so, since that will not stop it."""
    known = [words(f"prospect-{each}") for each in planned.known]
    warning = words("plan-warning", facts=words.listing(known)) if known else ""
    return lines(words("plan-set", card=words.card(planned.card)), warning)


def plan_reports(words: Words, sight: Sight) -> Iterator[str]:
    for report in sight.inbox.plan_reports:
        card = words.card(report.card)
        if report.stop:
            text = words("plan-stopped", card=card, why=words(f"stop-{report.stop}"))
        else:
            text = words("plan-played", drew=words.cards(report.drew), card=card)
        yield in_deal(words, sight, text, report.deal)
