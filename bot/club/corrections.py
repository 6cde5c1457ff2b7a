"""What an organiser puts right. Each entry of the club's log holds enough to be undone by another."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Literal

from bot.club import entry
from bot.club.draw import COMPUTER
from bot.club.formats import SeasonKind
from bot.club.outcomes import Member
from bot.club.season import Entrant, Fixture, Replay, Season, with_next_date
from bot.engine.errors import Refusal
from bot.tables.header import one_line
from bot.tables.timing.pace import MINUTE

MAX_REASON = 200
MOST_POINTS = 100
SeasonFix = Literal[
    "void", "replay", "points", "deadline", "pause", "resume", "invite", "remove", "substitute"
]
LobbyFix = Literal["start", "close", "reseat"]
_NOBODY = Entrant(None, "", entered=False)


@dataclass(frozen=True, slots=True, kw_only=True)
class Correction:
    id: int = 0  # its number in its server's log
    guild_id: int = 0
    kind: SeasonFix | LobbyFix
    at: float = 0
    by: Entrant = _NOBODY
    by_player: bool = False  # the organiser plays in what they corrected
    reason: str = ""
    form_id: int = 0  # so that a form which is sent twice does it once
    undoes: int | None = None
    undone_by: int | None = None
    contest_id: int | None = None
    contest: tuple[SeasonKind, int] | None = None  # its kind and number
    round: int = 0
    target: int = 0  # a game's number, an entrant's place, a round or a table's id
    amount: int = 0  # points; a replay's number; the seconds by which a date moved; 1 for a paired lobby
    until: float = 0  # a new date
    people: tuple[Entrant, ...] = ()  # those whom it is about, as they were before it
    places: tuple[int, ...] = ()  # theirs in the season; or in `people`, who left a lobby and who came

    @property
    def stands(self) -> bool:
        return self.undoes is None and self.undone_by is None

    def without(self, user_id: int) -> "Correction":
        """With this person erased, and the reason too, since it may speak of them."""
        by, *people = (_NOBODY if each.user_id == user_id else each for each in (self.by, *self.people))
        return replace(self, by=by, people=tuple(people), reason="")


Corrected = tuple[Season, Correction]


def read_reason(typed: str) -> str:
    if not 0 < len(reason := one_line(typed)) <= MAX_REASON:
        raise Refusal("reason-needed", most=MAX_REASON)
    return reason


def correct(season: Season, asked: Correction, newcomer: Member | None = None) -> Corrected:
    """The season as corrected, and the entry for the log. `newcomer` is invited, or substitutes."""
    fix = replace(asked, contest_id=season.id, contest=(season.kind, season.number), round=len(season.rounds))
    if newcomer:
        season, place = entry.with_place_for(season, newcomer)
        fix = replace(fix, places=(place,))
    season, fix = _FIXES[fix.kind](season, fix)
    return _counted(season), fix


def undo(season: Season, fix: Correction, now: float) -> Season:
    return _counted(_UNDOINGS[fix.kind](season, fix, now))


def _counted(season: Season) -> Season:
    return replace(season, corrections=season.corrections + 1, handovers=season.handovers or ())


def _about(season: Season, fix: Correction, *places: int) -> Correction:
    if not all(COMPUTER <= place < len(season.entrants) for place in places):
        raise Refusal("correction-stale")
    # The log keeps no id of someone who was only asked to be a partner.
    people = (
        _NOBODY if place == COMPUTER else replace(season.entrants[place], wish=None) for place in places
    )
    return replace(fix, places=places, people=tuple(people))


def _game(season: Season, fix: Correction) -> tuple[Fixture, Correction]:
    game = next((each for each in season.games() if each.number == fix.target), None)
    if game is None or game.round > season.counted_rounds:
        raise Refusal("correction-stale")
    return game, replace(_about(season, fix, *game.seats), round=game.round)


def _void(season: Season, fix: Correction) -> Corrected:
    game, fix = _game(season, fix)
    if game.number in season.void:
        raise Refusal("void-already")
    return replace(season, void=(*season.void, game.number)), fix


def _replay(season: Season, fix: Correction) -> Corrected:
    game, fix = _game(season, fix)
    if _is_replayed(season, game.number):
        raise Refusal("replayed-already")
    if season.stopped and season.open:
        raise Refusal("league-over")
    season = replace(
        season, void=(*season.void, game.number), replays=(*season.replays, Replay(game, fix.at))
    )
    return season, replace(fix, amount=-len(season.replays))


def _is_replayed(season: Season, number: int) -> bool:
    """By a replay that counts, or that is replayed in its turn."""
    return any(
        each.of.number == number and (-n not in season.void or _is_replayed(season, -n))
        for n, each in enumerate(season.replays, 1)
    )


def _unvoid(season: Season, fix: Correction, now: float) -> Season:
    void = list(season.void)
    void.remove(fix.target)
    return replace(season, void=tuple(void))


def _unreplay(season: Season, fix: Correction, now: float) -> Season:
    if _is_replayed(season, fix.amount):
        raise Refusal("undo-later-first")
    return _unvoid(replace(season, void=(*season.void, fix.amount)), fix, now)


def _points(season: Season, fix: Correction) -> Corrected:
    if not 0 < abs(fix.amount) <= MOST_POINTS:
        raise Refusal("points-range", most=MOST_POINTS)
    if fix.target not in season.drawn:
        raise Refusal("not-drawn-yet")
    fix = _about(season, fix, *season.team_of(fix.target))
    return replace(season, adjustments=(*season.adjustments, (fix.target, fix.amount))), fix


def _unpoints(season: Season, fix: Correction, now: float) -> Season:
    return replace(season, adjustments=(*season.adjustments, (fix.target, -fix.amount)))


def _deadline(season: Season, fix: Correction) -> Corrected:
    if fix.target != len(season.rounds):
        raise Refusal("correction-stale")
    return _moved(season, fix.until, fix.at), replace(fix, amount=round(fix.until - season.next_at))


def _undeadline(season: Season, fix: Correction, now: float) -> Season:
    if fix.round != len(season.rounds):
        raise Refusal("undo-too-late")
    return _moved(season, season.next_at - fix.amount, now)


def _moved(season: Season, next_at: float, now: float) -> Season:
    _require_running(season, now)
    if next_at < now + MINUTE:
        raise Refusal("time-has-passed")
    return with_next_date(season, next_at, now)


def _pause(season: Season, now: float) -> Season:
    _require_running(season, now)
    if season.paused_at is not None:
        raise Refusal("league-paused")
    return replace(season, paused_at=now)


def _resume(season: Season, now: float) -> Season:
    if season.paused_at is None:
        raise Refusal("league-not-paused")
    return replace(season, paused_at=None, pauses=(*season.pauses, (season.paused_at, now)))


def _require_running(season: Season, now: float) -> None:
    if season.closing or season.stopped:
        raise Refusal("league-over")
    if season.next_at <= now:
        raise Refusal("round-turning")


def _invite(season: Season, fix: Correction) -> Corrected:
    entry.require_next_round(season)
    (place,) = fix.places
    if season.entrants[place].entered:
        raise Refusal("invited-is-in")
    return _handed(season.changing(place, barred=False), place), _about(season, fix, place)


def _remove(season: Season, fix: Correction) -> Corrected:
    fix = _about(season, fix, max(fix.target, 0))
    (removed,) = fix.people
    if removed.barred or removed.user_id is None or season.closing:
        raise Refusal("league-over" if season.closing else "correction-stale")
    return _handed(season.changing(fix.target, barred=True, entered=False, wish=None), fix.target), fix


def _substitute(season: Season, fix: Correction) -> Corrected:
    (newcomer,), place = fix.places, max(fix.target, 0)
    fix = _about(season, fix, place, newcomer)
    if season.closing:
        raise Refusal("league-over")
    if newcomer == place or newcomer in season.drawn or season.entrants[newcomer].partner is not None:
        raise Refusal("substitute-plays")
    season = entry.swapped(season, place, newcomer)
    checked_in = bool(season.rounds) or fix.people[0].checked_in
    sitting_out = tuple(each for each in season.sitting_out if each != place)
    return _handed(
        replace(season.changing(place, checked_in=checked_in), sitting_out=sitting_out), place
    ), fix


def _put_back(season: Season, fix: Correction, now: float) -> Season:
    """The people of the entry, each as they were and where they were."""
    present = {season.entrants[place].user_id for place in fix.places}
    moved_on = any(n in season.drawn or season.entrants[n].partner is not None for n in fix.places[1:])
    if present != {each.user_id for each in fix.people} or moved_on:
        raise Refusal("undo-too-late")
    for place, was in zip(fix.places, fix.people, strict=True):
        season = season.with_entrant(place, replace(was, partner=season.entrants[place].partner))
    return _handed(season, fix.places[0])


def _handed(season: Season, place: int) -> Season:
    return replace(season, handovers=(*(season.handovers or ()), place))


_FIXES: dict[str, Callable[[Season, Correction], Corrected]] = {
    "void": _void,
    "replay": _replay,
    "points": _points,
    "deadline": _deadline,
    "pause": lambda season, fix: (_pause(season, fix.at), fix),
    "resume": lambda season, fix: (_resume(season, fix.at), replace(fix, until=season.next_at)),
    "invite": _invite,
    "remove": _remove,
    "substitute": _substitute,
}
_UNDOINGS: dict[str, Callable[[Season, Correction, float], Season]] = {
    "void": _unvoid,
    "replay": _unreplay,
    "points": _unpoints,
    "deadline": _undeadline,
    "pause": lambda season, _, now: _resume(season, now),
    "resume": lambda season, _, now: _pause(season, now),
    "invite": _put_back,
    "remove": _put_back,
    "substitute": _put_back,
}
