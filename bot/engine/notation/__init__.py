"""One notation for commands, the terminal, tests, logs and bug reports: see docs/notation.md."""

from bot.engine.notation.reader import read_card, read_move, read_steps
from bot.engine.notation.writer import write_cards, write_move, write_steps

__all__ = ["read_card", "read_move", "read_steps", "write_cards", "write_move", "write_steps"]
