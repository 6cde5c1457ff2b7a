import discord

from bot.render.actions.panel import Play, ShowHand
from bot.render.actions.table import Join
from bot.tables.header import Status
from tests.club import text_of
from tests.positions import position


async def test_a_borrowed_or_forged_button_acts_for_nobody_else_and_shows_no_hand_in_public(club):
    await club.start_at(position("KS 4C"))
    before, table = await club.table(), club.public()[-1]
    draw = Play(1, before.deals[0].stamp, "draw").encode()
    assert "King" not in await club.bo.forge(table, draw)
    assert "no seat" in await club.flo.forge(table, draw)
    assert "no seat" in await club.flo.forge(table, ShowHand(1).encode())
    assert "no longer" in await club.ann.forge(table, "c1:99:draw:0.0:")
    assert "no longer" in await club.ann.forge(table, "c1:1:fly::")
    assert await club.table() == before
    assert "King" in await club.ann.forge(table, draw)
    assert "King" not in text_of(club.public()[-1])


async def test_a_forged_join_from_another_server_seats_nobody(club):
    await club.ann.slash("canasta new")
    guild = club.env.create_guild()
    channel, stranger = guild.create_text_channel("other"), club.add("Stranger")
    club.guild.remove_member(stranger.member)
    stranger.member = guild.add_member(stranger.member.user)
    await stranger.slash("canasta new", where=channel)
    assert "no longer" in await stranger.forge(club.public(channel)[-1], Join(1).encode())
    assert (await club.table()).people == (club.ann.id,)


async def test_new_names_each_missing_permission_and_makes_no_table(club):
    denied = discord.PermissionOverwrite(embed_links=False, attach_files=False)
    channel = club.guild.create_text_channel("strict", overwrites={club.guild.default_role: denied})
    assert "Embed Links and Attach Files" in await club.ann.says("canasta new", where=channel)
    assert await club.manager.games.of_person(club.ann.id) == []


async def test_move_brings_the_table_to_another_channel(club):
    await club.start()
    channel = club.guild.create_text_channel("den")
    assert "not at any table" in await club.flo.says("canasta move", where=channel)
    assert "already" in await club.bo.says("canasta move")
    await club.bo.slash("canasta move", where=channel)
    assert (len(club.public()), len(club.public(channel))) == (0, 1)


async def test_forget_me_leaves_no_trace_in_the_files_and_the_game_plays_on(club):
    club.people[1] = gone = club.add("Zebedee")
    await gone.slash("canasta settings", language="en")
    await gone.slash("canasta new", where="dm")
    ended = await club.start(people=2)
    for player in club.people[:2]:
        await player.confirm("canasta end", table=str(ended))
    playing = await club.start(people=2, deals=1)
    await gone.slash("canasta new", players=6)

    question = await gone.slash("canasta forget-me")
    assert "3 tables" in text_of(question)
    assert "erased" in text_of(await gone.tap("Erase", question))

    await club.manager.database.empty_log()
    stored = b"".join(path.read_bytes() for path in club.path.parent.glob("canasta.db*"))
    assert not any(trace in stored for trace in (b"Zebedee", str(gone.id).encode(), gone.id.to_bytes(8)))
    assert not any("Zebedee" in text_of(message) for message in club.public())
    while (await club.table(playing)).open:
        await club.ann.type_move(playing)
    assert (await club.table(playing)).status is Status.FINISHED


async def test_a_fault_is_answered_privately_and_logged_with_the_games_id(club, monkeypatch, caplog):
    await club.start_at(position("KS 4C"))
    monkeypatch.setattr("bot.manager.playing.run_command", lambda *_: 1 / 0)
    assert "Something went wrong" in await club.ann.says("draw")
    assert caplog.messages == ["Game 1: an interaction failed"]
    caplog.clear()
