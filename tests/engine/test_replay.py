import pytest

from bot.engine.errors import Illegal
from bot.engine.moves import Draw
from bot.engine.replay import replay
from tests.positions import after, position


def test_each_position_follows_the_last_until_a_move_is_refused():
    start = position("KS 4C")
    steps = replay(start, [Draw(), "discard 4", "discard 5"])
    first, second = next(steps), next(steps)
    assert (first.before, first.after, second.after) == (
        start,
        second.before,
        after(start, "draw", "discard 4"),
    )
    assert [event.kind for event in first.events + second.events] == ["drew", "discarded"]
    with pytest.raises(Illegal, match="draw-first"):
        next(steps)
