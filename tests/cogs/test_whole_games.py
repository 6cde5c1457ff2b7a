import re

import pytest

from bot.engine.moves import Answer, Take
from bot.tables.header import Status
from tests.club import moves_of, text_of


@pytest.mark.parametrize("game", ["canasta", "samba"])
async def test_a_deal_is_played_by_commands_through_a_restart_and_a_closed_dm(club, game):
    club.bo.close_dms()
    await club.start(game=game, deals=1)
    moves, mentioned = [], False
    while (await club.table()).open:
        player = await club.actor()
        if player is club.bo:
            call = next(each for each in reversed(club.public()) if each.content.startswith("<@"))
            assert call.content.startswith(f"<@{club.bo.id}>")
            if not mentioned:
                mentioned = "Your hand" in text_of(await club.bo.tap("My hand", call))
        else:
            assert re.match("Your turn|.* asks", player.panel.content)
        moves.append(await player.type_move(where="dm" if player is club.cy else None))
        if len(moves) == 9:
            await club.restart()

    assert mentioned
    assert {Take, Answer} <= set(map(type, moves))
    table = await club.table()
    assert table.status is Status.FINISHED
    *highlights, last = club.public()
    assert all(each.flags.silent for each in highlights)
    assert 1 <= len(highlights) <= 3
    totals = table.scores[0].totals
    assert "Game over" in last.content
    assert all(
        table.seats[seat].name in last.content for seat in table.rules.seats_of(totals.index(max(totals)))
    )
    assert all(f"{total:,}" in text_of(last) for total in totals)
    assert "Game over" in club.ann.panel.content
    assert not any(moves_of(message) for player in club.people for message in player.dms[:-1])


async def test_a_game_in_the_dm_runs_deal_after_deal_against_computer_players(club):
    await club.ann.slash("canasta new", where="dm", deals=2)
    shown = []
    while (await club.table()).open:
        await club.ann.type_move(where="dm")
        shown.append(text_of(club.ann.panel))
    assert len((await club.table()).scores) == 2
    first = next(text for text in shown if "Deal 1 is over" in text)
    assert " · total" not in first
    assert " · total" in text_of(club.ann.panel)
    assert "Game over" in club.ann.panel.content
    assert club.public() == []
