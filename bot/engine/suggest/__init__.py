"""Legal moves found from a seat's view, for menus, bare commands and computer players."""

from bot.engine.suggest.going_out import way_out, way_to_foot
from bot.engine.suggest.opening import openings
from bot.engine.suggest.takes import ways_to_take, why_no_take

__all__ = ["openings", "way_out", "way_to_foot", "ways_to_take", "why_no_take"]
