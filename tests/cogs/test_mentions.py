import re

import pytest

from bot.render.message import Message, Section
from bot.render.words import escape
from cogs.mentions import Mentions
from cogs.sending.sender import Sender
from tests.club import text_of
from tests.cogs.test_translation import SWEDISH, registered

HAND = Mentions([{"name": "hand"}], {"hand": 10**18})


def mention(club, name):
    (id_,) = (each["id"] for each in registered(club) if each["name"] == name.split()[0])
    return f"</{name}:{id_}>"


def asked(club, method):
    return sum(each.method == method and each.path.endswith("/commands") for each in club.env.http_requests)


async def test_every_command_that_help_names_is_a_mention_in_both_languages(club):
    club.locales[club.bo.id] = SWEDISH
    for player, label in ((club.ann, "Commands"), (club.bo, "Kommandon")):
        text = text_of(await player.tap(label, await player.slash("canasta help")))
        assert mention(club, "canasta new") in text
        assert mention(club, "draw") in text
        assert not re.search(r"(?<!<)/\w", text)


async def test_the_ids_outlast_a_restart_and_are_fetched_once_for_a_database_without_them(club):
    await club.restart()
    assert mention(club, "canasta new") in await club.ann.says("hand")
    assert asked(club, "GET") == 0

    await club.manager.database.write(("DELETE FROM facts WHERE key = 'command-ids'", ()))
    club.env.inject_error("GET", "/applications/*/commands", status=403, code=0, times=1)
    await club.restart()
    assert "with /canasta new," in await club.ann.says("hand")
    await club.restart()
    await club.restart()
    assert mention(club, "canasta new") in await club.ann.says("hand")
    assert (asked(club, "PUT"), asked(club, "GET")) == (1, 2)


async def test_a_post_with_a_mention_is_not_taken_for_an_outdated_one(club):
    message = Message("`/hand`", (Section("`/bord`"),))
    await Sender(club.bot).send(club.channel.id, message, purpose="once", silent=True)
    assert text_of(club.public()[-1]).split() == [mention(club, "hand"), mention(club, "table")]
    assert not any(each.method == "PATCH" for each in club.env.http_requests)


@pytest.mark.parametrize("name", ["`/hand`", "\\`/hand`", "`/hand", "/hand", "</hand:1>", "`", "\\"])
def test_a_name_never_becomes_a_mention_nor_spoils_one(name):
    shown = HAND.put_in(Message(f"`K`{escape(name)}`Q` {escape(name)}`/hand`")).content
    assert shown == f"`K`{escape(name)}`Q` {escape(name)}</hand:{10**18}>"


@pytest.mark.parametrize(
    "message",
    [
        Message("`/hand`".ljust(1990, ".")),
        Message("`/hand`" + "🂡" * 990),
        Message(sections=(Section("`/hand`".ljust(4090, ".")),)),
        Message(sections=(Section("`/hand`".ljust(2995, ".")),) * 2),
    ],
)
def test_a_text_with_no_room_for_mentions_stays_plain(message):
    assert HAND.put_in(message) == message
