"""A slash command that was typed whole, which simcord's page would send as chat."""

import re
from collections.abc import Mapping
from typing import Any


def command_in(text: str, commands: list[dict[str, Any]], user_ids: Mapping[str, int]) -> dict[str, Any]:
    """The fields of simcord's action for `/name value option:value`. Empty if it cannot be read."""
    for command in commands:
        if found := re.fullmatch(rf"/{command['invocation']}(\s.*|)", text, re.DOTALL | re.IGNORECASE):
            break
    else:
        return {}
    options = {each["name"]: each for each in command["options"]}
    unnamed, *named = re.split(rf"\s({'|'.join(options)}):", found[1])
    given = dict(zip(named[::2], named[1::2], strict=True))
    if unnamed.strip():
        first = next(iter(options), None)
        is_misspelt_option = re.match(r"\s+[a-z-]+:\S", unnamed)
        if first is None or first in given or is_misspelt_option:
            return {}
        given[first] = unnamed
    if not given.keys() <= options.keys():
        return {}
    return {
        "command_id": command["commandId"],
        "path": command["path"],
        "schema_fingerprint": command["schemaFingerprint"],
        "options": {name: _value(options[name], value.strip(), user_ids) for name, value in given.items()},
    }


def _value(option: dict[str, Any], text: str, user_ids: Mapping[str, int]) -> str | bool:
    """What choosing this text from the option's list would send. simcord checks it."""
    if option["type"] == "boolean":
        return {"true": True, "false": False}.get(text.lower(), text)
    if option["type"] == "user":
        return str(user_ids.get(text.removeprefix("@").title(), text))
    choices = {each["name"].lower(): str(each["value"]) for each in option["choices"]}
    return choices.get(text.lower(), text)
