"""A message, cut down to what a channel's permissions and its server let through."""

from collections.abc import Awaitable, Callable
from dataclasses import replace
from enum import Enum, auto
from typing import TypeVar

import discord

from bot.render.message import TEXT_ROOM, Message, lines, paragraphs
from bot.render.words import Words, shorten

Shown = TypeVar("Shown")

_CONTENT_ROOM, _SECTION_ROOM = 2000, 4096
_MISSING_PERMISSIONS, _UPLOADS_LIMITED = 50013, 400001


class Richness(Enum):
    FULL = auto()
    NO_PICTURES = auto()
    PLAIN = auto()


def richness_for(permissions: discord.Permissions) -> Richness:
    if not permissions.embed_links:
        return Richness.PLAIN
    return Richness.FULL if permissions.attach_files else Richness.NO_PICTURES


async def as_richly_as_allowed(show: Callable[[Richness], Awaitable[Shown]], known: Richness | None) -> Shown:
    """Show a channel's message in the form that its permissions allow, or failing that in a plainer one."""
    richness = known or Richness.FULL
    while True:
        try:
            return await show(richness)
        except discord.HTTPException as error:
            if error.code == _UPLOADS_LIMITED and richness is Richness.FULL:
                richness = Richness.NO_PICTURES
            elif error.code == _MISSING_PERMISSIONS and known is None and richness is not Richness.PLAIN:
                richness = Richness.PLAIN
            else:
                raise


async def or_as_text(show: Callable[[Message], Awaitable[Shown]], message: Message, words: Words) -> Shown:
    """Show a message that is already rendered; where uploads are limited, with alt text for its pictures."""
    try:
        return await show(message)
    except discord.HTTPException as error:
        if error.code != _UPLOADS_LIMITED:
            raise
    return await show(_without_uploads(message, words))


def _without_uploads(message: Message, words: Words) -> Message:
    room = TEXT_ROOM - sum(len(each.title) + len(each.text) for each in message.sections)
    sections = []
    # A hand is the last picture, and is the one that must not be cut.
    for section in reversed(message.sections):
        text = section.text
        if section.picture and (most := min(room, _SECTION_ROOM - len(text)) - 1) > 0:
            text = lines(text, shorten(words.quote(section.picture.alt), most))
            room -= len(text) - len(section.text)
        if text or section.title:
            sections.append(replace(section, text=text, picture=None))
    content = lines(message.content, words("reply-no-uploads") if message.file else "")
    return Message(content, tuple(reversed(sections)), message.rows)


def fitted(message: Message, richness: Richness) -> Message:
    """Pictures are left out earlier, by rendering the full text."""
    if richness is not Richness.PLAIN:
        return message
    sections = (lines(each.title and f"**{each.title}**", each.text) for each in message.sections)
    text = paragraphs(message.content, *sections)
    if len(text) > _CONTENT_ROOM:
        text = text[: _CONTENT_ROOM - 1].rsplit("\n", 1)[0] + "…"
    return Message(text, rows=message.rows)
