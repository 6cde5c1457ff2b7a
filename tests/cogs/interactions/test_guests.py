"""From "shall we play?" to the first turn: guests, sides, stakes and a first hand."""

import pytest

from bot.engine.rules.variants import GAMES, VARIANTS
from bot.render.home.choices import TableChoices
from bot.tables.timing.pace import DAY, HOUR, usual_length
from tests.club import components_of, labels_of, text_of
from tests.positions import KINGS, position


async def the_form(player):
    return await player.tap("New table", await player.slash("canasta help"))


async def pick_people(player, message, placeholder, *people):
    menu = next(each for each in components_of(message) if placeholder in getattr(each, "placeholder", ""))
    picked = await player.member.select(message, [each.member for each in people], custom_id=menu.custom_id)
    return await player._reply(picked)


async def invite(club, *people, partner=None):
    step = await club.ann.tap("Invite friends", await the_form(club.ann))
    step = await pick_people(club.ann, step, "Who plays", *people)
    step = await pick_people(club.ann, step, "Your partner", partner) if partner else step
    await club.ann.tap("Create", step)


def call_to(club, player):
    (call,) = (each for each in club.public() if each.content.startswith(f"<@{player.id}>"))
    return call


def lobby(club):
    return next(each for each in club.public() if each.embeds)


async def test_three_friends_are_invited_in_three_taps_and_each_accepts_in_one(club):
    await invite(club, club.bo, club.cy, club.di, partner=club.di)
    assert club.ann.taps == 3 and not any(each.dms for each in club.people[1:])
    assert "as their partner" in call_to(club, club.di).content
    await club.restart()
    await club.wait(3 * DAY)
    assert "held for others" in text_of(await club.ed.tap("Join", lobby(club)))
    for guest in (club.bo, club.cy, club.di):
        await guest.tap("Take the seat", call_to(club, guest))
    table = await club.table()
    assert table.rules.partner_of(table.seat_of(club.ann.id)) == table.seat_of(club.di.id)
    assert (table.setup.rated, table.setup.hints_on, len(club.public())) == (False, True, 1)
    first_hand = text_of(club.di.panel)
    assert "Your partner is Ann" in first_hand and "4 separate hands" in first_hand
    assert "Melds" in text_of(await club.di.tap("Rules")) and "Learn" in labels_of(club.di.panel)
    await club.di.type_move()
    await club.di.type_move()
    assert "Welcome" not in text_of(club.di.panel)
    await club.start()
    assert "Welcome" not in text_of(club.di.panel)


async def test_a_rated_table_is_a_tap_away_and_the_command_keeps_its_defaults(club):
    await club.ann.tap("Create", await club.ann.tap("Friendly", await the_form(club.ann)))
    for player in club.people[1:4]:
        await player.slash("canasta join")
    await club.start()
    assert [(await club.table(each)).setup.rated for each in (1, 2)] == [True, True]


async def test_the_form_opens_on_a_member_and_keeps_them_through_its_other_steps(club):
    form = await club.ann._reply(
        await club.ann.member.context_menu(club.channel, "Play Canasta", club.bo.member)
    )
    form = await club.ann.tap("House rules", await club.ann.pick("Samba", form))
    await club.ann.tap("Create", await club.ann.tap("Back", form))
    assert (await club.table()).lobby.held_for == (club.bo.id,) and (await club.table()).open_seats == 2


async def test_more_guests_make_a_larger_table(club):
    await invite(club, *club.people[:5])
    assert ((await club.table()).rules.players, len((await club.table()).lobby.holds)) == (6, 4)


async def test_a_declined_seat_waits_for_the_maker_who_asks_another_opens_it_or_seats_a_computer(club):
    await invite(club, club.bo, club.cy, club.di)
    for guest in (club.bo, club.cy, club.di):
        await guest.tap("No, thanks", call_to(club, guest))
    assert "said no" in club.ann.panel.content and not club.ann.panel.flags.silent
    assert "held for others" in text_of(await club.flo.tap("Join", lobby(club)))
    assert "Only the table's maker" in text_of(await club.flo.tap("Open the seat", lobby(club)))
    await pick_people(club.ann, lobby(club), "Ask someone else", club.ed)
    await club.ed.tap("Take the seat", call_to(club, club.ed))
    await club.ann.tap("Open the seat")
    assert "settled already" in await club.ann.forge(lobby(club), "c1:1:decide-seat::2")
    await club.flo.tap("Join", lobby(club))
    await club.ann.pick("Computer: Hard")
    table = await club.table()
    assert (table.status, len(table.people), table.setup.level) == ("playing", 3, "hard")


async def test_the_maker_hears_once_of_silence_and_again_when_the_lobby_closes(club):
    await invite(club, club.bo, club.cy)
    await club.wait(DAY + HOUR)
    told = club.ann.panel
    assert "has answered in a day" in told.content and "Open the seat" in labels_of(told)
    await club.wait(5 * DAY)
    assert club.ann.panel.id == told.id and len((await club.table()).lobby.holds) == 2
    await club.wait(2 * DAY)
    assert "never began" in club.ann.panel.content


async def test_a_guest_can_be_forgotten(club):
    await invite(club, club.bo, partner=club.bo)
    await club.bo.confirm("canasta forget-me")
    await club.wait(HOUR)
    assert not await club.stores(club.bo)


@pytest.mark.parametrize("answer", ["Together", "Against each other"])
async def test_two_people_are_asked_whether_they_play_together(club, answer):
    for table_id in range(1, 6):
        await club.ann.slash("canasta new")
        await club.bo.slash("canasta join")
        question = await club.ann.slash("canasta start")
        assert labels_of(question)[0] == "Together"
        await club.ann.tap(answer, question)
        table = await club.table(table_id)
        sides = {table.rules.side_of(table.seat_of(each)) for each in table.people}
        assert len(sides) == (1 if answer == "Together" else 2)


async def test_a_rematch_keeps_its_seats_and_its_proposer_is_told_of_silence(club):
    await club.start_at(position("9S 9H 9C 4C", KINGS, drawn=True, totals=(4990, 0)), people=3)
    await club.ann.slash("out")
    await club.ann.tap("Rematch")
    await club.wait(2 * DAY)
    assert "has answered" in club.ann.panel.content
    assert "held for others" in await club.flo.says("canasta join")
    for player in (club.bo, club.cy):
        await player.tap("Rematch")
    assert (await club.table(2)).status == "playing"


async def test_one_deal_and_back_keeps_the_match(club):
    await club.ann.slash("canasta new", deals=3, **{"at-once": True})
    rules = (await club.table()).rules
    await club.ann.tap("One deal only", lobby(club))
    await club.ann.tap("Full game", lobby(club))
    assert (await club.table()).rules == rules


@pytest.mark.parametrize("pace", ["relaxed", "daily", "live"])
def test_the_suggested_length_takes_two_weeks_at_most(pace):
    for game in GAMES:
        for size in VARIANTS[game].tables:
            rules = TableChoices(pace=pace, at_once=None).at(game, size.players).rules
            assert usual_length(rules, pace) <= 14 * DAY, (game, size.players)


async def test_whoever_leaves_or_closes_a_table_of_guests_the_others_are_told(club):
    await invite(club, club.bo, club.cy, club.di, partner=club.di)
    for guest in (club.bo, club.cy):
        await guest.tap("Take the seat", call_to(club, guest))
    await club.ann.slash("canasta leave")
    assert "yours to start" in club.bo.panel.content and "partner" not in call_to(club, club.di).content
    assert "held for others" in await club.ed.says("canasta join")
    await club.bo.confirm("canasta end")
    assert "closed" in text_of(club.cy.panel)
