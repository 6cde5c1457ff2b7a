"""What the rules can be: `schema` has the fields, `options` the house rules, and `variants` the games."""

from bot.engine.rules.options import House
from bot.engine.rules.schema import CANASTA_SIZE, Bonuses, Rules

__all__ = ["CANASTA_SIZE", "Bonuses", "House", "Rules"]
