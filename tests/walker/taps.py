"""Everything that can be done on a screen: who might tap what, and what they might pick or type."""

import re
from dataclasses import dataclass, field, replace
from functools import cache
from typing import Literal, get_origin, get_type_hints

from discord import ComponentType
from simcord.results import ResponseMessage

from bot.render.actions import Action, decode
from bot.render.words import shorten
from tests.club import Player

_TYPED = {"zone": "Stockholm"}  # by a box's key, where it shows no example
_OR = re.compile(", | or | eller ")  # between a box's examples


@dataclass(frozen=True)
class Tap:
    """A press of a button, a pick in a menu, or the sending of a form."""

    player: Player
    message: object  # simcord's record
    custom_id: str
    label: str
    action: Action
    picked: list | None = None
    form: object = None  # the interaction that opened it
    typed: dict = field(default_factory=dict)

    def __str__(self):
        given = self.typed or [each.name for each in self.picked or () if not isinstance(each, str)]
        return f"{self.player.name}: {self.label} {str(given)[:80] if given else ''}".strip()

    @property
    def kind(self):
        """Its type, with whatever in it is one of a few set values, such as a verb or a switch."""
        return type(self.action), *(getattr(self.action, name) for name in _set_fields(type(self.action)))

    async def make(self):
        member = self.player.member
        hands = member.user if self.message.channel_id == member.user.dm_channel.id else member
        if self.form:
            return await hands.submit_modal(self.form, self.typed)
        shown = ResponseMessage(self.player.club.env, self.message)
        if self.picked is None:
            return await hands.click(shown, custom_id=self.custom_id)
        return await hands.select(shown, self.picked, custom_id=self.custom_id)


def readers(club, message):
    """Those who can see it."""
    if club.env.backend.get_channel(message.channel_id).guild_id is None:
        return [each for each in club.people if each.member.user.dm_channel.id == message.channel_id]
    return [each for each in club.people if message.visible_to(each.id)]


def controls(message):
    return [each for row in message.components for each in row["components"]]


def offers(club, message):
    """For each button, entry and menu of people or roles: the ways to tap it, of which one must work."""
    people = readers(club, message)
    for control in controls(message) if people else ():
        custom_id = control["custom_id"]
        if "options" in control:
            ways = [
                (each["label"], decode(custom_id, each["value"]), [[each["value"]]])
                for each in control["options"]
            ]
        else:
            ways = [
                (control.get("label") or control["placeholder"], decode(custom_id), _picks(club, control))
            ]
        for label, action, picks in ways:
            yield [Tap(who, message, custom_id, label, action, pick) for who in people for pick in picks]


def _picks(club, control):
    least, most = control.get("min_values", 1), control.get("max_values", 1)
    if control["type"] == ComponentType.button.value:
        return [None]
    if control["type"] == ComponentType.role_select.value:
        return [[club.guild.default_role], *([role] for role in club.roles), *([[]] if least == 0 else [])]
    members = [each.member for each in reversed(club.people)]
    if most == 1:
        return [[each] for each in members]
    return [members[:count] for count in range(least, most + 1)]


def fillings(form):
    """Ways to fill it in: as it comes, by its own examples with each tick turned, and with nonsense."""
    plain, changed, nonsense = {}, {}, {}
    for box in (each["component"] for each in form["components"]):
        key = box["custom_id"]
        if "options" in box:
            ticked = [each["value"] for each in box["options"] if each.get("default")]
            plain[key] = nonsense[key] = ticked
            changed[key] = [each["value"] for each in box["options"] if each["value"] not in ticked][
                -box.get("max_values", 1) :
            ]
        else:
            changed[key] = _TYPED.get(key) or _OR.split(box.get("placeholder", "Hej"))[0]
            plain[key] = box.get("value") or (changed[key] if box.get("required") else "")
            nonsense[key] = shorten("*_🃏@" * box["max_length"], box["max_length"])
    return [plain, changed, nonsense]


def sending(opener, opened, typed):
    """The tap that sends the form which `opener` has opened."""
    custom_id, title = opened.modal["custom_id"], opened.modal["title"]
    return replace(
        opener, custom_id=custom_id, label=title, action=decode(custom_id), form=opened, typed=typed
    )


@cache
def _set_fields(kind):
    hints = get_type_hints(kind)
    return [name for name, hint in hints.items() if hint is bool or get_origin(hint) is Literal]
