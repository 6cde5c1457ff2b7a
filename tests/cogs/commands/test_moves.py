import discord

from tests.club import labels_of, text_of
from tests.positions import KINGS, position


async def test_a_draft_shows_its_total_survives_a_restart_and_is_seen_by_nobody_else(club):
    await club.start_at(position("KS KH KC 8D 8S 2C 4S 9C", drawn=True))
    before = text_of(club.public()[-1])
    assert "30 of the 50 points" in await club.ann.says("meld", cards="kings")
    assert "needs 50 points to open" in await club.ann.says("discard", card="4S")
    await club.restart()
    assert "70 of the 50 points" in await club.ann.says("meld", cards="8 8 2")
    assert "30 of the 50 points" in await club.ann.says("undo")
    assert text_of(club.public()[-1]) == before
    assert "Draft" not in await club.cy.says("hand")

    await club.ann.slash("meld", cards="8, 8, 2")
    await club.ann.slash("discard", card="4")
    table = text_of(club.public()[-1])
    assert all(
        part in table
        for part in ("3 kings", "2 eights + two of clubs", "four of spades on top", "Bo’s turn", "Ann melded")
    )


async def test_a_refusal_says_why_in_the_players_terms(club):
    await club.start_at(position("7H JK AD 9C", "KS KH KC", pile="2D 7S"))
    assert await club.ann.says("take") == "The pile is frozen: you need two natural sevens, and hold one."
    assert "not your turn" in await club.bo.says("draw")
    assert "not at any table" in await club.flo.says("draw")


async def test_a_bare_take_works_when_there_is_one_way_and_otherwise_offers_the_ways(club):
    await club.start_at(position("9H 9D 4C 5C", "6S 7S 8S", game="samba", pile="4D 9S"))
    reply = await club.ann.slash("take")
    assert "more than one way" in text_of(reply)
    assert await club.ann.complete("take", "cards") >= ["> #1", "9H 9D > new"]
    assert "took the pile" in text_of(await club.ann.tap("Take", reply))

    second = await club.start_at(position("9H 9D AS AH AC 4C 5C", pile="4D 9S"))
    assert "3 aces" in await club.ann.says("take", table=str(second))


async def test_a_draft_that_goes_out_is_held_and_partner_answers_in_public(club):
    await club.start_at(position("9S 9H 9C 4C", KINGS, drawn=True))
    await club.ann.slash("meld", cards="9 9 9")
    held = await club.ann.slash("discard", card="4C")
    assert [label.split(" (")[0] for label in labels_of(held)[-2:]] == ["Ask partner", "Go out"]
    await club.ann.tap("Ask partner", held)
    assert "May I go out?" in club.public()[-1].content
    assert not any("nines" in text_of(m) or "9×3" in text_of(m) for m in (club.public()[-1], club.cy.panel))

    await club.cy.tap("No")
    assert "Cy answered no" in text_of(club.public()[-1])
    assert "said no" in club.ann.panel.content
    assert "said no" in await club.ann.says("meld", cards="9 9 9")


async def test_ask_finds_the_move_and_a_yes_scores_the_deal_and_deals_again(club):
    await club.start_at(position("9S 9H 9C 4C", KINGS, drawn=True, house={"must-ask": True}))
    assert "must ask" in await club.ann.says("out")
    await club.ann.slash("ask")
    await club.cy.slash("answer", answer="yes")
    score, table = club.public()
    items = (
        "Ann & Cy: 690",
        "Natural canastas 500",
        "Melded cards 100",
        "Going out 100",
        "Cards in hand -10",
    )
    assert all(item in text_of(score) for item in items)
    assert "Deal 2" in text_of(table)
    assert all("Your hand of 11 cards" in text_of(player.panel) for player in club.people[:4])


async def test_under_must_ask_a_held_draft_offers_only_ask(club):
    await club.start_at(position("9S 9H 9C", KINGS, drawn=True, house={"must-ask": True}))
    labels = labels_of(await club.ann.slash("meld", cards="nines"))
    assert "Ask partner" in labels
    assert not any(label.startswith("Go out") for label in labels)


async def test_an_old_button_changes_nothing_and_shows_the_present(club):
    await club.start_at(position("9S 9H 9C", KINGS, drawn=True))
    held = await club.ann.slash("meld", cards="nines")
    await club.ann.slash("undo")
    reply = text_of(await club.ann.tap("Go out", held))
    assert "out of date" in reply
    assert "Your hand of 3 cards" in reply
    assert (await club.table()).scores == ()


async def test_cards_autocomplete_from_the_players_own_hand_at_any_time(club):
    await club.start_at(position("KS KH KC 10H JK 4C", "9S 9H 9C", drawn=True))
    assert await club.bo.complete("discard", "card") == ["5S", "4S"]
    assert await club.ann.complete("discard", "card", "kin") == ["KS", "KH", "KC"]
    assert await club.ann.complete("discard", "card", "t♥") == ["10H"]
    assert (await club.ann.complete("meld", "cards", "kkk"))[0] == "KS KH KC > new"
    assert "KS KH JK" in await club.ann.complete("meld", "cards", "ks kh")
    assert "6H 6D" in await club.cy.complete("meld", "cards")
    assert await club.flo.complete("discard", "card") == []


async def test_the_table_that_is_meant_is_taken_and_only_an_unclear_one_is_asked_for(club):
    deal = position("KS 4C")
    await club.start_at(deal, name="First")
    await club.start_at(deal, name="Second")
    reply = await club.ann.says("draw")
    assert all(part in reply for part in ("First #1", "Second #2", "table"))
    assert await club.ann.complete("draw", "table", "sec") == ["2"]
    await club.ann.slash("draw", table="second")
    await club.ann.slash("discard", card="KS", table="2")
    reply = await club.ann.says("draw", where="dm")
    assert "First #1" in reply
    assert "New this turn: nine" in reply


async def test_moves_work_in_a_thread_of_the_channel(club):
    await club.start_at(position("KS 4C"))
    await club.bot.get_channel(club.channel.id).create_thread(
        name="chat", type=discord.ChannelType.public_thread
    )
    assert "New this turn: nine" in await club.ann.says("draw", where=club.channel.threads[0])
    assert "stock has 3 cards" in await club.flo.says("table", where=club.channel.threads[0])
