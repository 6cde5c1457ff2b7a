"""Faults that strike one game. Each is given a game under way, and must leave it sound."""

import json
import time

import discord

from cogs.client import PERMISSIONS
from tests.loopback.faults import QUOTED, TOO_LONG, TOO_LONG_LOGGED, limit_uploads
from tests.loopback.match import Match
from tests.loopback.process import buttons, until
from tests.loopback.server import DM_OFFSET, cloudflare, guild, pictures, refuse, too_fast

SCENARIOS = {}


def scenario(*cases):
    def register(function):
        for case in cases or [()]:
            SCENARIOS["-".join([function.__name__, *map(str, case)])] = function, case
        return function

    return register


def says_move(match):
    return "/canasta move" in json.dumps(match.panel)


@scenario((429,), (500,), (502,), (503,))
async def a_call_gets_through_after_an_error(match, faults, status):
    fault = faults.refuse(match.waiter + DM_OFFSET, status, times=1)
    await match.turn()
    await match.check()
    assert fault.hits


@scenario(("page",), ("40333",))
async def cloudflares_refusal_loses_no_channel_and_closes_no_dm(match, faults, kind):
    async def block(request, handler):
        await request.read()
        return cloudflare(403) if kind == "page" else refuse(403, 40333)

    blocks = [faults.add(each, block, times=1) for each in (match.channel_id, match.waiter + DM_OFFSET)]
    await match.turn()
    await match.check()
    assert all(each.hits for each in blocks)
    assert not match.table.posting.channel_lost
    assert match.calls(match.actor)[-1]["channel_id"] == str(match.actor + DM_OFFSET)
    assert f"P{match.actor}" in match.shown[0]["content"]


@scenario()
async def limited_uploads_give_way_to_text(match, faults):
    for channel_id in (match.channel_id, match.waiter + DM_OFFSET):
        faults.add(channel_id, limit_uploads)
    await match.turn()
    await match.check()
    (table,) = match.shown
    assert not table["attachments"] and not match.panel["attachments"]
    assert "Stock" in json.dumps(table) and f"P{match.actor}" in table["content"]
    assert "Your hand" in json.dumps(match.panel["embeds"]) and "Draw" in buttons(match.panel)


@scenario()
async def retries_back_off_and_are_logged_with_the_game(match, faults):
    fault = faults.refuse(match.waiter + DM_OFFSET, 503, times=3)
    await match.turn()
    await match.check()
    first, second, third = fault.hits
    assert second - first >= 1
    assert third - second >= 2
    assert f"Game {match.id}: a player's message will be tried again: HTTP 503" in match.served.output


@scenario()
async def a_long_rate_limit_is_waited_out_until_the_next_change(match, faults):
    async def limit(request, handler):
        return too_fast(900)

    fault, began = faults.add(match.waiter + DM_OFFSET, limit, times=1), time.time()
    await match.turn()
    sql = "SELECT 1 FROM deliveries WHERE game_id = ? AND audience = ? AND due_at >= ?"
    await until(lambda: match.sql(sql, match.id, match.actor, began + 900))
    assert len(fault.hits) == 1
    assert not match.calls(match.actor)
    await match.move()
    await until(lambda: match.calls(match.actor))
    await match.move()
    await match.check()


@scenario(("lost",), ("delivered",))
async def a_call_that_times_out_is_made_once(match, faults, fate):
    impatient = match.served.folder / f"impatient-{match.waiter + DM_OFFSET}"
    impatient.touch()

    async def hang(request, handler):
        impatient.unlink()
        await (handler(request) if fate == "delivered" else request.read())
        await until(lambda: request.transport is None)
        return refuse(504)

    faults.add(match.waiter + DM_OFFSET, hang, times=1)
    await match.turn()
    await match.check()
    assert f"Game {match.id}: a player's message will be tried again: TimeoutError" in match.served.output


@scenario()
async def an_outage_ends_in_one_current_message_each(match, faults):
    dms = [person + DM_OFFSET for person in match.people]
    outage = [faults.refuse(channel_id, 503) for channel_id in (*dms, match.channel_id)]
    turns = match.turns.copy()
    for _ in range(3):
        await match.turn()
    await until(
        lambda: not match.sql("SELECT 1 FROM deliveries WHERE game_id = ? AND failures = 0", match.id)
    )
    for fault in outage:
        fault.end()
    match.turns = turns
    match.turns[match.actor] += 1
    await match.check()
    assert all(len(match.server.visible(dm)) <= 2 for dm in dms)  # at most the deal's, and this one
    (table,) = match.shown
    assert f"P{match.actor}" in table["content"]


@scenario()
async def a_deleted_table_message_is_posted_anew(match, faults):
    del match.server.messages[int(match.shown[0]["id"])]
    await match.turn()
    await match.check()
    assert len(match.shown) == 1


@scenario((400, 50083), (429, 30046), (400, 30046))
async def a_table_that_cannot_be_edited_is_posted_anew(match, faults, status, code):
    """An archived thread, or too many edits to an old message."""
    (old,) = match.shown
    faults.refuse(match.channel_id, status, code, method="PATCH")
    await match.turn()
    await match.check()
    (new,) = match.shown
    assert new is not old


@scenario((404, 10003), (403, 50001), (403, 160005))
async def a_lost_channel_is_left_alone_and_the_table_can_move(match, faults, status, code):
    """Deleted, hidden, or a locked thread."""
    fault = faults.refuse(match.channel_id, status, code)
    await match.turn()
    await match.check()
    await until(lambda: says_move(match))
    await match.rest()
    assert len(fault.hits) <= 4
    match.channel_id += 5
    await match.ask(match.people[0], "canasta move")
    await until(lambda: match.shown and not says_move(match))
    await match.check()


@scenario()
async def lost_permissions_that_come_back_bring_the_table_back(match, faults):
    fault = faults.refuse(match.channel_id, 403, 50013)
    await match.turn()
    await match.check()
    await until(lambda: says_move(match))
    fault.end()
    await match.turn()
    await match.check()
    await until(lambda: not says_move(match))
    assert f"P{match.actor}" in match.shown[0]["content"]


@scenario(("attach_files",), ("embed_links",))
async def the_table_is_shown_with_the_permissions_that_are_left(match, faults, lost):
    left = discord.Permissions(PERMISSIONS.value)
    left.update(**{lost: False})
    await match.server.dispatch("GUILD_CREATE", guild(match.guild_id, match.channel_id, left))
    await match.turn()
    await match.check()
    (table,) = match.shown
    assert not table["attachments"]
    assert not pictures(table)
    assert bool(table["embeds"]) == (lost == "attach_files")
    assert "Stock" in json.dumps(table)
    assert "My hand" in buttons(table)


@scenario()
async def a_channel_of_unknown_permissions_falls_back_to_plain_text(match, faults):
    async def no_files(request, handler):
        return await handler(request) if request.content_type == "application/json" else refuse(403, 50013)

    faults.add(match.channel_id, no_files)
    await match.turn()
    await match.check()
    assert "Stock" in match.shown[0]["content"]
    assert not says_move(match)


@scenario()
async def a_message_that_discord_rejects_is_tried_once_a_change(match, faults):
    fault = faults.refuse(match.channel_id, 400, 50035, errors=TOO_LONG)
    await match.turn()
    await match.check()
    assert len(fault.hits) == 1
    assert not says_move(match)
    assert f"Game {match.id}: the channel's message was refused: {TOO_LONG_LOGGED}" in match.served.output
    assert QUOTED not in match.served.output


@scenario()
async def a_dm_that_has_gone_is_reopened(match, faults):
    person, gone = match.waiter, match.channel_id + 5
    match.sql("UPDATE people SET data = json_set(data, '$.dm_channel_id', ?) WHERE user_id = ?", gone, person)
    fault = faults.refuse(gone, 404, 10003)
    await match.turn()
    await match.check()
    assert fault.hits
    assert match.calls(person)[-1]["channel_id"] == str(person + DM_OFFSET)


@scenario()
async def closed_dms_get_a_mention_until_they_are_reopened(match, faults):
    person = match.waiter
    fault = faults.refuse(person + DM_OFFSET, 403, 50007, method="POST")
    await match.turn()
    await match.check()
    assert match.calls(person)[-1]["channel_id"] == str(match.channel_id)
    assert len(fault.hits) == 1
    fault.end()
    for _ in range(2):
        await match.turn()
        await match.check()
    assert match.calls(person)[-1]["channel_id"] == str(person + DM_OFFSET)
    assert match.server.visible(match.channel_id) == match.shown


@scenario()
async def a_mention_follows_the_table_to_its_new_channel(match, faults):
    faults.refuse(match.waiter + DM_OFFSET, 403, 50007, method="POST")
    await match.turn()
    await match.check()
    match.channel_id += 5
    await match.ask(match.people[0], "canasta move")
    match.turns[match.actor] += 1  # the first mention may have gone with its channel
    await match.check()
    assert match.calls(match.actor)[-1]["channel_id"] == str(match.channel_id)


@scenario()
async def an_uncalled_player_is_tried_again_later(match, faults):
    faults.refuse(match.waiter + DM_OFFSET, 403, 50007, times=1)
    faults.refuse(match.channel_id, 403, 50013, method="POST")
    await match.turn()
    await match.check()


@scenario()
async def a_bot_removed_from_a_server_rests_until_it_is_added_again(match, faults):
    about = guild(match.guild_id, match.channel_id, PERMISSIONS)
    await match.server.dispatch("GUILD_CREATE", about)
    await match.server.dispatch("GUILD_DELETE", {"id": about["id"]})
    removal = [
        faults.refuse(match.channel_id, 403, 50001),
        faults.refuse(match.waiter + DM_OFFSET, 403, 50278),
    ]
    await match.turn()
    await match.rest()
    assert not match.calls(match.actor)
    assert len(removal[1].hits) <= 4
    for fault in removal:
        fault.end()
    await match.server.dispatch("GUILD_CREATE", about)
    await until(lambda: match.calls(match.actor) and not says_move(match))
    await match.check()
    assert f"P{match.actor}" in match.shown[0]["content"]


@scenario()
async def an_unavailable_server_is_an_outage_and_not_a_removal(match, faults):
    about = guild(match.guild_id, match.channel_id, PERMISSIONS)
    await match.server.dispatch("GUILD_CREATE", about)
    await match.server.dispatch("GUILD_DELETE", {"id": about["id"], "unavailable": True})
    fault = faults.refuse(match.channel_id, 403, 50001)
    await match.turn()
    await until(lambda: len(fault.hits) >= 2)
    assert not match.table.posting.channel_lost
    fault.end()
    await match.server.dispatch("GUILD_CREATE", about | {"unavailable": False})
    await match.check()
    assert f"P{match.actor}" in match.shown[0]["content"]


@scenario()
async def an_unreadable_game_is_refused_and_stops_no_other(match, faults):
    ((snapshot,),) = match.sql("SELECT snapshot FROM games WHERE id = ?", match.id)
    match.sql("UPDATE games SET snapshot = '{' WHERE id = ?", match.id)
    match.sql("UPDATE deliveries SET due_at = 0 WHERE game_id = ?", match.id)
    answer = await match.ask(match.actor, "draw")
    assert not answer["embeds"]
    await until(lambda: f"Game {match.id}: the channel's message waits" in match.served.output)
    await until(lambda: not match.sql("SELECT 1 FROM deliveries WHERE game_id = ? AND due_at = 0", match.id))
    other = await Match(match.served).start()
    await other.turn()
    await other.check()
    match.sql("UPDATE games SET snapshot = ? WHERE id = ?", snapshot, match.id)
    await match.turn()
    await match.check()
