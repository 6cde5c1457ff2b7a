"""A container of the image, run by buildah as near as may be to how compose.yaml has Docker run it."""

import asyncio
import json
import shutil
import subprocess
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from tests.loopback.process import LAUNCHER, until
from tests.loopback.server import TOKEN, Loopback

PATIENCE_SECONDS = 60  # ends a check that hangs
STOP_SECONDS = 10  # after which Docker kills

# Python runs a `sitecustomize` at its start, so the image's own entrypoint needs no change.
_SITECUSTOMIZE = "import launch\nlaunch.point_at({port})\n"
# buildah turns a SIGTERM into a SIGKILL, so the signal goes straight to the bot.
_NOTE_PID = 'echo $$ > /tmp/serve.pid && exec "$@"'
_TERMINATE = 'kill -TERM "$(cat /tmp/serve.pid)"'


def buildah(*arguments: str) -> str:
    """What the command prints."""
    return subprocess.check_output(["buildah", *arguments], text=True).strip()


async def _end(process: asyncio.subprocess.Process) -> None:
    """Leave nothing running after a failed check."""
    if process.returncode is None:
        process.terminate()
        await process.wait()


class Container:
    """It has new volumes in `folder`, and `backups` is the host's second folder, if there is one."""

    def __init__(self, image: str, folder: Path, server: Loopback, backups: Path | None = None) -> None:
        self.server = server
        self.config = json.loads(buildah("inspect", "--type", "image", image))["Docker"]["config"]
        self.name = buildah("from", "--pull-never", image)
        # Given its own volume and ours for one folder, buildah 1.28 mounts either one on top.
        buildah("config", "--volume", "/data-", self.name)
        self.root = Path(buildah("mount", self.name))
        self.data, self.log = folder / "games", folder / "serve.log"

        (launcher := folder / "launcher").mkdir(parents=True)
        shutil.copyfile(LAUNCHER, launcher / LAUNCHER.name)
        (launcher / "sitecustomize.py").write_text(_SITECUSTOMIZE.format(port=server.port), encoding="utf-8")
        (no_backups := folder / "no-backups").mkdir()
        # Docker gives a new volume the owner, the mode and the files of the image's folder.
        subprocess.run(["cp", "--archive", self.root / "data", self.data], check=True)
        self.options = [
            f"--volume={self.data}:/data",
            f"--volume={backups or no_backups}:/backups",
            f"--volume={launcher}:/launcher:ro",
            "--env=PYTHONPATH=/launcher",
            f"--env=DISCORD_TOKEN={TOKEN}",
            "--env=CANASTA_CONTACT=",
            "--env=CANASTA_DAILY_BACKUPS=",
            f"--env=CANASTA_BACKUP_FOLDER={'/backups' if backups else ''}",
        ]

    async def run(self, *command: str, stdin: bytes = b"", expect: int = 0) -> str:
        """The output of a command, which must exit with `expect`."""
        process = await self._launch(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        try:
            output = (await asyncio.wait_for(process.communicate(stdin), PATIENCE_SECONDS))[0].decode()
        finally:
            await _end(process)
        assert process.returncode == expect, f"{command} exited with {process.returncode}:\n{output}"
        return output

    async def canasta(self, *arguments: str, expect: int = 0) -> str:
        """As `docker compose run --rm canasta ARGUMENTS`."""
        return await self.run(*self.config["Entrypoint"], *arguments, expect=expect)

    async def health_check(self, expect: int = 0) -> str:
        """Run the image's HEALTHCHECK once, within its own time limit."""
        check = self.config["Healthcheck"]
        async with asyncio.timeout(check["Timeout"] / 1e9):
            return await self.run(*check["Test"][1:], expect=expect)

    @asynccontextmanager
    async def serving(self) -> AsyncIterator[None]:
        """Run the image's default command until it is online. Then SIGTERM, as `docker compose stop`."""
        with self.log.open("wb") as log:
            command = ("sh", "-c", _NOTE_PID, "sh", *self.config["Entrypoint"], *self.config["Cmd"])
            process = await self._launch(command, stdin=subprocess.DEVNULL, stdout=log)
        heartbeat = self.data / "heartbeat"
        try:
            await until(lambda: heartbeat.exists() or process.returncode is not None, PATIENCE_SECONDS)
            assert process.returncode is None, "serve ended by itself"
            yield
            await self.run("sh", "-c", _TERMINATE)
            code = await asyncio.wait_for(process.wait(), STOP_SECONDS)
        finally:
            await _end(process)
            print(output := self.log.read_text(encoding="utf-8"), end="")
        assert code == 0, f"serve exited with {code}"
        assert "Stopped" in output and "Traceback" not in output and "ERROR" not in output

    async def _launch(self, command: tuple[str, ...], **streams: object) -> asyncio.subprocess.Process:
        return await asyncio.create_subprocess_exec(
            "buildah", "run", *self.options, self.name, "--", *command, stderr=subprocess.STDOUT, **streams
        )
