"""A message, cut down to what a channel's permissions let through."""

from enum import Enum, auto

import discord

from bot.render.message import Message, lines, paragraphs

_CONTENT_ROOM = 2000


class Form(Enum):
    FULL = auto()
    NO_PICTURES = auto()
    PLAIN = auto()


def form_for(permissions: discord.Permissions) -> Form:
    if not permissions.embed_links:
        return Form.PLAIN
    return Form.FULL if permissions.attach_files else Form.NO_PICTURES


def fitted(message: Message, form: Form) -> Message:
    """Pictures are left out earlier, by rendering the full text."""
    if form is not Form.PLAIN:
        return message
    sections = (lines(each.title and f"**{each.title}**", each.text) for each in message.sections)
    text = paragraphs(message.content, *sections)
    if len(text) > _CONTENT_ROOM:
        text = text[: _CONTENT_ROOM - 1].rsplit("\n", 1)[0] + "…"
    return Message(text, rows=message.rows)
