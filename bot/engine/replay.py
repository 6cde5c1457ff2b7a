"""A start and its moves, to each position on the way."""

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from bot.engine.events import Event
from bot.engine.moves import Move
from bot.engine.notation import read_move
from bot.engine.notation.position import write_position
from bot.engine.state import Deal
from bot.engine.turn import apply
from bot.engine.view import View


class Played(NamedTuple):
    before: Deal
    move: Move
    after: Deal
    events: list[Event]


def replay(
    start: Deal, moves: Iterable[Move | str], read: Callable[[str, View], Move] = read_move
) -> Iterator[Played]:
    """Each move is made by whoever must act. One that is refused raises, after those before it are given."""
    for given in moves:
        move = read(given, start.view(start.actor)) if isinstance(given, str) else given
        after, events = apply(start, move)
        yield Played(start, move, after, events)
        start = after


class Transcript(NamedTuple):
    """A deal as it was played, every hand included."""

    start: Deal
    moves: tuple[str, ...]
    by_computer: tuple[int, ...] = ()  # the places in `moves` of those that a computer player made

    def replay(self) -> Iterator[Played]:
        return replay(self.start, self.moves)

    def as_request(self) -> dict[str, object]:
        """What the referee replays."""
        request: dict[str, object] = {
            "position": write_position(self.start, resolved=True),
            "moves": list(self.moves),
        }
        return request | {"by_computer": list(self.by_computer)} if self.by_computer else request
