"""Rulings on an entrant: their points, and who holds their place."""

from dataclasses import dataclass, replace
from typing import Literal, Self

from bot.club import entry
from bot.club.concerns.amendments import Adjustment
from bot.club.outcomes import Member, Outcomes
from bot.club.rulings.base import SeasonRuling
from bot.club.season import NOBODY, Entrant, Season
from bot.engine.errors import Refusal

MOST_POINTS = 100


@dataclass(frozen=True, kw_only=True)
class AddPoints(SeasonRuling):
    kind: Literal["points"] = "points"
    place: int
    points: int
    team: tuple[Member, ...] = ()

    def apply(self, season: Season, now: float) -> tuple[Season, Self]:
        if not 0 < abs(self.points) <= MOST_POINTS:
            raise Refusal("points-range", most=MOST_POINTS)
        if self.place not in season.drawn:
            raise Refusal("not-drawn-yet")
        team = tuple(season.entrants[place].member for place in season.team_of(self.place))
        adjustments = *season.amendments.adjustments, Adjustment(self.place, self.points)
        return season.amended(adjustments=adjustments), replace(self, team=team)

    def undo(self, season: Season, now: float) -> Season:
        adjustments = list(season.amendments.adjustments)
        adjustments.remove(Adjustment(self.place, self.points))
        return season.amended(adjustments=tuple(adjustments))

    def touches(self, season: Season) -> list[int]:
        return list(season.team_of(self.place))

    @property
    def people(self) -> tuple[Member, ...]:
        return self.team

    def without(self, user_id: int) -> Self:
        return replace(self, team=tuple(each.without(user_id) for each in self.team))


@dataclass(frozen=True, kw_only=True)
class PlaceRuling(SeasonRuling):
    """It changes who holds a place, or whether they may play."""

    place: int = 0
    holder: Entrant = NOBODY  # as they were before it

    def undo(self, season: Season, now: float) -> Season:
        return _admitted_as(season, self.place, self.holder)

    def is_overtaken(self, season: Season, outcomes: Outcomes) -> bool:
        return season.entrants[self.place].user_id != self.holder.user_id

    def touches(self, season: Season) -> list[int]:
        return list(season.team_of(self.place))

    def subjects(self, season: Season) -> set[str]:
        return {f"place {self.place}"}

    @property
    def people(self) -> tuple[Member, ...]:
        return (self.holder.member,)

    def without(self, user_id: int) -> Self:
        return replace(self, holder=self.holder.without(user_id))


@dataclass(frozen=True, kw_only=True)
class Invite(PlaceRuling):
    """An organiser gives the `holder`, whose place is found or made."""

    kind: Literal["invite"] = "invite"

    def apply(self, season: Season, now: float) -> tuple[Season, Self]:
        entry.require_next_round(season)
        season, place = entry.with_place_for(season, self.holder.member)
        if season.entrants[place].entered:
            raise Refusal("invited-is-in")
        _require_not_disqualified(season, place)
        noted = replace(self, place=place, holder=_for_the_log(season, place))
        return _handed_over(season.changing(place, barred=False), place), noted


@dataclass(frozen=True, kw_only=True)
class Remove(PlaceRuling):
    """A withdrawal, which keeps their results. An organiser gives the `place`."""

    kind: Literal["remove"] = "remove"

    def apply(self, season: Season, now: float) -> tuple[Season, Self]:
        holder = _for_the_log(season, self.place)
        if season.ending.closing:
            raise Refusal("league-over")
        if holder.barred or holder.user_id is None:
            raise Refusal("correction-stale")
        season = season.changing(self.place, barred=True, entered=False)
        return _handed_over(season, self.place), replace(self, holder=holder)


@dataclass(frozen=True, kw_only=True)
class Disqualify(PlaceRuling):
    """It takes a row out of the places, so a fixed partner goes too. An organiser gives the `place`."""

    kind: Literal["disqualify"] = "disqualify"
    partner: Entrant | None = None  # as they were before it

    def apply(self, season: Season, now: float) -> tuple[Season, Self]:
        holder = _for_the_log(season, self.place)
        _require_not_disqualified(season, self.place)
        if self.place not in season.drawn:
            raise Refusal("not-drawn-yet")
        partner = None if holder.partner is None else _for_the_log(season, holder.partner)
        for place in season.team_of(self.place):
            season = _handed_over(
                season.changing(place, disqualified=True, barred=True, entered=False), place
            )
        return season, replace(self, holder=holder, partner=partner)

    def undo(self, season: Season, now: float) -> Season:
        if self.partner and self.holder.partner is not None:
            season = _admitted_as(season, self.holder.partner, self.partner)
        return super().undo(season, now)

    def subjects(self, season: Season) -> set[str]:
        return {f"place {place}" for place in self.touches(season)}

    @property
    def people(self) -> tuple[Member, ...]:
        return tuple(each.member for each in (self.holder, self.partner) if each)

    def without(self, user_id: int) -> Self:
        return replace(super().without(user_id), partner=self.partner and self.partner.without(user_id))


@dataclass(frozen=True, kw_only=True)
class Substitute(PlaceRuling):
    """An organiser gives the `place` and the `newcomer`."""

    kind: Literal["substitute"] = "substitute"
    newcomer: Entrant  # as they were before it
    spare_place: int = 0  # the newcomer's own, which the holder gets
    sat_out: bool = False  # the holder was sitting the round out

    def apply(self, season: Season, now: float) -> tuple[Season, Self]:
        season, spare = entry.with_place_for(season, self.newcomer.member)
        holder, newcomer = _for_the_log(season, self.place), _for_the_log(season, spare)
        if season.ending.closing:
            raise Refusal("league-over")
        if spare == self.place or _is_in_use(season, spare):
            raise Refusal("substitute-plays")
        _require_not_disqualified(season, self.place)
        sat_out = self.place in season.present.sitting_out
        season = entry.swapped(season, self.place, spare, now, at_once=True)
        season = season.changing(self.place, checked_in=bool(season.rounds) or holder.checked_in)
        season = _sitting_out(season, self.place, sits_out=False)
        noted = replace(self, holder=holder, newcomer=newcomer, spare_place=spare, sat_out=sat_out)
        return _handed_over(season, self.place), noted

    def undo(self, season: Season, now: float) -> Season:
        held = season.entrants[self.place]
        season = season.with_entrant(self.spare_place, replace(self.newcomer, partner=None))
        holder = replace(self.holder, partner=held.partner, earlier=held.earlier[:-1])
        season = _sitting_out(season.with_entrant(self.place, holder), self.place, sits_out=self.sat_out)
        return _handed_over(season, self.place)

    def is_overtaken(self, season: Season, outcomes: Outcomes) -> bool:
        """It is once the substitute has a game of their own, which must stay theirs."""
        held, spare = season.entrants[self.place], season.entrants[self.spare_place]
        if (held.user_id, spare.user_id) != (self.newcomer.user_id, self.holder.user_id) or not held.earlier:
            return True
        games = (outcomes.get(game.number) for game in season.games() if self.place in game.seats)
        has_played = any(each and each.ended_at and not held.earlier[-1].played(each) for each in games)
        is_later_round = self.place in season.drawn and held.since_round != len(season.rounds)
        return has_played or is_later_round or _is_in_use(season, self.spare_place)

    def subjects(self, season: Season) -> set[str]:
        return {f"place {self.place}", f"place {self.spare_place}"}

    def touches(self, season: Season) -> list[int]:
        return [*season.team_of(self.place), self.spare_place]

    @property
    def people(self) -> tuple[Member, ...]:
        return self.holder.member, self.newcomer.member

    def without(self, user_id: int) -> Self:
        return replace(super().without(user_id), newcomer=self.newcomer.without(user_id))


def chosen_substitute(before: Season, season: Season) -> Substitute | None:
    """For the log: the one whom a partner has brought in between these two states, if any."""
    for place, (old, new) in enumerate(zip(before.entrants, season.entrants, strict=False)):
        if len(new.earlier) > len(old.earlier):
            before, spare = entry.with_place_for(before, new.member)
            return Substitute(
                season_id=season.id,
                season_name=(season.kind, season.number),
                place=place,
                holder=_for_the_log(before, place),
                newcomer=_for_the_log(before, spare),
                spare_place=spare,
                sat_out=place in before.present.sitting_out,
            )
    return None


def _for_the_log(season: Season, place: int) -> Entrant:
    """The log keeps no id but theirs."""
    return replace(season.entrant(place), wish=None, earlier=())


def _is_in_use(season: Season, place: int) -> bool:
    return place in season.drawn or season.entrants[place].partner is not None


def _require_not_disqualified(season: Season, place: int) -> None:
    if season.entrants[place].disqualified:
        raise Refusal("disqualified")


def _admitted_as(season: Season, place: int, was: Entrant) -> Season:
    season = season.changing(place, entered=was.entered, barred=was.barred, disqualified=was.disqualified)
    return _handed_over(season, place)


def _sitting_out(season: Season, place: int, *, sits_out: bool) -> Season:
    others = set(season.present.sitting_out) - {place}
    places = tuple(sorted(others | {place} if sits_out else others))
    return replace(season, present=replace(season.present, sitting_out=places))


def _handed_over(season: Season, place: int) -> Season:
    return season.amended(handovers=(*season.amendments.handovers, place))
