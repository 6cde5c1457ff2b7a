"""Discord's long buckets, its global limit and Cloudflare's bans, against the real process."""

import asyncio

import pytest
import pytest_asyncio

from tests.loopback.faults import Faults
from tests.loopback.match import Match
from tests.loopback.process import Served, until
from tests.loopback.server import Bucket, cloudflare, guild, refuse, too_fast

pytestmark = pytest.mark.asyncio(loop_scope="module")


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def served(tmp_path_factory):
    variables = {
        "LOOPBACK_SHORT_WAITS": "1",
        "LOOPBACK_SHARED_DATABASE": "1",
        "CANASTA_RESTART_BACKOFF": "off",
    }
    async with Served.open(tmp_path_factory.mktemp("limits"), **variables) as served:
        yield served


@pytest_asyncio.fixture(loop_scope="module")
async def match(served):
    """With no table yet, in a server that the bot knows."""
    match, server = Match(served), served.server
    server.interference = None
    server.guilds[match.guild_id] = guild(match.guild_id, match.channel_id)
    await server.announce(match.guild_id)
    return match


async def new_tables(match, count):
    """All of one name, and all at once; the answers."""
    asking = (match.ask(match.people[0], "canasta new", thread=True) for _ in range(count))
    return [answer and answer["content"] for answer in await asyncio.gather(*asking)]


async def check_each_has_a_thread(match, count):
    sql = (
        "SELECT 1 FROM deliveries JOIN games ON id = game_id WHERE guild_id = ? AND deliveries.due_at NOTNULL"
    )
    await until(lambda: not match.sql(sql, match.guild_id))
    threads = [int(each["id"]) for each in match.server.threads_in(match.channel_id)]
    places = match.sql("SELECT channel_id FROM games WHERE guild_id = ? ORDER BY 1", match.guild_id)
    assert [channel_id for (channel_id,) in places] == threads
    assert [len(match.server.visible(each)) for each in threads] == [1] * count
    assert not match.shown


async def test_fifteen_tables_get_their_threads_from_one_long_bucket(match):
    assert all("in <#" in answer for answer in await new_tables(match, 15))
    await check_each_has_a_thread(match, 15)


async def test_an_empty_bucket_holds_up_no_game_and_is_not_asked_again(match):
    bucket = match.server.thread_buckets[match.channel_id] = Bucket(limit=2)
    answers = await new_tables(match, 20)  # more than the courier has slots
    assert sum("will move there later" in each for each in answers) == 18
    await until(lambda: len(match.shown) == 18)
    other = await Match(match.served).start()
    await other.turn()
    await other.check()
    assert bucket.used == 2


async def test_a_table_moves_to_its_thread_once_that_can_be_made(match):
    async def limit(request, handler):
        return too_fast(300)

    fault = Faults(match.server).add(f"/channels/{match.channel_id}/threads", limit)
    await new_tables(match, 1)
    sql = "UPDATE deliveries SET due_at = 0 WHERE channel_id = ? AND due_at NOTNULL RETURNING 1"
    await until(lambda: match.shown)
    fault.end()
    await until(lambda: match.sql(sql, match.channel_id))
    await check_each_has_a_thread(match, 1)


@pytest.mark.parametrize("loss", ["502", "hang-up", "403 page"])
async def test_a_lost_reply_leaves_one_thread(match, loss):
    async def lose(request, handler):
        match.server.outages.add(match.guild_id)  # so the gateway does not tell of it either
        await handler(request)
        if loss == "hang-up":
            request.transport.close()
        return refuse(502) if loss == "502" else cloudflare(403)

    Faults(match.server).add(f"/channels/{match.channel_id}/threads", lose, times=1)
    await new_tables(match, 1)
    await check_each_has_a_thread(match, 1)


async def test_a_kill_leaves_one_thread_though_the_server_is_unavailable_after_it(match):
    async def kill(request, handler):
        await handler(request)
        await match.served.kill()
        return refuse(503)

    await new_tables(match, 1)
    Faults(match.server).add(f"/channels/{match.channel_id}/threads", kill, times=1)
    await new_tables(match, 1)
    match.server.outages.add(match.guild_id)
    await match.served.start()
    await new_tables(match, 1)
    await check_each_has_a_thread(match, 3)


async def test_a_backlog_keeps_under_the_global_limit(match):
    server = match.server
    await asyncio.gather(*(match.ask(match.people[n % 2], "canasta new") for n in range(40)))
    await until(lambda: len(match.shown) == 40)
    # Each edit finds its message gone, so this is three requests a table, with little else to do.
    before = len(server.posted)
    for message in match.shown:
        del server.messages[int(message["id"])]
    sql = "UPDATE deliveries SET due_at = 0, version = version + 1 WHERE game_id IN "
    match.sql(sql + "(SELECT id FROM games WHERE guild_id = ?)", match.guild_id)
    await until(lambda: len(server.posted) >= before + 40)
    assert server.over_global_limit == 0


async def test_a_ban_silences_the_whole_bot_but_for_its_answers(match):
    server, other = match.server, await Match(match.served).start()
    await match.start()
    server.ban(3600)
    await match.turn()
    waiting = "SELECT 1 FROM deliveries WHERE game_id = ? AND due_at > strftime('%s') + 3000"
    await until(lambda: len(match.sql(waiting, match.id)) == 3)
    asked = len(server.requests)
    await other.turn()
    await until(lambda: len(match.sql(waiting, other.id)) == 3)
    assert len(server.requests) == asked
    assert not match.table.posting.channel_lost

    server.ban(0)
    await match.served.kill()  # in place of the hour
    await match.served.start()
    await match.check()
    await other.check()
