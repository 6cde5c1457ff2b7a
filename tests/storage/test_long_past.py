"""Looking up tables takes as many of SQLite's steps after a long past as after a short one."""

from dataclasses import replace

import pytest

from bot.engine.errors import Refusal
from bot.manager import history
from bot.manager.table_lookup import Asker, past_table
from bot.render.message import MENU_LENGTH
from bot.render.words import Words
from cogs.commands.base import table_choices
from tests.tabletop import PLACE, started

ANN = Asker(1, PLACE.guild_id, PLACE.channel_id)
ONLOOKER = replace(ANN, user_id=9)


async def add_past(manager, count):
    """Finished games of Ann's in the channel and in its threads."""
    first = await manager.games.next_id()
    await manager.database.write(
        (
            """WITH RECURSIVE n(id) AS (SELECT ?1 UNION ALL SELECT id + 1 FROM n WHERE id + 1 < ?1 + ?2)
               INSERT INTO games (id, revision, status, game, name, guild_id, channel_id, parent_id, format,
                                  snapshot, finished_at)
               SELECT id, 1, 'finished', 'canasta', iif(id % 3, 'Friday', ''), ?3, iif(id % 2, ?4, 1000 + id),
                      iif(id % 2, NULL, ?4), 2, '', id FROM n""",
            (first, count, PLACE.guild_id, PLACE.channel_id),
        ),
        ("INSERT INTO seats SELECT 1, id, 1 FROM games WHERE id >= ?", (first,)),
        ("INSERT INTO events SELECT id, 0, 'dealt', '' FROM games WHERE id >= ?", (first,)),
    )


async def steps(manager, look_up):
    database, ticks = manager.database, []
    await database._reader.set_progress_handler(lambda: ticks.append(1), 10)
    database._direct.set_progress_handler(lambda: ticks.append(1), 10)
    await look_up(manager)
    return 10 * len(ticks)


LOOK_UPS = {
    "history": lambda manager: past_table(manager, ONLOOKER, None),
    "history by name": lambda manager: past_table(manager, ANN, "friday"),
    "history by number": lambda manager: past_table(manager, ANN, "#1"),
    "autocomplete": lambda manager: history.past_tables(manager, ANN, "", MENU_LENGTH),
    "autocomplete with no match": lambda manager: history.past_tables(manager, ANN, "zz", MENU_LENGTH),
    "scores": lambda manager: history.open_deal(manager, 1, ONLOOKER, None),
    "a person's tables": lambda manager: manager.games.of_person(1),
    "a server's tables": lambda manager: manager.games.of_guild(PLACE.guild_id),
    "news": lambda manager: manager.games.finished_in(PLACE.guild_id, PLACE.channel_id, 10, 20),
}


async def test_no_look_up_grows_with_the_past(manager):
    await started(manager)
    await add_past(manager, 600)
    short = {name: await steps(manager, look_up) for name, look_up in LOOK_UPS.items()}
    await add_past(manager, 6000)
    long = {name: await steps(manager, look_up) for name, look_up in LOOK_UPS.items()}
    assert [name for name in LOOK_UPS if long[name] > 1.2 * short[name] + 100] == [], (short, long)


async def test_an_old_game_is_still_found_by_its_number_or_name_and_only_where_it_is_shown(manager):
    old = await started(manager, name="Östra ligan")
    await add_past(manager, 1000)
    for typed in ("1", "#1", "Östra ligan #1", "östra LIGAN"):
        assert await past_table(manager, ONLOOKER, typed) == old
    for typed in ("1", "#1", "öst"):
        assert (await history.past_tables(manager, ONLOOKER, typed, MENU_LENGTH))[0].id == old
    elsewhere = replace(ONLOOKER, channel_id=7)
    assert await history.past_tables(manager, elsewhere, "Östra", MENU_LENGTH) == []
    with pytest.raises(Refusal, match="no-such-table"):
        await history.open_deal(manager, old, elsewhere, None)


async def test_autocomplete_of_tables_says_when_there_are_more(manager):
    async def last_choice():
        choices = table_choices(Words(), await history.past_tables(manager, ANN, "", MENU_LENGTH), "")
        assert len(choices) == MENU_LENGTH
        return choices[-1]

    await add_past(manager, MENU_LENGTH)
    assert (await last_choice()).value == "1"
    await add_past(manager, 1)
    more = await last_choice()
    assert "more" in more.name
    with pytest.raises(Refusal, match="no-such-table"):
        await past_table(manager, ANN, more.value)
