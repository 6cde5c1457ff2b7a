"""The people of a season or a day. Each keeps their place, even once they are erased."""

from abc import ABC, abstractmethod


class Roster(ABC):
    __slots__ = ()

    @abstractmethod
    def _user_ids(self) -> list[int | None]:
        """By place, with None for the erased."""

    @property
    def people(self) -> list[int]:
        return [user_id for user_id in self._user_ids() if user_id is not None]

    def place_of(self, user_id: int | None) -> int | None:
        user_ids = self._user_ids()
        return user_ids.index(user_id) if user_id is not None and user_id in user_ids else None
