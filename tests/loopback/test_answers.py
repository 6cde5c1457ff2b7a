"""Answers and their pictures, over a slow uplink and against a Discord that loses or rejects them."""

import asyncio

import pytest
import pytest_asyncio

from bot.render.actions import decode
from bot.render.actions.panel import Play
from tests.loopback.faults import QUOTED, TOO_LONG, TOO_LONG_LOGGED, Faults
from tests.loopback.match import Match
from tests.loopback.process import Served, buttons, until
from tests.loopback.server import EPHEMERAL, pictures, refuse

pytestmark = pytest.mark.asyncio(loop_scope="module")

BYTES_IN_THREE_SECONDS = 3 * 16_000 // 8


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def served(tmp_path_factory):
    folder = tmp_path_factory.mktemp("answers")
    async with Served.open(folder, LOOPBACK_SHARED_DATABASE="1", LOOPBACK_UNHURRIED="1") as served:
        yield served


@pytest_asyncio.fixture(loop_scope="module")
async def match(served):
    served.server.interference, served.server.edits_drop_files = None, False
    return await Match(served).start()


def slow_uplink(server):
    """16 kbit/s, by arithmetic and not by the clock. Uploads arrive once the returned event is set."""
    arrive = asyncio.Event()

    async def carry(request, handler):
        if len(await request.read()) > BYTES_IN_THREE_SECONDS:
            await arrive.wait()
            if request.path.endswith("/callback"):
                return refuse(404, 10062)
        return await handler(request)

    server.interference = carry
    return arrive


async def tap(match, verb, message=None):
    message = message or match.panel
    custom_id = next(each for each in buttons(message).values() if f":{verb}:" in each)
    return await match.server.tap(match.actor, message, custom_id)


def second_draw(panel):
    """It is refused, and so changes no picture."""
    action = decode(next(iter(buttons(panel).values())))
    return Play(action.table, action.stamp, "draw").encode()


async def answer_to(asked):
    await until(asked.answer.done)
    return asked.answer.result()


async def draw_by_tap(match):
    return await tap(match, "draw")


async def draw_by_command(match):
    return await match.server.command(
        match.actor, "draw", channel_id=match.channel_id, guild_id=match.guild_id
    )


async def ask_for_the_hand_in_the_channel(match):
    return await tap(match, "hand", match.shown[0])


@pytest.mark.parametrize("act", [draw_by_tap, draw_by_command, ask_for_the_hand_in_the_channel])
async def test_a_slow_upload_loses_no_answer_and_shows_no_hand_in_public(match, act):
    arrive, (table,) = slow_uplink(match.server), match.shown
    asked = await act(match)
    await until(lambda: asked.acknowledged_at)
    assert not asked.answer.done()
    arrive.set()
    answer = await answer_to(asked)
    assert (len(pictures(answer)), asked.requests) == (1, 2)
    assert answer is match.panel if act is draw_by_tap else answer["flags"] & EPHEMERAL
    assert match.shown == [table]
    assert answer is not table


async def test_an_answer_that_uploads_nothing_is_one_request(match):
    await match.ask(match.actor, "canasta settings", **{"text-only": True})
    asked = await draw_by_tap(match)
    assert (pictures(await answer_to(asked)), asked.requests) == ([], 1)


async def test_a_tap_whose_edit_comes_back_without_its_pictures_uploads_them_again(match):
    await answer_to(await draw_by_tap(match))
    match.server.edits_drop_files = True
    asked = await match.server.tap(match.actor, match.panel, second_draw(match.panel))
    await until(lambda: asked.requests == 2 and pictures(match.panel))
    assert len(pictures(match.panel)) == 1


async def test_a_tap_that_keeps_its_pictures_is_one_request(match):
    await answer_to(await draw_by_tap(match))
    asked = await match.server.tap(match.actor, match.panel, second_draw(match.panel))
    assert (len(pictures(await answer_to(asked))), asked.requests) == (1, 1)


@pytest.mark.parametrize(("dropped", "edits"), [(False, 1), (True, 2)])
async def test_the_courier_uploads_pictures_again_only_if_its_edit_lost_them(match, dropped, edits):
    (table,), server = match.shown, match.server
    before = pictures(table)
    server.edits_drop_files = dropped
    server.requests.clear()
    match.sql("UPDATE deliveries SET due_at = 0 WHERE game_id = ? AND audience = 0", match.id)
    await match.rest()
    assert pictures(table) == before != []
    assert server.requests.count(("PATCH", f"/channels/{match.channel_id}/messages/{table['id']}")) == edits


async def test_a_rejected_answer_is_logged_by_its_fields_and_the_player_is_not_left_waiting(match):
    Faults(match.server).refuse("/webhooks/", 400, 50035, TOO_LONG, times=1)
    answer = await answer_to(await draw_by_command(match))
    assert "Something went wrong" in answer["content"]
    assert answer["flags"] & EPHEMERAL
    assert f"Game {match.id}: an answer did not reach Discord: {TOO_LONG_LOGGED}" in match.served.output
    assert QUOTED not in match.served.output
