"""Who is in a season: joining, checking in, partners, leaving, and substitutes."""

from collections.abc import Collection
from dataclasses import replace

from bot.club.outcomes import Member
from bot.club.season import Entrant, Predecessor, Season
from bot.engine.errors import Refusal

MOST_ENTRANTS = 400
_MOST_WISHES = 10  # each one pings somebody


def join(season: Season, user_id: int, name: str, now: float) -> Season:
    """Enter the season. It also checks in, and takes back a skip or a leaving."""
    entered = _enter(season, user_id, name, now)
    # Someone who is playing may be about to be left out as absent, so their word is always taken.
    place = entered.place_of(user_id)
    if place in season.coming and (place not in season.drawn or entered == season.renamed(user_id, name)):
        raise Refusal("league-entered")
    return entered


def _enter(season: Season, user_id: int, name: str, now: float) -> Season:
    coming = require_next_round(season)
    if is_full(season, user_id):
        raise Refusal("league-full", most=MOST_ENTRANTS)
    season, place = with_place_for(season, Member(user_id, name))
    if season.bars(user_id):
        raise Refusal("league-barred")
    checked_in = season.takes_check_ins(now) or not season.format.timing.check_in
    if season.takes_check_ins(now) and not season.dates.checked_in_for:
        season = season.with_dates(checked_in_for=season.dates.next_at)
    return season.changing(place, name=name, entered=True, skips=0, checked_in=checked_in, confirmed=coming)


def with_place_for(season: Season, member: Member) -> tuple[Season, int]:
    """Their place; or a new one, not yet entered."""
    if (place := season.place_of(member.user_id)) is not None:
        return season, place
    return replace(season, entrants=(*season.entrants, Entrant(*member, entered=False))), len(season.entrants)


def is_full(season: Season, newcomer: int) -> bool:
    """Whether there is no room for this person. Only those who are still entered take any."""
    return sum(each.entered and each.user_id != newcomer for each in season.entrants) >= MOST_ENTRANTS


def name_partner(season: Season, user_id: int, name: str, partner_id: int, now: float) -> Season:
    """Enter, and ask someone to be one's partner. If they have asked first, the two are a pair."""
    if not season.format.in_pairs:
        raise Refusal("league-has-no-pairs")
    if partner_id == user_id:
        raise Refusal("own-partner")
    season, own = with_place_for(_enter(season, user_id, name, now), Member(user_id, name))
    mine, theirs = season.entrants[own], season.place_of(partner_id)
    if season.has_partner(own):
        if mine.partner == theirs:
            return season
        raise Refusal("has-partner")
    if theirs is not None:
        if season.has_partner(theirs) and mine.partner != theirs:
            raise Refusal("partner-in-a-pair")
        if season.entrants[theirs].barred:
            raise Refusal("partner-barred")
        if {own, theirs} <= season.drawn and mine.partner != theirs:
            raise Refusal("both-have-played")
        if season.entrants[theirs].wish == user_id:
            return _paired(season, own, theirs, now)
    if mine.wish == partner_id:
        return season
    if mine.wishes_made >= _MOST_WISHES:
        raise Refusal("too-many-wishes", most=_MOST_WISHES)
    return season.changing(own, wish=partner_id, wishes_made=mine.wishes_made + 1)


def require_asked(season: Season, user_id: int, asker_id: int) -> int:
    """The place of the one who has asked this person."""
    place = season.place_of(asker_id)
    if place is None or season.entrants[place].wish != user_id:
        raise Refusal("not-asked")
    return place


def decline_partner(season: Season, user_id: int, asker_id: int) -> Season:
    return season.changing(require_asked(season, user_id, asker_id), wish=None)


def _paired(season: Season, one: int, other: int, now: float) -> Season:
    """Someone whose partner has left keeps the pair's points, and the newcomer takes the empty place."""
    season = season.changing(one, wish=None).changing(other, wish=None)
    keeper, newcomer = (other, one) if other in season.drawn else (one, other)
    empty = season.entrants[keeper].partner
    if empty is not None and empty in season.drawn:
        if empty == newcomer:
            return season
        return swapped(_unlinked(season, newcomer), empty, newcomer, now, at_once=False)
    season = _unlinked(_unlinked(season, one), other)
    return season.changing(one, partner=other).changing(other, partner=one)


def _unlinked(season: Season, place: int) -> Season:
    partner = season.entrants[place].partner
    return season if partner is None else season.changing(partner, partner=None).changing(place, partner=None)


def swapped(season: Season, place: int, newcomer: int, now: float, *, at_once: bool) -> Season:
    """The newcomer takes over a place with its points and partner. Its last holder gets their empty one."""
    old, new = season.entrants[place], season.entrants[newcomer]
    during = len(season.rounds) if place in season.drawn else 0
    taking_over = replace(
        new,
        entered=True,
        skips=0,
        barred=False,
        wish=None,
        partner=old.partner,
        earlier=(*old.earlier, Predecessor(old.member, during, now, finishes=not at_once)),
    )
    spare = Entrant(old.user_id, old.name, entered=False, barred=old.barred)
    return season.with_entrant(place, taking_over).with_entrant(newcomer, spare)


def pair_the_single(season: Season, now: float) -> Season:
    """Pair those who come alone, in their order of entry. An odd one plays with a computer meanwhile."""
    single, drawn = [n for n in season.coming if season.entrants[n].partner is None], season.drawn
    single.sort(key=lambda place: place not in drawn)
    played, fresh = [n for n in single if n in drawn], [n for n in single if n not in drawn]
    others = fresh[len(played) :]
    for one, other in (*zip(played, fresh, strict=False), *zip(others[::2], others[1::2], strict=False)):
        season = _paired(season, one, other, now)
    return season


def withdraw(season: Season, user_ids: Collection[int]) -> Season:
    """Take these people out of the rounds to come. A pair that has not been drawn yet is then no pair."""
    drawn = season.drawn
    for place, each in enumerate(season.entrants):
        if each.user_id in user_ids:
            season = season.changing(place, entered=False, skips=0, wish=None)
            season = season if {place, each.partner} & drawn else _unlinked(season, place)
    return season


def leave(season: Season, user_id: int) -> Season:
    _entered(season, user_id)
    return withdraw(season, [user_id])


def skip(season: Season, user_id: int, meant: int | None = None) -> Season:
    """Sit the next round out. `meant` is the round that a button was made for."""
    if meant not in (None, coming := require_next_round(season)):
        raise Refusal("round-begun")
    return season.changing(_entered(season, user_id), skips=coming)


def require_next_round(season: Season) -> int:
    if season.next_round is None:
        raise Refusal("no-round-to-come")
    return season.next_round


def _entered(season: Season, user_id: int) -> int:
    require_next_round(season)
    if (place := season.entered_place(user_id)) is None:
        raise Refusal("league-not-entered")
    return place
