import gc

import pytest
from hypothesis import settings

from bot.storage.database import Database
from tests.club import open_club
from tests.tabletop import FakeTime, seeded_manager

gc.set_threshold(50_000)  # collecting at the default rate takes a twelfth of the time
settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture
def time():
    return FakeTime()


@pytest.fixture
async def manager(tmp_path, time):
    async with Database.open(tmp_path / "canasta.db") as database:
        yield seeded_manager(database, time)


@pytest.fixture
async def club(tmp_path, time, caplog):
    """A test that expects the bot to log an error clears `caplog`."""
    async with open_club(tmp_path / "canasta.db", time) as club:
        yield club
    assert [record.getMessage() for record in caplog.get_records("call") if record.levelname == "ERROR"] == []
