"""The async game manager: load, check, apply, save, wake."""

from bot.manager.core import GameManager, Tap

__all__ = ["GameManager", "Tap"]
