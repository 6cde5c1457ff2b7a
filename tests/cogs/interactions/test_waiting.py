"""Between turns: the waiting panel, nudges and talk."""

from bot.tables.timing.pace import DAY, HOUR, MINUTE
from tests.club import labels_of, text_of
from tests.positions import KINGS, position

BO = "QS QH 9C 7D 5S"
STOCK = "JH " + " ".join(["4H 5D 6S 8C 10D"] * 6)


async def bo_waits(club, hands=(BO, "6H 6D 8S", "AS 10C 8H"), own="KS 9D 7C 4C", pace="relaxed", **keys):
    """Ann has drawn, and Bo is next."""
    deal = position("", **{"hands": [own, *hands], "stock": STOCK, "drawn": True} | keys)
    await club.start_at(deal, pace=pace)
    return await club.bo.slash("hand", where="dm")


async def writing(player, panel):
    return await player.open_form("Write…", await player.tap("Say", panel))


async def test_the_waiting_panel_refreshes_and_the_channel_says_since_when(club):
    await club.start_at(position("KS 9D 7C 4C", drawn=True, stock=STOCK))
    await club.ann.slash("discard", card="4C")
    assert labels_of(club.ann.panel) == ["Refresh", "Plan", "Say", "Details"]
    assert f"It began <t:{int((await club.table()).deals[0].wait.since)}:R>" in club.public()[-1].content
    await club.bo.type_move()
    await club.bo.type_move()
    refreshed = text_of(await club.ann.tap("Refresh"))
    assert "Bo discarded" in refreshed and "waiting for Cy" in refreshed


async def test_each_player_may_nudge_once_a_turn_after_twelve_hours_and_quiet_hours_hold_it(club):
    await bo_waits(club)
    await club.ann.slash("canasta settings", **{"time-zone": "UTC", "quiet-hours": "1-8"})
    await club.wait(11 * HOUR)
    assert "Nudge" not in labels_of(await club.bo.slash("hand"))
    assert "12 hours" in await club.bo.forge(club.public()[-1], "c1:1:nudge::")
    await club.wait(3 * HOUR)
    panel = await club.bo.slash("hand", where="dm")
    before = club.ann.panel.id
    assert "Ann is reminded" in text_of(await club.bo.tap("Nudge", panel))
    assert "already" in text_of(await club.bo.tap("Nudge", panel))
    assert "Nudge" not in labels_of(await club.bo.slash("hand"))
    await club.cy.tap("Nudge", await club.cy.slash("hand"))
    assert club.ann.panel.id == before
    await club.wait(6 * HOUR)
    assert "nudge" in club.ann.panel.content and not club.ann.panel.flags.silent
    assert "no seat" in await club.flo.forge(club.public()[-1], "c1:1:nudge::")


async def test_talk_reaches_each_next_panel_as_plain_text_and_calls_nobody(club):
    panel = await bo_waits(club)
    sent = [len(player.dms) for player in club.people[:4]], len(club.public())
    await club.bo.fill_in(
        await writing(club.bo, panel), by_dm=True, text="@everyone **hi** <@1> https://x.org/a\n# big"
    )
    await club.cy.tap("👍", await club.cy.tap("Say", await club.cy.slash("hand")))
    assert ([len(player.dms) for player in club.people[:4]], len(club.public())) == sent
    shown = "".join(embed.description or "" for embed in (await club.di.slash("hand")).embeds[:1])
    assert (
        all(part not in shown for part in ("@everyone", "**hi", "<@1>", "https://", "\n#")) and "👍" in shown
    )
    assert text_of(await club.di.slash("hand")).split("\n\n", 1)[1].startswith("💬 Bo: @")
    await club.ann.slash("discard", card="4C")
    await club.bo.type_move()
    assert "👍" in text_of(club.bo.panel)
    await club.bo.type_move()
    assert "👍" not in text_of(club.bo.panel) and "👍" in text_of(await club.bo.tap("Say"))


async def test_talk_has_limits(club):
    await bo_waits(club)
    assert "200 characters" in await club.bo.says("say", text="x" * 201)
    for number in range(5):
        assert "Said" in await club.bo.says("say", text=f"{number}" * 200)
    assert "Wait a little" in await club.bo.says("say", text="more")
    await club.wait(10 * MINUTE)
    assert "Said" in await club.bo.says("say", text="more")
    assert "not at any table" in await club.flo.says("say", text="psst")


async def test_a_reader_can_mute_talk_and_the_maker_or_the_club_turn_it_off(club):
    await bo_waits(club)
    await club.bo.slash("say", text="hello")
    await club.cy.slash("canasta settings", talk=False)
    assert "hello" not in await club.cy.says("hand") and "hello" in await club.di.says("hand")
    admin = club.admin()
    await admin.slash("club setup", talk=False)
    assert "turned off" in await club.bo.says("say", text="again")
    assert "Say" not in labels_of(await club.di.slash("hand")) and "hello" not in await club.di.says("hand")
    await admin.slash("club setup", talk=True)
    assert "maker" in await club.bo.forge(club.public()[0], "c1:1:talk::off")
    await club.ann.tap("Turn talk off", await club.ann.tap("Say", await club.ann.tap("Details")))
    assert "turned off" in await club.bo.says("say", text="again")
    assert not any("hello" in text_of(each) for each in club.public())


async def test_forget_me_erases_talk(club):
    await bo_waits(club)
    await club.bo.slash("say", text="my secret recipe")
    await club.bo.confirm("canasta forget-me")
    await club.wait(DAY / 24)
    assert not await club.stores(club.bo)
    assert b"recipe" not in b"".join(path.read_bytes() for path in club.path.parent.glob("canasta.db*"))
    assert "recipe" not in text_of(club.public()[-1]) + text_of(club.ann.panel)


async def test_text_sent_to_the_bot_is_said_only_after_a_tap(club):
    await bo_waits(club)
    await club.bo.member.user.send_dm("good *luck* @Ann, it's 5:30")
    offer = club.bo.panel
    assert (await club.table()).talk == ()
    await club.restart()
    await club.bo.tap("Say at Canasta #1", offer)
    assert [each.text for each in (await club.table()).talk] == ["good *luck* @Ann, it's 5:30"]


async def test_someone_back_after_a_day_is_told_what_was_melded_and_what_a_pile_held(club):
    await bo_waits(club, hands=("4S 4H AS AH AD 5S", "6H 6D 8S", "AS 10C 8H"), pile="9H 9S QD")
    await club.ann.slash("discard", card="4C")
    await club.bo.slash("take", cards="4 4, A A A")
    await club.bo.slash("discard", card="Q")
    assert "Bo took the pile (4 cards: Q 9×2 4), melded 4×3, A×3" in text_of(club.cy.panel)
    assert "not yet played\nBo: 9×2" in await club.cy.details()
    assert "Di (3 cards, gets your discard)" in text_of(club.cy.panel)
    assert "3 aces; 3 fours" in text_of(club.cy.panel)


async def test_no_word_of_talk_reaches_the_channel_or_a_spectator(club):
    panel = await bo_waits(club)
    form = await writing(club.bo, panel)
    assert "no talk about the cards" in str(form.modal)
    club.guild.remove_member(club.bo.member)
    await club.bo.fill_in(form, by_dm=True, text="rude words")
    assert "rude words" in text_of(club.ann.panel)
    await club.ann.slash("discard", card="4C")
    table = club.public()[-1]
    outside = [table, await club.flo.slash("table")]
    outside += [await club.flo.tap(label, table) for label in labels_of(table)]
    await club.moderator().confirm("canasta end")
    assert not any("rude" in text_of(each) for each in (*outside, *club.public()))


async def test_talk_goes_on_for_a_day_after_the_game_and_notifies_nobody(club):
    await club.start_at(position("9S 9H 9C 4C", KINGS, players=3, drawn=True, totals=(4990, 0, 0)))
    await club.ann.slash("out")
    sent = len(club.ann.dms), len(club.bo.dms)
    await club.bo.fill_in(await writing(club.bo, club.bo.panel), by_dm=True, text="well done")
    await club.wait(23 * HOUR)
    assert "Said" in await club.ann.says("say", text="thank you")
    assert "well done" in text_of(club.ann.panel) and "thank you" in text_of(club.bo.panel)
    assert (len(club.ann.dms), len(club.bo.dms)) == sent
    assert not any("well done" in text_of(each) or "Say" in labels_of(each) for each in club.public())
    await club.wait(2 * HOUR)
    form = await writing(club.bo, club.bo.panel)
    assert "ends a day after" in text_of(await club.bo.fill_in(form, by_dm=True, text="late"))


async def test_someone_who_has_left_the_server_cannot_call_for_a_rematch_there(club):
    await club.start_at(position("9S 9H 9C 4C", KINGS, players=3, drawn=True, totals=(4990, 0, 0)))
    await club.ann.slash("out")
    club.guild.remove_member(club.bo.member)
    assert "no longer in that server" in text_of(await club.bo.tap("Rematch"))
    await club.ann.tap("Rematch")
    assert "no longer in that server" in text_of(await club.bo.tap("Rematch"))


async def test_a_nudge_and_a_reminder_never_call_one_just_after_the_other(club):
    await bo_waits(club)
    await club.wait(12 * HOUR + MINUTE)
    reminder = club.ann.panel
    assert "Reminder" in reminder.content
    assert "Nudge" not in labels_of(await club.bo.slash("hand"))
    assert "did not call them again" in await club.bo.forge(club.public()[-1], "c1:1:nudge::")
    await club.wait(23 * HOUR)
    assert club.ann.panel.id == reminder.id
    await club.bo.tap("Nudge", await club.bo.slash("hand"))
    nudge = club.ann.panel
    await club.wait(5 * HOUR)
    assert "nudge" in nudge.content and club.ann.panel.id == nudge.id
    await club.wait(2 * HOUR)
    assert "Reminder" in club.ann.panel.content


async def test_a_live_table_has_no_nudge(club):
    await club.start_at(position("KS 9D 7C 4C", drawn=True, stock=STOCK), pace="live")
    assert "Nudge" not in labels_of(await club.bo.slash("hand"))
    assert "needs no nudge" in await club.bo.forge(club.public()[-1], "c1:1:nudge::")


async def test_someone_who_is_timed_out_posts_no_lobby_from_a_dm(club):
    await club.start_at(position("9S 9H 9C 4C", KINGS, players=3, drawn=True, totals=(4990, 0, 0)))
    await club.ann.slash("out")
    club.env.backend.guilds[club.guild.id].members[club.bo.id].timed_out_until = "2099-01-01T00:00:00+00:00"
    assert "timed out" in text_of(await club.bo.tap("Rematch"))
    assert await club.manager.games.next_id() == 2


async def test_a_way_out_stays_its_askers_own_when_the_computer_answers(club):
    await club.start_at(position("9S 9H 9C 4C", KINGS, drawn=True))
    await club.ann.slash("ask")
    await club.wait(DAY + HOUR)
    told = "".join(map(text_of, club.ann.dms))
    assert "Ann went out" in told and "for Ann" not in told
