import pytest

from tests.loopback.process import Served
from tests.loopback.server import Loopback


@pytest.fixture
async def server():
    async with Loopback.open() as server:
        yield server


@pytest.fixture
async def served(server, tmp_path):
    served = Served(server, tmp_path)
    yield served
    await served.kill()
