"""Seeded things to type: what a person might, with slips, and the longest text that Discord lets through."""

from random import Random
from string import printable
from typing import Any

from discord import AppCommandOptionType, app_commands

from bot.render.words import shorten

LONGEST = 6000  # of a command's option
_TIMES = (
    "tomorrow 19:30", "in 3 days", "fredag kl 19", "next friday 7pm", "24 december", "2027-02-01 18:00",
    "om två veckor", "noon CET", "monday 8pm New York time", "half past seven",
)  # fmt: skip
_CARDS = (
    "K K K", "A A 2", "4H 5H 6H", "QS QH JK", "three kings", "tre damer", "7 7 7, 9 9 2", "10D", "joker",
    "8 8 8 on 8", "all", "2C", "J J J J; 5 5 5",
)  # fmt: skip
_ZONES = ("Stockholm", "new york", "UTC+2", "Sverige", "pst", "America/", "Sao Paolo", "14:30", "s", "Kiev")
_USUAL = {
    "cards": _CARDS,
    "card": _CARDS,
    "until": _TIMES,
    "start": _TIMES,
    "time-zone": _ZONES,
    "zone": _ZONES,
    "quiet-hours": ("22-07", "11pm to 7am", "off", "kl 23 till 06:30"),
    "rules": ("sheet:1", "sheet:default", "Sheet 2", "s"),
    "seat": ("1", "2", "Flo"),
}
_ANY = ("Friday's table", "Well played!", "1", "#12", "samba", "Två åt gången 🃏")


class Inputs:
    def __init__(self, seed: int, members: list[Any], roles: list[Any]) -> None:
        self.random, self._members, self._roles = Random(seed), members, roles

    def text(self, key: str, most: int = LONGEST) -> str:
        """Half of them are usual for this key, and the rest any length up to the longest."""
        random, usual = self.random, _USUAL.get(key, _ANY)
        if random.random() < 0.5:
            return shorten(self._with_slip(random.choice(usual)), most)
        return self._of_length(usual, random.choice([most, round(most ** random.random())]))

    def longest(self, key: str) -> str:
        return self._of_length(_USUAL.get(key, _ANY), LONGEST)

    def options(self, command: app_commands.Command[Any, ..., Any], share: float) -> dict[str, Any]:
        """Those that are required, and this share of the others."""
        given = (each for each in command.parameters if each.required or self.random.random() < share)
        return {each.display_name: self._value(each) for each in given}

    def filling(self, form: dict[str, Any]) -> dict[str, Any]:
        filled: dict[str, Any] = {}
        for box in (each["component"] for each in form["components"]):
            key = box["custom_id"]
            if "options" in box:
                filled[key] = [self.random.choice(box["options"])["value"]]
            else:
                filled[key] = self.text(key, box["max_length"])
        return filled

    def _value(self, option: app_commands.Parameter) -> Any:
        random = self.random
        if option.choices:
            return random.choice(option.choices).value
        match option.type:
            case AppCommandOptionType.string:
                return self.text(option.display_name)
            case AppCommandOptionType.boolean:
                return random.random() < 0.5
            case AppCommandOptionType.user:
                return random.choice(self._members)
            case AppCommandOptionType.role:
                return random.choice(self._roles)
        if option.max_value is None:
            return random.choice([1, 2, 4, 5000, 2**53 - 1])
        return random.randint(int(option.min_value or 0), int(option.max_value))

    def _with_slip(self, text: str) -> str:
        at = self.random.randrange(4 * len(text))
        return (text[:at] + text[at + 1 :]) or text

    def _of_length(self, usual: tuple[str, ...], length: int) -> str:
        words = [f"{word} " for each in usual for word in each.split()]
        pieces = self.random.choice(
            [words, [self.random.choice(words)], printable[:95], "9", "åß🃏*_@\u0301"]
        )
        return shorten("".join(self.random.choices(pieces, k=length)), length).strip() or usual[0]
