import asyncio
from unittest.mock import AsyncMock

from cogs import handlers
from cogs.client import CanastaBot


async def test_closing_cancels_a_handler_that_takes_too_long_and_waits_for_its_end(
    manager, monkeypatch, caplog
):
    monkeypatch.setattr(handlers, "_FINISHING_SECONDS", 0)
    began, ended = asyncio.Event(), asyncio.Event()

    async def stuck(guild_id):
        began.set()
        try:
            await asyncio.Future()
        finally:
            await manager.database.set_fact("last-words", "said")
            ended.set()

    async with CanastaBot(manager) as bot:
        bot.courier.try_again = stuck
        bot.dispatch("guild_available", AsyncMock())
        await began.wait()
    assert ended.is_set()
    assert "Cut short" in caplog.text


async def test_a_bot_that_is_stopping_begins_no_command_tap_or_event(club):
    await club.ann.slash("canasta new", players=2)
    (lobby,) = club.public()
    await club.bot.handlers.finish()
    club.bot.courier.try_again = AsyncMock()
    club.env.create_guild()
    tapped = await club.bo.member.click(lobby, label="Join")
    typed = await club.cy.member.slash(club.channel, "canasta new")
    assert not tapped.acknowledged and not typed.acknowledged
    assert await club.manager.games.next_id() == 2
    assert list((await club.table()).people) == [club.ann.id]
    club.bot.courier.try_again.assert_not_called()
