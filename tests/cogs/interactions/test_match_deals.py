"""Each deal of a match is seen, chosen and ended by itself."""

import re
from dataclasses import replace

from bot.manager import playing, waiting
from bot.render.pictures.chart import chart_picture
from bot.render.words import Words
from bot.tables.open_deal import OpenDeal
from bot.tables.table import Change
from bot.tables.timing.pace import HOUR
from bot.tables.turn.commands import Command
from tests.club import components_of, labels_of, text_of
from tests.cogs.interactions.test_matches import AT_ONCE, in_seats, loud, plain_turn
from tests.positions import KINGS, position


async def match_of_four(club):
    """The players by seat. Deal 1 waits for the first, and so on."""
    await club.start(**AT_ONCE)
    return await in_seats(club)


async def ready_to_go_out(club, number, seat, rank="9"):
    """In this deal, the seat has drawn and needs only to meld three of this rank."""
    hands, melds = ["8S 7D 6C"] * 4, [[], []]
    hands[seat], melds[seat % 2] = f"{rank}S {rank}H {rank}D 4C", [KINGS]
    state = position("", hands=hands, melds=melds, turn=seat, drawn=True)

    def arrange(table, world):
        deal = OpenDeal(replace(state, rules=table.rules, number=number), moved_at=table.tally.moves)
        return Change(table.with_deal(deal))

    await club.manager.update(1, arrange)
    await club.settle()


async def look_at(player, number):
    overview = await player.tap("Overview", await player.slash("hand"))
    return await player.tap(next(each for each in labels_of(overview) if f"Deal {number}" in each), overview)


def deal_order(text):
    return [int(number) for number in re.findall(r"Deal (\d)", text)]


async def test_each_deals_ending_is_a_silent_dm_that_stays_with_its_own_review(club):
    first, second, third, fourth = players = await match_of_four(club)
    await ready_to_go_out(club, 1, 0)
    await ready_to_go_out(club, 3, 2)
    await third.slash("out")
    await first.slash("out")
    await plain_turn(fourth)
    await plain_turn(second)
    for player in players:
        endings = [each for each in player.dms if "Review" in labels_of(each)]
        assert [deal_order(each.content) for each in endings] == [[3], [1]]
        for ending, winner in zip(endings, (third, first), strict=True):
            assert ending.flags.silent and f"{winner.name} went out" in text_of(ending)
            reviews = [each.custom_id for each in components_of(ending) if each.label == "Review"]
            assert reviews[0].endswith(f":{deal_order(ending.content)[0]}")


async def test_a_question_notifies_although_a_turn_waits_and_the_asker_is_told_of_a_yes(club):
    asker, _, partner, _ = await match_of_four(club)
    await ready_to_go_out(club, 1, 0)
    (call,) = loud(partner)
    await asker.slash("meld", cards="9 9 9")
    await asker.slash("discard", card="4C")
    await asker.slash("ask")
    assert loud(partner)[-1].id != call.id and "May I go out?" in loud(partner)[-1].content
    await look_at(partner, 3)
    await partner.slash("answer", answer="yes")
    assert (await club.table()).scores[0].number == 1
    assert any(f"{partner.name} answered yes" in text_of(each) for each in asker.dms)


async def test_a_plan_details_and_a_standing_answer_are_for_the_deal_shown(club):
    first, *_ = await match_of_four(club)
    panel = await look_at(first, 4)
    card = (await club.table()).deal(4).state.hands[0][0]
    assert "Deal 4" in await first.says("plan", card=str(card))
    assert "Deal 4" in await first.says("canasta standing-answer", answer="no")
    table = await club.table()
    assert [each.number for each in table.deals if each.plans] == [4]
    assert [each.number for each in table.deals if each.answers] == [4]
    await look_at(first, 2)
    assert deal_order(await first.details(panel))[0] == 4


async def test_take_back_is_for_the_deal_shown(club):
    await club.ann.slash("canasta new", where="dm", deals=2, **AT_ONCE)
    for _ in range(4):
        await club.ann.tap("Draw")
        card = (await club.manager.sight(1, club.ann.id)).view.hand[0]
        await club.ann.slash("discard", card=str(card), where="dm")
    for number, other in ((1, 2), (2, 1)):
        before = await club.table()
        reply = await club.ann.tap("Take back", await look_at(club.ann, number))
        if not before.result.assisted:  # the first time, it asks
            await club.ann.tap("Take back", reply)
        table = await club.table()
        assert len(table.deal(number).state.stock) > len(before.deal(number).state.stock)
        assert table.deal(other).state == before.deal(other).state


async def test_the_same_discard_sent_twice_discards_once(club):
    await club.start(2, players=2, deals=4, **AT_ONCE)
    first, _ = await in_seats(club)
    await first.tap("Draw", await look_at(first, 3))
    await first.tap("Draw", await look_at(first, 1))
    before = await club.table()
    card = next(each for each in before.deal(1).state.hands[0] if each in before.deal(3).state.hands[0])
    await first.slash("discard", card=str(card))
    assert "have done nothing" in await first.says("discard", card=str(card))
    table = await club.table()
    assert table.deal(1).state.pile[-1] == card and table.deal(3).state == before.deal(3).state


async def test_a_command_on_a_deal_not_yet_seen_only_shows_it(club):
    first, *_ = await match_of_four(club)
    await look_at(first, 3)
    said = await first.says("draw")
    assert "have done nothing" in said and set(deal_order(said)) == {1}
    assert (await club.table()).tally.moves == 0
    await first.slash("draw")
    assert (await club.table()).tally.moves == 1


async def test_a_remark_on_its_way_to_the_dm_does_not_make_its_deal_unseen(club):
    first, second, *_ = await match_of_four(club)
    await waiting.say(club.manager, 1, first.id, "Good luck", None, None)
    assert "have done nothing" not in await second.says("draw")
    assert (await club.table()).deal(2).moved_at == 1


async def test_a_turn_whose_dm_has_not_been_sent_is_unseen(club):
    first, second, *_ = await match_of_four(club)
    await plain_turn(second)
    drawn = await playing.command(club.manager, 1, first.id, Command("draw"))
    await playing.command(club.manager, 1, first.id, Command("discard", str(drawn.view.hand[0])))
    before = await club.table()
    assert "have done nothing" in await second.says("draw")
    assert (await club.table()).tally.moves == before.tally.moves


async def test_a_spectator_opens_any_deal_from_the_channel(club):
    await match_of_four(club)
    (overview,) = club.public()
    labels = [each for each in labels_of(overview) if deal_order(each)]
    assert deal_order(" ".join(labels)) == [1, 2, 3, 4]
    for label in labels:
        said = text_of(await club.ed.tap(label, overview))
        assert set(deal_order(said)) == set(deal_order(label)) and "Your hand" not in said


async def test_lists_and_the_chart_go_by_the_deals_number_whichever_ends_first(club):
    players = await match_of_four(club)
    for seat in (2, 0):
        await ready_to_go_out(club, seat + 1, seat, rank="9" if seat else "6")
        await players[seat].slash("out")
    assert deal_order(club.public()[-1].embeds[0].description) == [1, 2, 3, 4]
    assert deal_order(await club.ann.says("canasta history")) == [1, 3]
    sight = await club.manager.glance(1)
    third, first = (score.sides[0].points for score in sight.scores)
    assert first != third
    assert f"{first:,}; {first + third:,}." in chart_picture(Words(), sight).alt


async def test_the_waiting_panel_has_at_most_eight_buttons(club):
    first, *_ = await match_of_four(club)
    await club.wait(19 * HOUR)
    labels = labels_of(await look_at(first, 2))
    assert {"Plan", "Say", "Nudge", "Details", "Overview"} <= set(labels) and len(labels) <= 8
