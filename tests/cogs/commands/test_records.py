import io
import json

import discord

from bot import referee
from bot.tables.header import Status
from tests.club import labels_of, text_of
from tests.positions import KINGS, position

LAST_TURN = {"drawn": True, "house": {"deals": 1}}


async def finished_game(club, people=4, game="canasta"):
    """Ann and Cy win."""
    melds = [KINGS] * (2 if game == "samba" else 1)
    table_id = await club.start_at(position("4C", *melds, game=game, **LAST_TURN), people)
    await club.ann.slash("discard", card="4C", table=str(table_id))
    return table_id


async def test_games_lists_the_waiting_tables_first_each_a_tap_from_its_panel(club):
    await club.ann.slash("canasta new", name="Lobby", players=6)
    await club.start_at(position("KS 4C", turn=1), name="Theirs")
    await club.start_at(position("KS 4C"), name="Mine")
    listing = await club.ann.slash("canasta games", where="dm")
    assert labels_of(listing) == ["Mine #3", "Theirs #2", "Lobby #1"]
    assert "Draw" in labels_of(await club.ann.tap("Mine", listing))


async def test_a_table_can_have_its_own_thread_and_be_joined_from_the_channel(club):
    await club.ann.slash("canasta new", name="Den", players=2, thread=True)
    (thread,) = club.channel.threads
    await club.bo.slash("canasta join")
    assert thread.name == "Den"
    assert "turn" in club.public(thread)[-1].content
    assert "text channel" in await club.ann.says("canasta new", thread=True, where=thread)
    denied = {club.guild.default_role: discord.PermissionOverwrite(create_public_threads=False)}
    strict = club.guild.create_text_channel("strict", overwrites=denied)
    assert "Create Public Threads" in await club.ann.says("canasta new", thread=True, where=strict)


async def test_rematch_gathers_the_same_people_at_one_new_table(club):
    await finished_game(club, people=2)
    result = club.public()[-1]
    assert "no seat" in text_of(await club.flo.tap("Rematch", result))
    await club.bo.tap("Rematch", result)
    await club.ann.tap("Rematch")
    old, new = await club.table(1), await club.table(2)
    assert (new.status, set(new.people), new.rules) == (Status.PLAYING, set(old.people), old.rules)
    assert await club.manager.games.next_id() == 3


async def test_history_shows_public_moves_and_never_the_cards_of_a_question(club):
    await club.start_at(position("9S 9H 9C 4C", KINGS, drawn=True))
    await club.ann.slash("ask")
    await club.cy.tap("No")
    history = text_of(await club.flo.tap("Moves", await club.flo.slash("canasta history")))
    assert "Ann asked to go out" in history
    assert "9×3" not in history
    assert "only when the game is over" in await club.ann.says("canasta history", export=True)


async def test_a_finished_game_is_paged_through_and_exported_and_the_referee_scores_it_the_same(club):
    await club.start(people=1, game="samba", deals=2, **{"must-ask": True})
    while (await club.table()).open:
        await club.ann.type_move()
    sheet = (await club.table()).scores
    history = await club.ann.slash("canasta history")
    assert " / ".join(f"{total:,}" for total in sheet[-1].totals) in text_of(history)
    moves = await club.ann.tap("Moves", history)
    while "Earlier" in labels_of(moves):
        moves = await club.ann.tap("Earlier", moves)
    assert "The cut" in text_of(moves)
    history = await club.ann.tap("Scores", moves)

    (file,) = (await club.ann.tap("Export", history)).attachments
    referee.run(io.BytesIO(await file.read()), replies := io.StringIO())
    scores = [json.loads(line)["score"] for line in replies.getvalue().splitlines()]
    assert scores == [[side.points for side in score.sides] for score in sheet]


async def test_results_are_kept_for_each_game_apart_and_only_full_tables_of_people_are_rated(club):
    await finished_game(club, people=2, game="samba")
    await finished_game(club)
    stats = await club.bo.says("canasta stats", player=club.ann.member)
    assert stats.count("Won 1 of 1") == 2
    assert (stats.count("from one rated game"), stats.count("No rating yet")) == (1, 1)
    board = await club.flo.says("canasta leaderboard")
    assert max(board.index("Ann"), board.index("Cy")) < min(board.index("Bo"), board.index("Di"))
    assert "Samba" not in board
    assert "No rated game" in await club.flo.says("canasta leaderboard", game="samba")
    assert await club.manager.results.of_person(club.guild.id + 1, club.ann.id) == []


async def test_a_stand_in_or_a_leaver_changes_no_rating_and_forgetting_erases_it(club):
    await club.start_at(position("4C", KINGS, **LAST_TURN))
    await club.bo.tap("Leave the game", await club.bo.slash("canasta leave"))
    await club.ann.slash("canasta away")

    async def ratings():
        found = [await club.manager.results.of_person(club.guild.id, each.id) for each in club.people[:4]]
        return [standings[0].rating if standings else None for standings in found]

    ann, bo, cy, di = await ratings()
    assert ann == cy > bo == di
    await club.bo.tap("Erase", await club.bo.slash("canasta forget-me"))
    assert await ratings() == [ann, None, cy, di]
    assert club.bo.id not in (await club.table()).mentioned


async def test_the_leaderboard_has_pages_and_the_readers_own_place(club):
    people = [*club.people, *(club.add(f"P{n}") for n in range(14))]
    rows = [(club.guild.id, each.id, each.name, 40 - n) for n, each in enumerate(people)]
    sql = "INSERT INTO standings VALUES (?, 'samba', ?, ?, 1, 1, 0, 1, ?, 1)"
    await club.manager.database.write(*((sql, row) for row in rows))
    first = await people[-1].slash("canasta leaderboard")
    assert "Your place is 20 of 20" in text_of(first) and "P13" not in text_of(first)
    second = text_of(await people[-1].tap("Next", first))
    assert "P13" in second and "Ann" not in second
