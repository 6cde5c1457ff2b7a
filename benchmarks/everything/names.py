"""What each thing that is timed is called, and all that must be."""

from typing import Any

from discord import AppCommandType, InteractionType, app_commands

from bot.manager import GameManager
from bot.manager.outbox import NO_GAME
from bot.render.actions import TYPES, decode
from bot.storage.clubs import ClubTimer
from bot.tables.notices import CHANNEL


def slash_commands(tree: app_commands.CommandTree[Any]) -> list[app_commands.Command[Any, ..., Any]]:
    return [each for each in tree.walk_commands() if isinstance(each, app_commands.Command)]


def expected(tree: app_commands.CommandTree[Any]) -> set[str]:
    """Every command, autocomplete and type of button."""
    found = {each.__name__ for each in TYPES.values()}
    found |= {f"/{each.name}" for each in tree.get_commands(type=AppCommandType.user)}
    for command in slash_commands(tree):
        found.add(f"/{command.qualified_name}")
        completed = (each.display_name for each in command.parameters if each.autocomplete)
        found |= {f"/{command.qualified_name} {option}…" for option in completed}
    return found


def of_interaction(payload: dict[str, Any]) -> tuple[str, str]:
    """Its name, and the start of what was typed or tapped."""
    data = payload["data"]
    if "custom_id" in data:
        picked = data["values"][0] if data.get("values") and "resolved" not in data else None
        action = decode(data["custom_id"], picked)
        is_form = payload["type"] == InteractionType.modal_submit.value
        return type(action).__name__, action.encode() + (" (sent)" if is_form else "")
    name, options = f"/{data['name']}", data.get("options", [])
    if options and "value" not in options[0]:
        name, options = f"{name} {options[0]['name']}", options[0].get("options", [])
    name += "".join(f" {each['name']}…" for each in options if each.get("focused"))
    return name, " ".join(f"{each['name']}:{_brief(str(each['value']))}" for each in options)


def _brief(text: str) -> str:
    return repr(text) if len(text) <= 30 else f"{text[:20]!r}…({len(text)})"


async def of_timer(manager: GameManager, key: int | ClubTimer) -> str:
    if isinstance(key, int):
        return "clock: table"
    return "clock: news" if key.what == "news" else f"clock: {(await manager.clubs.contest(key.id)).kind}"


async def of_message(manager: GameManager, key: tuple[int, int]) -> str:
    if key[0] != NO_GAME:
        return "courier: table" if key[1] == CHANNEL else "courier: panel"
    letter = await manager.outbox.letters.load(key[1])
    return f"courier: {letter.subject if letter else 'gone'}"
