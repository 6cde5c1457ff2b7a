"""What Discord holds after each tap is the picture of the draft as it stands."""

from collections import Counter
from random import Random

import pytest

from bot.render.pictures import table_pictures
from bot.render.words import Words
from tests.club import labels_of, text_of
from tests.positions import KINGS, position
from tests.tapping import with_verb

HAND = "KD KD 9S 9H 9D 8H 7H 6H 5C 5D 4S 2C JK"


async def check(club, message):
    table = await club.table()
    sight = await club.manager.sight(1, club.ann.id)
    plan, pictures = table.deals[0].draft.plan(table.deals[0].state.view(0)), table_pictures(Words(), sight)
    scenes = [picture.scene for picture in pictures]
    hand, own = getattr(scenes[-1], "hand", scenes[-1]), scenes[0].sides[-1]
    held = Counter(plan.hand) - Counter(filter(None, [table.deals[0].draft.discard]))
    assert Counter(hand.hand if sight.rules.suits_matter else sum(hand.groups, ())) == held
    assert own.melds == tuple(meld for meld in plan.melds if meld)
    assert [mark.drafted for mark in own.marks] == [meld not in plan.view.melds for meld in own.melds]
    assert own.players[0].cards == held.total()
    assert [await each.read() for each in message.attachments] == [scene.draw() for scene in scenes]


@pytest.mark.parametrize(("game", "taking"), [("canasta", False), ("samba", False), ("canasta", True)])
async def test_after_every_tap_the_picture_shows_the_draft(club, game, taking):
    await club.start_at(position(HAND, "KS KH KC", game=game, drawn=not taking, pile="4D 6D 5H"))
    rng, drafts = Random(1), set()
    if taking:
        await club.ann.tap("Choose cards")
    for _ in range(25):
        panel = club.ann.panel
        await check(club, panel)
        draft = (await club.table()).deals[0].draft
        drafts.add(draft.entries)
        plays = [label for label in with_verb(panel, "offer") if not label.startswith("Take")]
        undo = with_verb(panel, "undo") if draft.entries or draft.picked else []
        await club.ann.tap(
            rng.choice(plays * 4 + with_verb(panel, "rank") + with_verb(panel, "pick") + undo * 2)
        )
    assert len(drafts) > 1


async def test_a_command_redraws_the_dm_and_a_stale_copy_gets_the_present_picture(club):
    await club.start_at(position(HAND, "KS KH KC", drawn=True))
    copy = await club.ann.slash("hand")
    await club.ann.pick("Meld all")
    await club.ann.slash("undo")
    await check(club, club.ann.panel)
    await club.ann.slash("meld", cards="9 9 9")
    await check(club, await club.ann.tap("4", copy))


async def test_a_deals_end_shows_everyone_its_last_moves_final_table_leftovers_and_scores(club):
    await club.start_at(position("9S 9H 9C 4C", KINGS, drawn=True))
    await club.ann.slash("out")
    history = await club.flo.tap("How it ended", await club.flo.slash("canasta history", deal=1))
    for message in (club.public()[0], club.bo.dms[-2], club.cy.dms[-2], history):
        parts = (
            "Ann melded 9×3",
            "Ann went out",
            "7 kings; 3 nines",
            "Di (queen of spades, queen of clubs)",
            "Total 690",
        )
        assert [part for part in parts if part not in text_of(message)] == []
    assert [sum(not each.flags.silent for each in player.dms[-2:]) for player in club.people[:4]] == [1] * 4


async def test_the_channel_has_a_few_silent_highlights_that_the_maker_can_turn_off(club):
    await club.start_at(position("KD 9C 4C 5C", "KS KS KH KH KC KC", pile="4D 5D 6D 7D 8D 9D 10D JD QD KD"))
    await club.ann.slash("take")
    post = club.public()[-1]
    assert ("a pile of **10 cards**" in post.content, post.flags.silent) == (True, True)
    assert "maker" in text_of(await club.bo.tap("No more", post))
    await club.ann.tap("No more", post)
    assert "Post highlights" in labels_of(await club.ann.tap("Details"))
    second = await club.start_at(position("KD 9C 4C 5C", "KS KS KH KH KC KC", drawn=True))
    await club.ann.slash("meld", cards="K; discard 4", table=str(second))
    assert "Ann made a **natural canasta**" in club.public()[-1].content


async def test_every_button_of_the_table_works_for_a_spectator_and_shows_no_hand(club):
    await club.start_at(position("AS 4C", KINGS, pile="5H 6H"))
    (table,) = club.public()
    answers = {label: text_of(await club.flo.tap(label, table)) for label in labels_of(table)}
    assert list(answers) == ["My hand", "Details", "Scores"]
    assert ("no seat" in answers["My hand"], "6♥ 5♥" in answers["Details"]) == (True, True)
    assert not any("Your hand" in text for text in answers.values())
    assert "A♠" in await club.ann.details(table)
