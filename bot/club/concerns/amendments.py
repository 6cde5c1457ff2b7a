"""What organisers' rulings have changed in a season's games and points."""

from dataclasses import dataclass
from typing import NamedTuple

from bot.club.draw import Fixture


class Replay(NamedTuple):
    game: Fixture
    asked_at: float
    called_off: bool = False  # its ruling was undone


class Adjustment(NamedTuple):
    place: int
    points: int


@dataclass(frozen=True, slots=True, kw_only=True)
class Amendments:
    voided: frozenset[int] = frozenset()  # the numbers of games that were ruled void
    replays: tuple[Replay, ...] = ()
    adjustments: tuple[Adjustment, ...] = ()
    count: int = 0  # of the season's entries in the log
    tables_behind: bool = False  # its open tables are still to follow the latest of them
    handovers: tuple[int, ...] = ()  # places whose seats at those tables are still to change hands

    @property
    def void(self) -> frozenset[int]:
        """The games that do not count: ruled void, replaced by a replay, or a replay that is called off."""
        called_off = {each.game.number for each in self.replays if each.called_off}
        replaced = {each.game.replay_of for each in self.replays if not each.called_off}
        return self.voided | called_off | {number for number in replaced if number is not None}

    def is_replayed(self, number: int) -> bool:
        """Whether a game has a replay that counts, or that is replayed in its turn."""
        replays = (each.game.number for each in self.replays if each.game.replay_of == number)
        return any(each not in self.void or self.is_replayed(each) for each in replays)
