"""Commands that a text names, as mentions: tappable, and shown in the reader's own language."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

import discord

from bot.render.message import Message, length_of

_SUBCOMMAND = discord.AppCommandOptionType.subcommand.value
_MOST_CONTENT, _MOST_SECTION, _MOST_IN_SECTIONS = 2000, 4096, 6000
# An escaped character is passed over, so the backticks in a name open no span.
_SPAN = re.compile(r"\\.|`[^`]*`")


class Mentions:
    def __init__(
        self, commands: Sequence[Mapping[str, Any]] = (), ids: Mapping[str, int] | None = None
    ) -> None:
        """`commands` is what Discord is given at a sync, and `ids` what it calls them."""
        self._by_span = {
            f"`/{spelling}`": f"</{name}:{ids[command['name']]}>"
            for command in commands
            if ids and command["name"] in ids
            for spelling, name in _spellings(command)
        }

    def put_in(self, message: Message) -> Message:
        """A mention is longer than a name, so a text with no room for them is left as it is."""
        if "`/" in message.content and length_of(content := self._in(message.content)) <= _MOST_CONTENT:
            message = replace(message, content=content)
        if any("`/" in each.text for each in message.sections):
            sections = tuple(replace(each, text=self._in(each.text)) for each in message.sections)
            longest = max(length_of(each.text) for each in sections)
            in_all = sum(length_of(each.title + each.text) for each in sections)
            if longest <= _MOST_SECTION and in_all <= _MOST_IN_SECTIONS:
                message = replace(message, sections=sections)
        return message

    def _in(self, text: str) -> str:
        return _SPAN.sub(lambda span: self._by_span.get(span[0], span[0]), text)


_NONE = Mentions()


def mentions_of(client: discord.Client) -> Mentions:
    return getattr(client, "mentions", _NONE)


def _spellings(command: Mapping[str, Any]) -> Iterator[tuple[str, str]]:
    """How each language writes it, with the name that a mention takes."""
    subcommands = [each for each in command.get("options", ()) if each["type"] == _SUBCOMMAND]
    for path in [[command, each] for each in subcommands] or [[command]]:
        name = " ".join(part["name"] for part in path)
        yield name, name
        for locale in path[-1].get("name_localizations", ()):
            spelt = (part.get("name_localizations", {}).get(locale, part["name"]) for part in path)
            yield " ".join(spelt), name
