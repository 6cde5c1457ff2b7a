import re
from pathlib import Path

import pytest

from bot.engine.errors import Refusal
from bot.manager import history, presence, seating
from bot.manager.table_lookup import Asker
from tests.tabletop import PLACE, started

ROOT = Path(__file__).parents[2]
OUTSIDERS = [
    Asker(9),
    Asker(9, PLACE.guild_id, 999, manages_messages=True),
    Asker(9, 999, 998, manages_server=True),
]


@pytest.mark.parametrize("asker", OUTSIDERS)
async def test_the_manager_itself_refuses_an_outsider(manager, asker):
    table_id = await started(manager)
    before = await manager.games.load(table_id)
    for attempt in (
        presence.pause(manager, table_id, asker),
        presence.resume(manager, table_id, asker),
        seating.authority_at(manager, table_id, asker),
        seating.offer_seat(manager, table_id, asker, 0, 8),
        history.open_deal(manager, table_id, asker, None),
        history.export_for(manager, table_id, asker),
    ):
        with pytest.raises(Refusal, match=r"not-seated|no-such-table"):
            await attempt
    assert await manager.games.load(table_id) == before


async def test_a_player_or_a_moderator_of_the_channel_may_pause(manager):
    table_id = await started(manager)
    assert (await presence.pause(manager, table_id, Asker(2))).clocks.paused
    moderator = Asker(9, PLACE.guild_id, PLACE.channel_id, manages_messages=True)
    assert not (await presence.resume(manager, table_id, moderator)).clocks.paused


def test_no_front_end_reaches_through_the_manager():
    """Import-linter sees imports, and not attributes."""
    reach = re.compile(r"manager\.(database|deliveries|games|people\.|results|update|uptime)")
    paths = [*ROOT.glob("cogs/**/*.py"), ROOT / "bot" / "terminal.py"]
    assert len(paths) > 20
    assert [path.name for path in paths if reach.search(path.read_text(encoding="utf-8"))] == []
