"""A rendered message as discord.py's arguments.

What Discord has no room for is cut here, so that the rest arrives, and the log says so. A screen that expects
to overflow makes its own cut, and tells its reader.
"""

import asyncio
import logging
from concurrent.futures import ThreadPoolExecutor
from io import BytesIO
from typing import Any

import discord
from discord import ui

from bot.render.actions import Action
from bot.render.message import (
    MENU_LENGTH,
    MOST_ROWS,
    ROW_WIDTH,
    Button,
    Entry,
    Field,
    Form,
    Menu,
    Message,
    PersonMenu,
    RoleMenu,
    Row,
    Section,
    length_of,
)
from bot.render.words import shorten
from cogs.mentions import Mentions
from cogs.private_api import Upload

log = logging.getLogger(__name__)

_FELT, _GOLD = 0x1F7A4D, 0xF0B232
_BUTTON_LABEL, _OPTION_LABEL = 80, 100
_PAINTER = ThreadPoolExecutor(1, "pictures")


def modal(form: Form) -> ui.Modal:
    box = ui.Modal(title=form.title, custom_id=form.action.encode())
    for field in form.fields:
        box.add_item(ui.Label(text=field.label, description=field.about or None, component=_field(field)))
    box.stop()  # as a view is
    return box


def _field(field: Field) -> ui.Item[Any]:
    if field.boxes:
        boxes = [
            discord.CheckboxGroupOption(label=each.label, value=each.value, default=each.ticked)
            for each in field.boxes
        ]
        return ui.CheckboxGroup(
            custom_id=field.key, required=False, min_values=0, max_values=len(boxes), options=boxes
        )
    if field.choices:
        options = [
            discord.SelectOption(
                label=shorten(each.label, _OPTION_LABEL), value=each.value, default=each.ticked
            )
            for each in field.choices
        ]
        return ui.Select(custom_id=field.key, options=options)
    return ui.TextInput(
        custom_id=field.key,
        required=field.required,
        max_length=field.most,
        default=field.text or None,
        placeholder=field.example or None,
    )


class _Components(ui.View):
    """Stopped from the start: a live view holds state that a restart loses, so taps are routed by id.

    It only hands over its rows, since an item for each button costs a tenth of a tap's time.
    """

    def __init__(self, rows: tuple[Row, ...]) -> None:
        super().__init__(timeout=None)
        self.stop()
        rows = tuple(filter(None, rows))  # an empty one would take the place of another
        for row in rows[MOST_ROWS:]:
            _note_cut("row", _first_action(row))
        self._written = [
            {"type": discord.ComponentType.action_row.value, "components": _row(row)}
            for row in rows[:MOST_ROWS]
        ]

    def to_components(self) -> list[dict[str, Any]]:
        return self._written


def _row(row: Row) -> list[dict[str, Any]]:
    if not isinstance(row, tuple):
        return [dict(_menu(row).to_component_dict())]
    if len(row) > ROW_WIDTH:
        raise ValueError(f"a row of {type(row[0].action).__name__} is too wide")
    return list(map(_button, row))


def arguments(message: Message, mentions: Mentions | None = None) -> dict[str, Any]:
    """For an edit that keeps the pictures that the message has."""
    if mentions:
        message = mentions.put_in(message)
    return {
        "content": message.content or None,
        "embeds": list(map(_embed, message.sections)),
        "view": _Components(message.rows),
    }


async def uploads(message: Message) -> list[discord.File]:
    """Its file and its pictures, which are drawn off the event loop."""
    files: list[discord.File] = []
    if message.file:
        files.append(Upload(BytesIO(message.file.data), message.file.name))
    if pictures := [section.picture for section in message.sections if section.picture]:
        drawn = await asyncio.wrap_future(_PAINTER.submit(lambda: [each.scene.draw() for each in pictures]))
        files += [
            Upload(BytesIO(data), each.filename, description=each.alt)
            for each, data in zip(pictures, drawn, strict=True)
        ]
    return files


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
        "type": discord.ComponentType.button.value,
        "style": discord.ButtonStyle[button.style].value,
        "label": _fitted(button.label, _BUTTON_LABEL, button.action),
        "custom_id": button.action.encode(),
    }


def _menu(menu: Menu | PersonMenu | RoleMenu) -> ui.Item[ui.View]:
    custom_id = menu.custom_id if isinstance(menu, Menu) else menu.action.encode()
    common: dict[str, Any] = {"custom_id": custom_id, "placeholder": menu.placeholder}
    if isinstance(menu, PersonMenu):
        people = [discord.Object(each, type=discord.User) for each in menu.chosen]
        return ui.UserSelect(**common, min_values=menu.least, max_values=menu.most, default_values=people)
    if isinstance(menu, RoleMenu):
        chosen = [discord.Object(menu.chosen, type=discord.Role)] if menu.chosen else []
        return ui.RoleSelect(**common, min_values=0, default_values=chosen)
    if len(menu.entries) > MENU_LENGTH:
        _note_cut("menu", _first_action(menu))
    return ui.Select(**common, options=list(map(_option, menu.entries[:MENU_LENGTH])))


def _option(entry: Entry) -> discord.SelectOption:
    """A label that is too long runs on into the line under it."""
    label, rest = entry.label, ""
    if length_of(label) > _OPTION_LABEL:
        label = shorten(label, _OPTION_LABEL)[:-1].rsplit(" ", 1)[0]
        rest = _fitted(entry.label[len(label) :].lstrip(), _OPTION_LABEL, entry.action)
    return discord.SelectOption(
        label=label, description=rest or None, value=entry.action.arguments, default=entry.chosen
    )


def _fitted(label: str, most: int, action: Action) -> str:
    if length_of(label) > most:
        _note_cut("label", action)
    return shorten(label, most)


def _first_action(row: Row) -> Action:
    if isinstance(row, tuple):
        return row[0].action
    return row.entries[0].action if isinstance(row, Menu) else row.action


def _note_cut(what: str, action: Action) -> None:
    """Only the type is named, since a label can show a card."""
    log.warning("A %s of %s was cut to fit Discord's limits", what, type(action).__name__)
