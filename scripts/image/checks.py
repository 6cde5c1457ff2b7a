"""`python -m scripts.image.checks IMAGE FOLDER`: a host's day with the image. check_image.sh runs this."""

import asyncio
import os
import sys
import time
from pathlib import Path

from scripts.image.container import PATIENCE_SECONDS, Container
from tests.cli.running import sql
from tests.loopback.process import buttons, until
from tests.loopback.server import CHANNEL, DM_OFFSET, Loopback, pictures

USER = 10001
ANN, BO, CY, DI, ED = range(11, 16)
DAYS_WITH_PAR = "SELECT id FROM contests WHERE json_extract(data, '$.par') IS NOT NULL"


def passed(check: str) -> None:
    print(f"ok: {check}", flush=True)


async def ask(server: Loopback, person: int, command: str, **options: int) -> dict:
    """The bot's answer to a slash command."""
    asked = await server.command(person, command, **options)
    return await asyncio.wait_for(asked.answer, PATIENCE_SECONDS)


async def check_new_image(container: Container) -> None:
    """Before the first start."""
    assert not list(container.root.glob("etc/xdg/pip/*")), "the build's pip settings are in the image"
    assert list(container.config["Volumes"]) == ["/data"]
    assert (await container.run("sh", "-c", "id -u; pwd")).split() == [str(USER), "/data"]
    passed(f"{(await container.canasta('--version')).strip()} runs as user {USER}, in the volume /data")
    await container.canasta("doctor")
    await container.health_check(expect=1)
    passed("before the first start, doctor passes and the health check fails")


async def check_first_start(container: Container) -> bytes:
    """Open a lobby, and return a backup of it."""
    server = container.server
    async with container.serving():
        await ask(server, ANN, "canasta new", players=2)
        await until(lambda: server.visible(CHANNEL), PATIENCE_SECONDS)
        passed("serve connects, and answers /canasta new")
        await container.health_check()
        await container.canasta("doctor")
        passed("while it runs, the health check and doctor pass")
        assert "already running" in await container.canasta("serve", expect=1)
        passed("a second bot on the volume is refused")
        await container.run("canasta", "backup", "/data/backup.db")
        backup = container.data / "backup.db"
        assert sql(backup, "PRAGMA integrity_check") == [("ok",)]
        assert sql(backup, "SELECT count(*) FROM games") == [(1,)]
        passed("a backup of the running bot is sound, and holds the game")
        await ask(server, CY, "daily")
        await until(lambda: any(map(pictures, server.visible(CY + DM_OFFSET))), PATIENCE_SECONDS)
        await until(lambda: sql(container.data / "canasta.db", DAYS_WITH_PAR), PATIENCE_SECONDS)
        assert "`expert`" not in container.log.read_text(encoding="utf-8"), "the worker process is in trouble"
        passed("/daily deals a hand with its pictures, and the worker process plays the deal for its par")
        stopping = time.monotonic()
    seconds = time.monotonic() - stopping
    await container.health_check(expect=1)
    passed(f"SIGTERM stops it cleanly in {seconds:.1f} s, and the health check then fails")
    return backup.read_bytes()


async def check_lobby_goes_on(container: Container, lobby: dict, guest: int) -> None:
    """Start again, and join the lobby by the button that it was posted with."""
    server = container.server
    async with container.serving():
        await container.health_check()
        await server.tap(guest, lobby, buttons(lobby)["Join"])
        await until(lambda: any(map(pictures, server.visible(guest + DM_OFFSET))), PATIENCE_SECONDS)


async def check_restore(container: Container, backup: bytes) -> None:
    """By the manual's recipe."""
    await container.run("sh", "-c", "cat > /data/backup.db", stdin=backup)
    await container.canasta("restore", "/data/backup.db")
    await container.canasta("doctor")


async def check_image(image: str, folder: Path) -> None:
    """Raise at the first check that fails."""
    async with Loopback.open() as server:
        container = Container(image, folder / "first", server)
        await check_new_image(container)
        backup = await check_first_start(container)
        lobby = dict(server.visible(CHANNEL)[0])
        await check_lobby_goes_on(container, lobby, BO)
        passed("after a second start, the game is still there")
        await check_restore(container, backup)
        await check_lobby_goes_on(container, lobby, DI)
        passed("a restore takes the game back to its lobby")

        (backups := folder / "second-folder").mkdir()
        os.chown(backups, USER, -1)
        container = Container(image, folder / "moved", server, backups)
        await check_restore(container, backup)
        await check_lobby_goes_on(container, lobby, ED)
        assert list(backups.glob("canasta-daily-*.db")), "the second folder has no daily backup"
        passed("the backup restores into a new volume, and the daily backup reaches a second folder")


if __name__ == "__main__":
    asyncio.run(check_image(sys.argv[1], Path(sys.argv[2])))
