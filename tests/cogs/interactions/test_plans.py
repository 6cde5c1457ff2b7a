"""A plan for the next turn: it plays all of it, or stops and says why."""

import pytest

from bot.tables.concerns.planned import Planned
from bot.tables.timing.pace import DAY, HOUR
from tests.club import labels_of, text_of
from tests.cogs.interactions.test_waiting import BO, STOCK, bo_waits
from tests.positions import KINGS
from tests.tabletop import awaited


async def test_a_plan_plays_the_whole_turn_as_its_owners_and_tells_them_silently(club):
    panel = await club.bo.tap("5", await club.bo.tap("Plan", await bo_waits(club)))
    assert "discard 5♠" in text_of(panel)
    assert "plan" not in (await club.ann.says("hand") + await club.ann.says("table")).lower()
    await club.restart()
    await club.ann.slash("discard", card="4C")
    table = await club.table()
    assert (awaited(table), table.deals[0].state.pile[-1], table.tally.attendance[1].own) == (
        club.cy.id,
        "5S",
        1,
    )
    assert "Your plan drew J♥ and discarded 5♠" in text_of(club.bo.panel) and club.bo.panel.flags.silent
    assert "Plan" in labels_of(club.bo.panel) and "J♥" not in text_of(club.cy.panel)
    assert "Bo discarded 5♠" in text_of(club.cy.panel)


OTHERS = ("6H 6D 8S", "AS 10C 8H")
JOKER_FOR_A_PAIR = {"hands": ("5S 5H 9C 7D", *OTHERS), "stock": "JK " + STOCK}


@pytest.mark.parametrize(
    ("why", "keys"),
    [
        ("you could take the pile", {"hands": ("4S 4H AS AH AD 5S", *OTHERS)}),
        ("another of that rank", {"stock": "5C " + STOCK}),
        ("finish a canasta", {"melds": [[], ["JS JS JD JD JC JC"]]}),
        ("that card could now be melded", JOKER_FOR_A_PAIR),
        ("that card could now be melded", JOKER_FOR_A_PAIR | {"melds": [[], ["QD QD QC"]]}),
        ("you could now go out", {"hands": ("JS JD 5S", *OTHERS), "melds": [[], [KINGS]]}),
    ],
)
async def test_a_plan_that_stops_leaves_the_stock_alone_and_says_why(club, why, keys):
    await bo_waits(club, **keys)
    await club.bo.slash("plan", card="5")
    stock = (await club.table()).deals[0].state.stock
    await club.ann.slash("discard", card="4C")
    table = await club.table()
    assert (awaited(table), table.deals[0].state.stock, table.deals[0].plans) == (club.bo.id, stock, {})
    assert why in text_of(club.bo.panel) and not club.bo.panel.flags.silent
    assert "plan" not in (text_of(club.public()[-1]) + await club.cy.says("canasta history", deal=1)).lower()


async def test_a_plan_stops_once_the_next_player_could_take_its_card(club):
    await bo_waits(club, own="5H 5D 5C 4C 9D", melds=[["AH AD AC"], []])
    assert "⚠️" not in await club.bo.says("plan", card="5")
    await club.ann.slash("meld", cards="5 5 5")
    await club.ann.slash("discard", card="4C")
    assert "the next player could now take the pile" in text_of(club.bo.panel)


async def test_a_card_that_partner_has_made_meldable_since_is_still_thrown(club):
    await bo_waits(club, hands=(BO, "6H 6D 8S", "5H 5D 5C QD 4D AS"), melds=[[], ["QD QC QC QH"]], turn=3)
    await club.bo.slash("plan", card="5")
    await club.di.slash("meld", cards="5 5 5")
    await club.di.slash("discard", card="4D")
    await club.ann.slash("draw")
    await club.ann.slash("discard", card="4C")
    assert "and discarded 5♠" in text_of(club.bo.panel)


@pytest.mark.parametrize(
    ("warning", "melds"),
    [
        ("", [[KINGS], []]),
        ("", [[], [KINGS]]),
        ("you could meld that card", [[], ["5H 5D 5C"]]),
        ("the next player could take the pile", [["5H 5D 5C"], []]),
    ],
)
async def test_what_was_already_so_is_warned_of_and_stops_nothing(club, warning, melds):
    await bo_waits(club, melds=melds)
    said = await club.bo.says("plan", card="5")
    assert warning in said and ("⚠️" in said) == bool(warning)
    await club.ann.slash("discard", card="4C")
    assert "Your plan drew J♥ and discarded 5♠" in text_of(club.bo.panel)


async def test_a_plan_that_could_never_play_is_refused_and_one_overtaken_by_the_stock_stops(club):
    await bo_waits(club, stock="JH 4H 5D 6S 8C 10D 4H 5D 6S")
    await club.di.slash("plan", card="10")
    await club.ann.slash("discard", card="4C")
    await club.bo.slash("draw")
    assert "within two rounds" in await club.ann.says("plan", card="K")
    assert "Plan" not in labels_of(await club.ann.slash("hand"))
    await club.bo.slash("discard", card="9")
    await club.cy.slash("draw")
    await club.cy.slash("discard", card="4")
    assert "the stock was nearly out" in text_of(club.di.panel)


async def test_a_plan_plays_after_a_turn_that_timed_out(club):
    await bo_waits(club, pace="daily")
    await club.bo.slash("plan", card="5")
    await club.wait(DAY + HOUR)
    assert "Your plan drew J♥ and discarded 5♠" in text_of(club.bo.panel)
    assert awaited(await club.table()) == club.cy.id


async def test_a_plan_is_reported_when_its_deal_ends_first(club):
    await bo_waits(club, own="9S 9H 9C 4C", melds=[[KINGS], []])
    await club.bo.slash("plan", card="5")
    await club.ann.slash("out")
    assert "the deal ended first" in "".join(map(text_of, club.bo.dms))


async def test_a_plan_is_chosen_in_sight_of_the_table(club):
    question = await club.bo.tap("Plan", await bo_waits(club, melds=[[KINGS], []]))
    assert "7 kings" in text_of(question) and "2 queens" in text_of(question)


async def test_a_plan_can_be_changed_and_withdrawn_and_a_discard_out_of_turn_only_offers_one(club):
    await bo_waits(club)
    offer = await club.bo.slash("discard", card="nine")
    assert "nothing was discarded" in text_of(offer) and (await club.table()).deals[0].plans == {}
    await club.bo.tap("Plan: draw", offer)
    assert "discard 9♣" in text_of(club.bo.panel)
    await club.bo.slash("plan", card="7")
    assert (await club.table()).deals[0].plans == {1: Planned("7D")}
    await club.bo.tap("Withdraw", await club.bo.slash("plan"))
    assert (await club.table()).deals[0].plans == {}
    assert "your turn now" in await club.ann.says("plan", card="K")
    assert "king" in await club.bo.says("plan", card="K")


async def test_a_plan_goes_when_its_seat_is_lent_or_handed_over(club):
    await bo_waits(club)
    await club.bo.slash("plan", card="5")
    await club.bo.slash("canasta replace", person=club.ed.member)
    await club.ed.tap("Take the seat", club.public()[-1])
    await club.cy.slash("plan", card="8")
    await club.cy.slash("canasta away")
    assert (await club.table()).deals[0].plans == {}
