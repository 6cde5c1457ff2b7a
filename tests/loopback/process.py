"""The real `canasta serve`, as a child process against a loopback Discord."""

import asyncio
import sys
from contextlib import asynccontextmanager
from pathlib import Path

from bot.settings import Settings
from tests.cli.running import PATIENCE_SECONDS, clean_environment
from tests.loopback.server import TOKEN, Loopback

LAUNCHER = Path(__file__).with_name("launch.py")


async def until(condition, seconds=PATIENCE_SECONDS):
    """Wait for the condition to give something true, and return that."""
    async with asyncio.timeout(seconds):
        while not (result := condition()):  # noqa: ASYNC110 - another process makes it true
            await asyncio.sleep(0.01)
    return result


async def exit_code(process):
    return await asyncio.wait_for(process.wait(), PATIENCE_SECONDS)


def buttons(message):
    """Ids by label."""
    every = [each for row in message["components"] for each in row["components"]]
    return {each["label"]: each["custom_id"] for each in every if "label" in each}


class Served:
    def __init__(self, server, folder, **variables):
        self.server, self.folder, self.variables = server, folder, variables
        self.process = None

    @classmethod
    @asynccontextmanager
    async def open(cls, folder, **variables):
        """Started, with a server of its own. It must log no traceback."""
        async with Loopback.open() as server:
            served = cls(server, folder, **variables)
            try:
                await served.start()
                yield served
            finally:
                await served.kill()
            assert "Traceback" not in served.output

    @property
    def database(self):
        return Settings.model_construct(canasta_data=self.folder / "data").database

    @property
    def output(self):
        return (self.folder / "output.log").read_text(encoding="utf-8", errors="replace")

    async def launch(self, *arguments, token=TOKEN):
        with (self.folder / "output.log").open("ab") as output:
            return await asyncio.create_subprocess_exec(
                *(sys.executable, LAUNCHER, str(self.server.port), *arguments),
                cwd=self.folder,
                env=clean_environment(DISCORD_TOKEN=token, **self.variables),
                stdin=asyncio.subprocess.DEVNULL,
                stdout=output,
                stderr=output,
            )

    async def start(self):
        self.server.connected.clear()
        self.process = await self.launch("serve")
        await until(lambda: self.server.connected.is_set() or self.process.returncode is not None)
        assert self.process.returncode is None, self.output

    async def kill(self):
        if self.process and self.process.returncode is None:
            self.process.kill()
            await self.process.wait()
