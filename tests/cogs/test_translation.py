import re
from unittest.mock import patch

from bot.render.catalogue import translate
from tests.club import labels_of, text_of
from tests.positions import position

SWEDISH = "sv-SE"


def registered(club):
    return list(club.env.backend.commands[None].values())


def children(node):
    return [*node.get("options", ()), *node.get("choices", ())]


def families(siblings):
    """Each list of commands, options or choices that share a parent."""
    yield siblings
    for node in siblings:
        yield from families(children(node))


def spellings(node, field):
    localised = node[f"{field}_localizations"]
    assert set(localised) == {SWEDISH}, node["name"]
    return {node[field], localised[SWEDISH]}


def size(node):
    """Discord counts the longest spelling of each field."""
    fields = [field for field in ("name", "description") if field in node]
    own = sum(max(map(len, spellings(node, field))) for field in fields) + len(str(node.get("value", "")))
    return own + sum(map(size, children(node)))


async def test_every_command_option_and_choice_is_in_swedish_and_within_discords_limits(club):
    commands = list(registered(club))
    assert {"dra", "kasta", "gå-ut"} <= {command["name_localizations"][SWEDISH] for command in commands}
    (on_a_member,) = (command for command in commands if command["type"] == 2)
    assert spellings(on_a_member, "name") == {"Play Canasta", "Spela canasta"}
    commands.remove(on_a_member)
    assert all(size(command) <= 8000 for command in commands)
    for siblings in families(commands):
        names = [name for node in siblings for name in spellings(node, "name")]
        assert len(names) == len(set(names)), names
        for node in siblings:
            if "value" in node:
                assert all(1 <= len(name) <= 100 for name in spellings(node, "name"))
                continue
            for name in spellings(node, "name"):
                assert re.fullmatch(r"[-\w]{1,32}", name)
                assert name == name.lower()
            descriptions = spellings(node, "description")
            assert len(descriptions) == 2, node["name"]
            assert all(1 <= len(text) <= 100 for text in descriptions), descriptions


async def test_a_change_to_the_swedish_alone_registers_the_commands_again(club):
    def reworded(language, message_id):
        return "plocka" if message_id == "command-draw" else translate(language, message_id)

    with patch("cogs.commands.base.translate", reworded):
        await club.restart()
    (draw,) = (command for command in registered(club) if command["name"] == "draw")
    assert draw["name_localizations"] == {SWEDISH: "plocka"}


async def test_each_player_at_a_table_is_answered_in_their_own_language(club):
    ann, bo = club.ann, club.bo
    club.locales[ann.id] = SWEDISH
    await club.start_at(position("AS QH JC 9C", "KS KH KC", pile="2D AH"))
    assert "Din tur vid Canasta" in ann.panel.content
    details = text_of(await ann.tap("Detaljer"))
    assert all(card in details for card in ("E♠", "D♥", "Kn♣"))
    assert "Högen är fryst: du behöver två naturliga ess, men har bara ett" in await ann.says("take")
    assert "It is not your turn" in await bo.says("draw")

    await ann.tap("Dra")
    await ann.slash("discard", card="klöver knekt")
    assert "Det är inte din tur" in await ann.says("draw")
    assert "Your turn at Canasta" in bo.panel.content
    assert "Ann discarded J♣" in text_of(bo.panel)
    assert "Ann discarded J♣" in text_of(club.public()[-1])


async def test_the_table_message_is_in_the_servers_language(club):
    club.locales[club.guild.id] = SWEDISH
    assert "You have a seat" in await club.ann.says("canasta new")
    lobby = club.public()[-1]
    assert "söker 3 spelare till" in lobby.content
    assert labels_of(lobby) == ["Gå med", "Lämna", "Starta med 3 datorer", "Bara en giv"]
    assert "You have a seat" in text_of(await club.bo.tap("Gå med", lobby))

    await club.ann.confirm("canasta start")
    table = club.public()[-1]
    assert "Giv 1 · till 5 000" in text_of(table)
    assert "Your hand" in text_of(await club.bo.tap("Min hand", table))


async def test_swedish_card_names_are_read_and_completed(club):
    ann = club.ann
    club.locales[ann.id] = SWEDISH
    await club.start_at(position("AS AH AC QS QH QD JS JH 2C 4S 9C", drawn=True))
    assert await ann.complete("discard", "card", "kn") == ["JS", "JH"]
    assert await ann.complete("discard", "card", "hjärter d") == ["QH"]
    assert await ann.says("meld", cards="kungar") == "Du har inga kungar på handen."
    await ann.slash("meld", cards="tre ess, damer, Kn Kn 2")
    await ann.slash("discard", card="spader fyra")
    table = text_of(club.public()[-1])
    assert all(part in table for part in ("3 aces", "3 queens", "2 jacks + two", "four of spades on top"))
