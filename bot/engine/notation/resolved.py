"""A position's `rules`: every field as it was when the deal was played. Records and exports have them."""

import json

from pydantic import TypeAdapter, ValidationError

from bot.engine.notation.fields import BadPosition
from bot.engine.rules import Rules

_RULES = TypeAdapter(Rules)


def read_rules(data: object, game: str, players: int) -> Rules:
    """They may have been edited, so whatever decides how long a search takes must be in its usual range."""
    try:
        rules = _RULES.validate_json(json.dumps(data), strict=True)
    except (ValidationError, TypeError, ValueError, RecursionError):
        raise BadPosition("position-rules", key="rules") from None
    needs = rules.canastas, rules.clean, rules.dirty, rules.sambas, rules.wild_books, rules.sevens
    sound = (
        (rules.game, rules.players) == (game, players)
        and 2 <= rules.sides <= players <= 6
        and players in (rules.sides, 2 * rules.sides)
        and 1 <= rules.packs <= 8
        and 1 <= rules.draw <= 3
        and 0 <= rules.max_wilds <= 3
        and 7 <= rules.fives_up_to <= 9
        and (rules.take_limit or 0) >= 0
        and all(0 <= each <= 5 for each in needs)
        and len(rules.minimums) + len(rules.minimums_by_deal) <= 12
    )
    if not sound:
        raise BadPosition("position-rules", key="rules")
    return rules
