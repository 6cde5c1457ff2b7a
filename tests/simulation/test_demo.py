"""The demo and its site, with no browser. `scripts/browse_demo.py` uses one."""

import socket
from types import SimpleNamespace

import pytest
from aiohttp import ClientSession

from bot.simulation.demo import Demo
from bot.simulation.site import serving
from bot.tables.timing.pace import DAY, MINUTE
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
    await demo.leap(DAY)
    assert await awaited(demo) == {"Ann"}
    assert "Reminder" in text_of(dms.history()[-1])
    assert demo.manager.world().outages == ()


async def send(site, frame, text):
    """Type this in a new frame's message box. True if it was taken."""
    headers = {"X-Simcord-Capability": frame}
    page = await (await site.client.post("/api/pages", headers=headers)).json()
    action = {
        "protocol_version": 3,
        "sequence": 1,
        "request_id": "1",
        "kind": "send_message",
        "content": text,
    }
    action |= {"generation": page["context"]["generation"], "bot_generation": page["botGeneration"]}
    headers["X-Simcord-Context"] = page["context"]["id"]
    return not (await (await site.client.post("/api/action", headers=headers, json=action)).json())[
        "rejected"
    ]


async def test_a_command_typed_whole_is_run_or_refused_and_is_never_chat(demo, site):
    frame = f"Ann/{demo.channel.id}"
    for text in (
        "/nonsense",
        "/",
        "/discard",
        "/canasta new at-once:maybe",
        "/canasta new nmae:x",
        "/draw a:b",
    ):
        assert not await send(site, frame, text), text
    for text in (" /draw", "/discard 5", "/canasta stats player:@Bo", "/canasta new game:Samba at-once:True"):
        assert await send(site, frame, text), text
    assert "Cy" in await awaited(demo)
    assert "Samba" in "".join(map(text_of, demo.channel.history()))
    assert all(message.author.bot for message in demo.channel.history())


async def test_a_look_at_someone_else_leaves_the_visitors_turns_alone(demo, site):
    turns = await demo.tasks_of("Ann")
    demo.shown[1] = "Bo"
    assert await send(site, "Bo/dm", "/canasta games")
    await demo.leap(MINUTE)
    assert await demo.tasks_of("Ann") == turns != set()


async def test_the_others_play_when_switched_on_up_to_whoever_is_looked_at_or_was_played_as(demo, site):
    assert await send(site, "Ann/dm", "/draw") and await send(site, "Ann/dm", "/discard card:5")
    for shown, others_play, left in (("Olga", False, {"Ann", "Cy"}), ("Cy", True, {"Ann", "Cy"})):
        demo.shown[1], demo.others_play = shown, others_play
        await demo.leap(MINUTE)
        assert await awaited(demo) == left
    demo.shown[1] = "Olga"
    assert (await demo.leap(MINUTE)).name == "Ann"
    assert await awaited(demo) == {"Ann"}


async def test_the_visitors_seat_moves_to_whom_they_play_as(demo, site):
    assert await send(site, "Ann/dm", "/draw") and await send(site, "Ann/dm", "/discard 5")
    assert await send(site, "Cy/dm", "/draw")
    while await demo.leap(MINUTE):
        pass
    assert await awaited(demo) == {"Cy"}


async def test_time_stops_at_an_evenings_check_in_and_at_its_first_turn(demo, site):
    assert await send(site, f"Olga/{demo.channel.id}", "/league start evening:True start:Friday 7pm")
    stops = [await demo.leap(DAY) for _ in range(5)]
    assert [each.kind for each in stops if each] == ["check-in"]
    assert await send(site, f"Ann/{demo.channel.id}", "/league join")
    turn = await demo.leap(DAY)
    assert turn.kind == "turn" and turn in await demo.tasks_of("Ann")


async def test_the_others_take_the_seats_that_the_organiser_holds_for_them(demo):
    demo.seat = "Cy"
    seated = {"player-1": demo.people["Cy"], "player-2": demo.people["Di"]}
    await demo.people["Olga"].slash(demo.channel, "club table", **seated)
    await demo.leap(MINUTE)
    assert demo.people["Di"].id in (await demo.manager.games.load(2)).people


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
