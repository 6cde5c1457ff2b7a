"""What the club's messages share."""

from fractions import Fraction

from bot.render.actions import NO_TABLE, Action
from bot.render.message import Button, Style
from bot.render.words import Words


def button(label: str, verb: str, *values: object, style: Style = "secondary") -> Button:
    return Button(label, Action(NO_TABLE, verb, " ".join(map(str, values))), style)


def daily_button(words: Words, guild_id: int) -> Button:
    return button(words("button-daily"), "daily", guild_id, style="primary")


def decimal(words: Words, value: Fraction) -> str:
    whole, tenths = divmod(int(10 * value + Fraction(1, 2)), 10)
    return words("one-decimal", whole=whole, tenths=tenths)
