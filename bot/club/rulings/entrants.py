"""Rulings on an entrant: their points, and who holds their place."""

from dataclasses import dataclass, replace
from typing import Literal, Self

from bot.club import entry
from bot.club.concerns.amendments import Adjustment
from bot.club.outcomes import Member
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
        return self._add(season, self.points), replace(self, team=team)

    def undo(self, season: Season, now: float) -> Season:
        return self._add(season, -self.points)

    def _add(self, season: Season, points: int) -> Season:
        return season.amended(adjustments=(*season.amendments.adjustments, Adjustment(self.place, points)))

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
        if season.entrants[self.place].user_id != self.holder.user_id:
            raise Refusal("undo-too-late")
        return _handed_over(_put_back(season, self.place, self.holder), self.place)

    def touches(self, season: Season) -> list[int]:
        return list(season.team_of(self.place))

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
        noted = replace(self, place=place, holder=_for_the_log(season, place))
        return _handed_over(season.changing(place, barred=False), place), noted


@dataclass(frozen=True, kw_only=True)
class Remove(PlaceRuling):
    """An organiser gives the `place`."""

    kind: Literal["remove"] = "remove"

    def apply(self, season: Season, now: float) -> tuple[Season, Self]:
        holder = _for_the_log(season, self.place)
        if season.ending.closing:
            raise Refusal("league-over")
        if holder.barred or holder.user_id is None:
            raise Refusal("correction-stale")
        season = season.changing(self.place, barred=True, entered=False, wish=None)
        return _handed_over(season, self.place), replace(self, holder=holder)


@dataclass(frozen=True, kw_only=True)
class Substitute(PlaceRuling):
    """An organiser gives the `place` and the `newcomer`."""

    kind: Literal["substitute"] = "substitute"
    newcomer: Entrant  # as they were before it
    spare_place: int = 0  # the newcomer's own, which the holder gets

    def apply(self, season: Season, now: float) -> tuple[Season, Self]:
        season, spare = entry.with_place_for(season, self.newcomer.member)
        holder, newcomer = _for_the_log(season, self.place), _for_the_log(season, spare)
        if season.ending.closing:
            raise Refusal("league-over")
        if spare == self.place or _is_in_use(season, spare):
            raise Refusal("substitute-plays")
        season = entry.swapped(season, self.place, spare)
        season = season.changing(self.place, checked_in=bool(season.rounds) or holder.checked_in)
        sitting_out = tuple(each for each in season.present.sitting_out if each != self.place)
        season = replace(season, present=replace(season.present, sitting_out=sitting_out))
        noted = replace(self, holder=holder, newcomer=newcomer, spare_place=spare)
        return _handed_over(season, self.place), noted

    def undo(self, season: Season, now: float) -> Season:
        there_now = {season.entrants[place].user_id for place in (self.place, self.spare_place)}
        if there_now != {each.user_id for each in self.people} or _is_in_use(season, self.spare_place):
            raise Refusal("undo-too-late")
        season = _put_back(season, self.spare_place, self.newcomer)
        return _handed_over(_put_back(season, self.place, self.holder), self.place)

    def touches(self, season: Season) -> list[int]:
        return [*season.team_of(self.place), self.spare_place]

    @property
    def people(self) -> tuple[Member, ...]:
        return self.holder.member, self.newcomer.member

    def without(self, user_id: int) -> Self:
        return replace(super().without(user_id), newcomer=self.newcomer.without(user_id))


def _for_the_log(season: Season, place: int) -> Entrant:
    """The log keeps no id of someone who was only asked to be a partner."""
    return replace(season.entrant(place), wish=None)


def _is_in_use(season: Season, place: int) -> bool:
    return place in season.drawn or season.entrants[place].partner is not None


def _put_back(season: Season, place: int, was: Entrant) -> Season:
    return season.with_entrant(place, replace(was, partner=season.entrants[place].partner))


def _handed_over(season: Season, place: int) -> Season:
    return season.amended(handovers=(*season.amendments.handovers, place))
