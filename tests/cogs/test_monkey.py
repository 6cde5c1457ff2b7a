import pytest

from tests.monkey import Monkey


@pytest.mark.parametrize("seed", [1])
async def test_whatever_people_send_all_are_answered_nobody_waits_untold_and_hands_stay_secret(club, seed):
    monkey = Monkey(club, seed)
    await monkey.run(200)
    assert monkey.answers > 60
    assert len(monkey.hands_seen) > 3
