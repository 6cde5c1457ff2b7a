"""The demo and its site, with no browser. `scripts/browse_demo.py` uses one."""

import socket
from types import SimpleNamespace

import pytest
from aiohttp import ClientSession

from bot.manager import playing
from bot.simulation.demo import Demo
from bot.simulation.site import serving
from bot.tables.timing.pace import DAY, MINUTE
from bot.tables.turn.commands import Command
from tests.club import labels_of, text_of


@pytest.fixture
async def demo(tmp_path):
    async with Demo(tmp_path / "demo.db", "en").running() as demo:
        await demo.begin()
        yield demo
    demo.env.raise_errors()


@pytest.fixture
async def site(demo):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        port = listener.getsockname()[1]
        async with serving(demo, listener), ClientSession(f"http://127.0.0.1:{port}") as client:
            yield SimpleNamespace(client=client, port=port)


async def awaited(demo, table_id=1):
    actor_ids = (await demo.manager.games.load(table_id)).actor_ids
    return {name for name, member in demo.people.items() if member.id in actor_ids}


async def test_it_opens_on_the_visitors_turn_which_waits_a_day_with_no_outage(demo):
    dms = demo.people["Ann"].user.dm_channel
    assert "Draw" in labels_of(dms.history()[-1])
    assert "Start an evening" in labels_of(demo.channel.history()[-1])
    await demo.wait(DAY)
    assert await awaited(demo) == {"Ann"}
    assert "Reminder" in text_of(dms.history()[-1])
    assert demo.manager.world().outages == ()


async def test_the_others_play_only_when_switched_on_and_at_the_visitors_table(demo):
    await playing.command(demo.manager, 1, demo.people["Ann"].id, Command("draw"))
    await playing.command(demo.manager, 1, demo.people["Ann"].id, Command("meld", "9 9 9"))
    for visitor, others_play, left in (("Olga", True, "Ann"), ("Bo", False, "Ann"), ("Bo", True, "Bo")):
        demo.show(1, visitor)
        demo.others_play = others_play
        await demo.wait(MINUTE)
        assert await awaited(demo) == {left}


async def test_every_open_tabs_person_is_left_alone_and_so_is_the_last(demo):
    demo.show(1, "Ann")
    demo.show(2, "Bo")
    await demo.wait(MINUTE)
    demo.close_tab(2)
    demo.close_tab(1)
    await demo.wait(MINUTE)
    assert await awaited(demo) == {"Ann"}


async def test_the_others_take_the_seats_that_the_organiser_holds_for_them(demo):
    demo.show(1, "Olga")
    seated = {"player-1": demo.people["Cy"], "player-2": demo.people["Di"]}
    await demo.people["Olga"].slash(demo.channel, "club table", **seated)
    await demo.wait(MINUTE)
    assert await awaited(demo, 2) in ({"Cy"}, {"Di"})


async def test_only_its_own_page_is_answered_and_bad_requests_change_nothing(demo, site):
    began, leap = demo.time.now, {"wait": 600}
    for body, headers, status in (
        (leap, {"Host": f"other.invalid:{site.port}"}, 403),
        (leap, {"Origin": "http://other.invalid"}, 403),
        (leap, {"Origin": "null"}, 403),
        ({"wait": DAY + 1}, {}, 400),
        ({"wait": "soon"}, {}, 400),
        ([], {}, 400),
    ):
        assert (await site.client.post("/demo/controls", json=body, headers=headers)).status == status
    assert demo.time.now == began
    own = {"Origin": f"http://127.0.0.1:{site.port}"}
    assert (await site.client.post("/demo/controls", json=leap, headers=own)).status == 200
    assert demo.time.now == began + 600
    assert (await site.client.post("/api/pages", headers={"X-Simcord-Capability": "Eve/dm"})).status == 404


async def test_frames_that_never_close_their_pages_do_not_use_them_up(site):
    for _ in range(40):
        page = await site.client.post("/api/pages", headers={"X-Simcord-Capability": "Olga/dm"})
        assert page.status == 200
