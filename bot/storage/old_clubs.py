"""Seasons and log entries as releases 1.1 and 1.2 stored them, rewritten into today's JSON as they are read.

Nothing else knows of those shapes. Each takes the new one when it is next saved.
"""

import json

from bot.club.draw import COMPUTER
from bot.storage.database import Database
from bot.storage.old_formats import Json, some

# A season was one flat record. A field that release 1.1 lacks gets its default.
_OWN = "kind partners id guild_id number rules step table_name planned round_days entrants rounds"
_CONCERNS = {
    "present": "sitting_out seated next_pod_at resting",
    "dates": "next_at reckoned_at told paused_at pauses",
    "ending": "closing stopped last_round_void ended_at",
}


ENDED_AT = "json_extract(data, '$.ended_at')"


def is_old(contest: str) -> bool:
    """A daily deal is as it was."""
    return '"table_name":' in contest and '"dates":' not in contest


async def season(database: Database, data: str) -> str:
    old = json.loads(data)
    log = await _standing_entries(database, old) if old.get("corrections") else []
    new = some(old, _OWN) | {concern: some(old, names) for concern, names in _CONCERNS.items()}
    new["entrants"] = [each | _earlier(place, each, log) for place, each in enumerate(old["entrants"])]
    new["ending"]["champions"] = old.get("champions") or []
    new["schedule"] = {"rounds": old["planned"], "starts_at": 0 if old["rounds"] else old["next_at"]}
    if old.get("kind") == "evening" and any(each["checked_in"] for each in old["entrants"]):
        new["dates"]["checked_in_for"] = old["next_at"]
    return json.dumps(new | {"noticeboard": old.get("board"), "amendments": _amendments(old, log)})


def correction(data: str) -> str:
    """An entry of the log. Rulings of every kind shared its fields."""
    if '"ruling":' in data:
        return data
    old = json.loads(data)
    ruling = _on_season(old) if old["contest"] else _on_lobby(old)
    new = some(old, "id guild_id at by_player reason form_id undoes undone_by")
    return json.dumps(
        new | {"by": _member(old["by"]), "public": True, "ruling": {"kind": old["kind"], **ruling}}
    )


async def _standing_entries(database: Database, old: Json) -> list[Json]:
    sql = "SELECT data FROM corrections WHERE guild_id = ? ORDER BY id"
    entries = (json.loads(correction(data)) for (data,) in await database.read(sql, old["guild_id"]))
    own = (each for each in entries if each["ruling"].get("season_id") == old["id"])
    return [each for each in own if not (each.get("undoes") or each.get("undone_by"))]


def _earlier(place: int, entrant: Json, log: list[Json]) -> Json:
    """Only the log knows whom a substitute followed, and it has none that a partner chose."""
    since = entrant.get("since_round", 0)
    subs = (each for each in log if each["ruling"]["kind"] == "substitute")
    earlier = [
        (_member(each["ruling"]["holder"]), since, each["at"])
        for each in subs
        if each["ruling"]["place"] == place
    ]
    return {"earlier": earlier or ([((None, ""), since, 0)] if since else [])}


def _amendments(old: Json, log: list[Json]) -> Json:
    """A replay was of any game, and the season did not say why a game was void."""
    fixtures, replays, decisions = dict[int, int](), [], []
    for index, ((of, *game), asked_at) in enumerate(old.get("replays", ()), 1):
        fixtures[-index] = fixtures.get(of, of)
        replays.append(((-index, *game, fixtures[-index]), asked_at))
    for ruling in (each["ruling"] for each in log if each["ruling"]["kind"] in ("void", "replay")):
        decisions.append(
            (fixtures.get(ruling["game"], ruling["game"]), ruling["kind"], ruling.get("new_game", 0))
        )
    points = (each["ruling"] for each in log if each["ruling"]["kind"] == "points")
    return {
        "decisions": decisions,
        "replays": replays,
        "adjustments": [(each["place"], each["points"]) for each in points],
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
