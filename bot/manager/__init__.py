"""The async game manager: every operation with its permission check. Front ends know no other storage."""

from bot.manager.store import GameManager, Tap
from bot.storage.database import StorageFailed
from bot.storage.deliveries import Delivery
from bot.storage.games import LAST_LOADED, UnreadableTable

__all__ = ["LAST_LOADED", "Delivery", "GameManager", "StorageFailed", "Tap", "UnreadableTable"]
