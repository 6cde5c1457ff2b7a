import re

import pytest

from bot.tables.header import Status
from tests.club import labels_of, moves_of, text_of
from tests.positions import KINGS, position
from tests.tabletop import actor_of
from tests.tapping import tap_turn


@pytest.mark.parametrize("game", ["canasta", "samba"])
async def test_a_whole_deal_is_played_by_taps_alone_with_one_notification_a_turn(club, game):
    await club.start(game=game, deals=1)
    plain = melding = 0
    while (await club.table()).open:
        player = await club.actor()
        panel, before = player.panel, {each: len(each.dms) for each in club.people}
        assert not panel.flags.silent
        assert not re.search("[♠♥♦♣]", panel.content)
        taps, plays = await tap_turn(player)
        assert taps <= 3 + 2 * plays
        plain, melding = plain + (taps == 3), melding + bool(plays)
        assert moves_of(next(message for message in player.dms if message.id == panel.id)) == []
        if (await club.table()).open:
            called = [each for each in club.people if len(each.dms) > before[each]]
            assert called == [await club.actor()]
    assert plain >= 2
    assert melding > 5
    assert (await club.table()).status is Status.FINISHED
    assert club.public()[-1].embeds[-1].image.url


async def test_a_plain_turn_is_draw_a_rank_and_discard_and_only_moves_upload_pictures(club):
    await club.start_at(position("KS KH KC 8D 4S"))
    assert labels_of(club.ann.panel) == ["Draw", "Details", "Say"]
    await club.ann.tap("Draw")
    assert labels_of(club.ann.panel) == ["K×3", "9", "8", "4", "Details"]
    pictures = [(each.id, each.description) for each in club.ann.panel.attachments]
    assert len(pictures) == 1
    assert all(alt for _, alt in pictures)
    await club.ann.tap("K×3")
    assert [(each.id, each.description) for each in club.ann.panel.attachments] == pictures
    await club.ann.tap("Discard K")
    assert club.ann.taps == 3
    assert "Ann discarded K♠" in text_of(club.bo.panel)


async def test_samba_asks_for_the_suit_only_where_there_is_a_choice_and_still_takes_three_taps(club):
    await club.start_at(position("KS KH 8D 8D 4S", game="samba"))
    await club.ann.tap("Draw")
    assert "Discard 8♦" in labels_of(await club.ann.tap("8×2"))
    await club.ann.tap("Undo")
    assert {"K♠", "K♥", "Discard K♠"} <= set(labels_of(await club.ann.tap("K×2")))
    await club.ann.tap("Discard")
    assert (await club.table()).deals[0].state.pile[-1] == "KS"


async def test_take_names_what_it_lays_down_and_the_pile_can_be_looked_through(club):
    await club.start_at(position("9H 9D AS AH AC 4C 5C", pile="4D 2S 9S"))
    assert "9♠ 2♠ 4♦" in text_of(await club.ann.tap("See pile"))
    assert "3 aces" in text_of(await club.ann.tap("Take with 9×2, A×3"))


async def test_a_suggested_meld_adds_one_tap(club):
    await club.start_at(position("KS KH KC 8D 8S 2C 4S 6C"))
    await club.ann.tap("Draw")
    await club.ann.pick("Open")
    await club.ann.tap("4")
    await club.ann.tap("Discard 4")
    assert (club.ann.taps, bool((await club.table()).deals[0].state.melds[0])) == (4, True)


@pytest.mark.parametrize(
    ("deal", "rank", "warning"),
    [
        (position("KD 4S 6C", "KS KH KC", drawn=True), "K", "You could meld K♦"),
        (position("KD 4S 6C", drawn=True, melds=[[], ["KS KH KC"]]), "K", "Bo can take the pile"),
        (position("KD 4S 6C", drawn=True, melds=[[], ["KS KH KC"]], pile="2S 5H"), "K", None),
        (position("KD 4S 6C", "KS KH KC", drawn=True), "4", None),
    ],
)
async def test_a_risky_discard_is_warned_of_and_costs_no_extra_tap(club, deal, rank, warning):
    await club.start_at(deal)
    shown = await club.ann.tap(rank)
    assert (warning in text_of(shown)) if warning else ("⚠" not in text_of(shown))
    assert labels_of(shown).count(f"Discard {rank} anyway") == bool(warning)
    await club.ann.tap("Discard")
    assert actor_of(await club.table()) == 1


async def test_a_draft_that_goes_out_shows_ask_and_go_out_in_place_of_meld_and_discard(club):
    await club.start_at(position("9S 9H 9C 4C", KINGS, drawn=True))
    await club.ann.tap("9×3")
    assert labels_of(await club.ann.tap("Meld 9×3")) == ["Undo", "Details", "Ask partner", "Go out (≈+677)"]
    await club.ann.tap("Go out")
    assert "Ann went out" in text_of(club.public()[0])


async def test_taps_and_commands_share_one_draft_and_my_hand_is_the_same_panel(club):
    await club.start_at(position("KS KH KC 8D 8S 2C 4S 9C", drawn=True))
    await club.ann.slash("meld", cards="K K K")
    assert "30 of the 50" in text_of(club.ann.panel)
    private = await club.ann.tap("My hand", club.public()[0])
    assert (text_of(private), labels_of(private)) == (text_of(club.ann.panel), labels_of(club.ann.panel))
    for label in ("8×2", "8 (1 of 2)", "2", "Meld 8×2 + 2"):
        private = await club.ann.tap(label, private)
    await club.ann.slash("discard", card="4")
    assert len((await club.table()).deals[0].state.melds[0]) == 2
    assert moves_of(club.ann.panel) == []


async def test_text_only_has_no_picture_and_no_sign_and_says_cards_in_words(club):
    assert "in words" in await club.ann.says("canasta settings", **{"text-only": True})
    await club.start_at(position("KS KH KH 4S", "6S 7S 8S", game="samba", drawn=True))
    panel = club.ann.panel
    assert panel.attachments == []
    assert all(part in text_of(panel) for part in ("king of hearts (2)", "six of spades to eight of spades"))
    assert not re.search("[♠♥♦♣×]", text_of(panel) + "".join(labels_of(panel)))
    assert "3 kings" in labels_of(panel)


async def test_only_a_manager_sets_the_servers_language(club):
    assert "Manage Server" in await club.ann.says("canasta settings", **{"server-language": "en"})
