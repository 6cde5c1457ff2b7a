"""A rendered message as discord.py's arguments."""

from io import BytesIO
from typing import Any

import discord

from bot.render.message import Button, Chosen, Field, Form, Menu, Message, PersonMenu, RoleMenu, Row, Section
from bot.render.words import shorten
from cogs.mentions import Mentions

_FELT, _GOLD = 0x1F7A4D, 0xF0B232
_BUTTON_LABEL, _OPTION_LABEL, _FORM_LABEL = 80, 100, 45


class _Rows(discord.ui.View):
    """Components as plain data, and stopped from the start.

    A live view would hold state that a restart loses; every tap is routed by its id instead.
    """

    def __init__(self, rows: tuple[Row, ...]) -> None:
        super().__init__(timeout=None)
        self._rows = rows
        self.stop()

    def to_components(self) -> list[dict[str, Any]]:
        return [
            {"type": 1, "components": [_menu(row)] if isinstance(row, Menu) else list(map(_button, row))}
            for row in self._rows
        ]


class _Modal(discord.ui.Modal):
    """Stopped from the start, as `_Rows` is."""

    def __init__(self, form: Form) -> None:
        super().__init__(title=shorten(form.title, _FORM_LABEL), custom_id=form.action.encode())
        self._fields = form.fields
        self.stop()

    def to_components(self) -> list[dict[str, Any]]:
        return list(map(_field, self._fields))


def modal(form: Form) -> discord.ui.Modal:
    return _Modal(form)


def arguments(message: Message, mentions: Mentions | None = None) -> dict[str, Any]:
    """For an edit that keeps the pictures that the message has."""
    if mentions:
        message = mentions.put_in(message)
    return {
        "content": message.content or None,
        "embeds": list(map(_embed, message.sections)),
        "view": _Rows(message.rows),
    }


def uploads(message: Message) -> list[discord.File]:
    files = [discord.File(BytesIO(message.file.data), message.file.name)] if message.file else []
    return files + [
        discord.File(BytesIO(picture.scene.draw()), picture.filename, description=picture.alt)
        for section in message.sections
        if (picture := section.picture)
    ]


def has_uploads(message: Message) -> bool:
    return bool(message.file or _picture_count(message))


def has_pictures_of(message: Message, shown: discord.Message) -> bool:
    """Whether Discord shows as many pictures as the message has.

    It turns `attachment://` into an address if it has the file, and then does not list it as an attachment.
    """
    attached = {f"attachment://{each.filename}" for each in shown.attachments}
    urls = [url for embed in shown.embeds if (url := embed.image.url)]
    return sum(url in attached or not url.startswith("attachment://") for url in urls) == _picture_count(
        message
    )


def choice(label: str, value: str) -> discord.app_commands.Choice[str]:
    return discord.app_commands.Choice(name=shorten(label, _OPTION_LABEL), value=str(value))


def _picture_count(message: Message) -> int:
    return sum(section.picture is not None for section in message.sections)


def _embed(section: Section) -> discord.Embed:
    colour = _GOLD if section.urgent else _FELT
    embed = discord.Embed(title=section.title or None, description=section.text or None, colour=colour)
    return embed.set_image(url=f"attachment://{section.picture.filename}") if section.picture else embed


def _button(button: Button) -> dict[str, Any]:
    return {
        "type": 2,
        "style": discord.ButtonStyle[button.style].value,
        "label": shorten(button.label, _BUTTON_LABEL),
        "custom_id": button.action.encode(),
    }


def _menu(menu: Menu) -> dict[str, Any]:
    common = {"custom_id": menu.action.encode(), "placeholder": menu.placeholder}
    if isinstance(menu, PersonMenu):
        return {"type": 5, **common, "min_values": menu.least, "max_values": menu.most}
    if isinstance(menu, RoleMenu):
        chosen = [{"id": str(menu.chosen), "type": "role"}] if menu.chosen else []
        return {"type": 6, **common, "min_values": 0, "max_values": 1, "default_values": chosen}
    options = [
        {"label": shorten(option.label, _OPTION_LABEL), "value": option.value}
        | ({"default": True} if isinstance(option, Chosen) else {})
        for option in menu.options
    ]
    return {"type": 3, **common, "options": options}


def _field(field: Field) -> dict[str, Any]:
    box = {"type": 4, "style": 1, "custom_id": field.key, "required": False, "max_length": field.most}
    box |= {key: text for key, text in (("value", field.text), ("placeholder", field.example)) if text}
    return {"type": 18, "label": shorten(field.label, _FORM_LABEL), "component": box}
