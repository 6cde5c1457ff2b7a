"""Tables and events as releases 1.0 to 1.2 stored them, rewritten into today's JSON as they are read.

Nothing else knows of those formats. A table takes the new one when it is next saved.
"""

import json
from typing import Any

Json = dict[str, Any]

# Formats 1 to 3 had one flat record. A field that an early one lacks gets its default.
_CONCERNS = {
    "setup": "name maker_id level pace rated hints lesson posts_highlights talk_on anchor terms",
    "lobby": "holds awaited unready arranged",
    "votes": "end_asked_at silent_seat one_vote invite",
    "clocks": "started_at active_at alone_at paused paused_at warned_at nudged_at had_last_call expected_at "
    "closes_at ends_at",
    "tally": "moves turns turns_before_deal logged attendance highlights",
    "result": "closed_by moderator playing_out assisted streak ratings",
    "posting": "placings channel_lost wound_back_to notes rematch_id",
    "former": "leavers saw saw_forgotten",
}
_FORMAT_1_BONUSES = (("naturals", "natural", 500), ("mixed", "mixed", 300), ("sambas", "samba", 1500))
_FORMAT_1_ITEMS = {"melded": "melded", "red_threes": "red-threes", "going_out": "out", "in_hand": "hand"}


def table(snapshot: bytes, draft: bytes | None) -> tuple[bytes, bytes | None]:
    """A snapshot and the draft that was saved after it. It raises `ValueError` if they are damaged."""
    try:
        old = json.loads(snapshot)
        return json.dumps(_table(old)).encode(), draft and _draft(draft, old)
    except (LookupError, TypeError, AttributeError):
        raise ValueError("not a snapshot") from None


def event(data: bytes) -> bytes:
    """Only the scores of format 1 differ from today's events."""
    if b'"in_hand"' not in data or b'"lines"' in data:
        return data
    scored = json.loads(data)
    return json.dumps(scored | {"score": _score(scored["score"])}).encode()


def _table(old: Json) -> Json:
    new = some(old, "id rules place seats status talk revision")
    new |= {concern: some(old, names) for concern, names in _CONCERNS.items()}
    new["votes"] |= {"to_end": old.get("end_votes", []), "for_stand_in": old.get("stand_in_votes", [])}
    new["tally"]["stir"], new["tally"]["stirred_in"] = old.get("stir", ("", 0))
    if old.get("lesson") and old["closed_by"] == "empty" and any(seat["user_id"] for seat in old["seats"]):
        # A lesson that had been left for a day was stored as closed.
        new["status"], new["result"]["closed_by"], new["clocks"]["set_aside"] = "playing", "", True
    if old["game"]:
        deals = sorted((_turned_to(old), *old.get("aside", ())), key=lambda each: each["deal"]["number"])
        new["deals"] = [_deal(each) for each in deals]
        new["scores"] = [_score(each) for each in old["game"]["sheet"]]
        new["bookmarks"] = {seat: _bookmark(old, deals, seat) for seat in range(len(old["seats"]))}
    return new


def _turned_to(old: Json) -> Json:
    """One deal's fields lay among the table's own. Only a match kept count of its moves apart."""
    moved_at = old["moved_at"] if old["rules"].get("at_once") else old["moves"]
    seen = [seat["seen"] for seat in old["seats"]]
    return old | {"deal": old["game"]["deal"], "seen": seen, "moved_at": moved_at}


def _deal(old: Json) -> Json:
    new = some(old, "draft draft_revision wait deadline moved_at actor_since")
    return new | {
        "state": old["deal"],
        "plans": {seat: {"card": card} for seat, card in old.get("plans", ())},
        "answers": dict(old["standing"]),
    }


def _bookmark(old: Json, deals: list[Json], seat: int) -> Json:
    marks = dict(old.get("bookmarks", ())).get(seat, ())
    new = dict(zip(("deal", "scores", "talk", "talk_shown"), marks, strict=False))
    # A panel always showed the deal that had waited longest for its person.
    if turns := [
        (each.get("actor_since", 0), each["deal"]["number"]) for each in deals if _actor(each["deal"]) == seat
    ]:
        new["deal"] = min(turns)[1]
    new["recaps"] = {each["deal"]["number"]: each["seen"][seat] for each in deals}
    new["reports"] = [
        {"deal": number, "card": card, "drew": drew, "stop": None if drew else "unknown"}
        for owner, number, card, drew in old.get("plan_reports", ())
        if owner == seat
    ]
    return new


def _actor(deal: Json) -> int:
    turn, rules = deal["turn"], deal["rules"]
    return int(
        (turn["seat"] + rules["sides"]) % rules["players"] if turn["phase"] == "asked" else turn["seat"]
    )


def _draft(draft: bytes, old: Json) -> bytes:
    """It did not name its deal, unless this release has saved it."""
    return json.dumps([*json.loads(draft), old["game"]["deal"]["number"]][:5]).encode()


def _score(old: Json) -> Json:
    return old | {
        "sides": [{"lines": side["lines"] if "lines" in side else _lines(side)} for side in old["sides"]]
    }


def _lines(side: Json) -> list[tuple[str, int, int]]:
    canastas = [
        (kind, side[name] * bonus, side[name]) for name, kind, bonus in _FORMAT_1_BONUSES if side[name]
    ]
    return [*canastas, *((item, side[name], 0) for name, item in _FORMAT_1_ITEMS.items() if side[name])]


def some(old: Json, names: str) -> Json:
    """Those of these fields that it has."""
    return {name: old[name] for name in names.split() if name in old}
