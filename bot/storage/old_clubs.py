"""Seasons and log entries as releases 1.1 and 1.2 stored them, rewritten into today's JSON as they are read.

Nothing else knows of those shapes. Each takes the new one when it is next saved.
"""

import json
from collections import Counter
from collections.abc import Collection

from bot.club.draw import COMPUTER
from bot.storage.database import Database
from bot.storage.old_formats import Json, some

# A season was one flat record. A field that release 1.1 lacks gets its default.
_OWN = "kind partners id guild_id number rules step table_name planned round_days entrants rounds"
_CONCERNS = {
    "present": "sitting_out seated next_pod_at resting",
    "dates": "next_at reckoned_at told paused_at pauses",
    "ending": "closing stopped last_round_void ended_at champions",
}


async def contest(database: Database, data: str) -> str:
    """A season or an evening. A daily deal is as it was."""
    if '"table_name":' not in data or '"dates":' in data:
        return data
    old = json.loads(data)
    called_off = await _called_off(database, old) if old.get("replays") else []
    new = some(old, _OWN) | {concern: some(old, names) for concern, names in _CONCERNS.items()}
    return json.dumps(new | {"noticeboard": old.get("board"), "amendments": _amendments(old, called_off)})


def correction(data: str) -> str:
    """An entry of the log. Rulings of every kind shared its fields."""
    if '"ruling":' in data:
        return data
    old = json.loads(data)
    ruling = _on_season(old) if old["contest"] else _on_lobby(old)
    new = some(old, "id guild_id at by_player reason form_id undoes undone_by")
    return json.dumps(new | {"by": _member(old["by"]), "ruling": {"kind": old["kind"], **ruling}})


async def _called_off(database: Database, old: Json) -> list[int]:
    """The replays that were undone. They were marked like those ruled void, so only the log can tell."""
    rows = await database.read("SELECT data FROM corrections WHERE guild_id = ?", old["guild_id"])
    entries = (json.loads(correction(data)) for (data,) in rows)
    undone = (each["ruling"] for each in entries if each["undoes"] and each["ruling"]["kind"] == "replay")
    return [each["new_game"] for each in undone if each["season_id"] == old["id"]]


def _amendments(old: Json, called_off: Collection[int]) -> Json:
    """`void` had a game's number once for each reason that it did not count."""
    void, replays = Counter[int](old.get("void", ())), []
    for index, ((of, *fixture), asked_at) in enumerate(old.get("replays", ()), 1):
        number = -index
        replays.append(((number, *fixture, of), asked_at, number in called_off))
        void[number if number in called_off else of] -= 1
    return {
        "voided": [number for number, reasons in void.items() if reasons > 0],
        "replays": replays,
        "adjustments": old.get("adjustments", []),
        "count": old.get("corrections", 0),
        "tables_behind": old.get("handovers") is not None,
        "handovers": old.get("handovers") or [],
    }


def _on_season(old: Json) -> Json:
    new = {"season_id": old["contest_id"], "season_name": old["contest"]}
    people, places = old["people"], old["places"]
    if old["kind"] in ("void", "replay"):
        players = [None if n == COMPUTER else _member(each) for n, each in zip(places, people, strict=True)]
        new |= {"game": old["target"], "round": old["round"], "players": players}
    if old["kind"] in ("invite", "remove", "substitute"):
        new |= {"place": places[0], "holder": people[0]}
    match old["kind"]:
        case "replay":
            new |= {"new_game": old["amount"]}
        case "substitute":
            new |= {"spare_place": places[1], "newcomer": people[1]}
        case "points":
            new |= {"place": old["target"], "points": old["amount"], "team": list(map(_member, people))}
        case "deadline":
            new |= {"round": old["round"], "until": old["until"], "moved_by": old["amount"]}
    return new


def _on_lobby(old: Json) -> Json:
    named = list(map(_member, old["people"]))
    new = {"table_id": old["target"], "paired": bool(old["amount"])}
    if old["kind"] == "reseat":
        left, came = old["places"]
        new |= {"leaver": named[left], "reserve": None if came == COMPUTER else named.pop(came)}
    return new | {"named": named}


def _member(entrant: Json) -> tuple[int | None, str]:
    return entrant["user_id"], entrant["name"]
