"""An entry of the club's log: who made a ruling, when and why, and whether it stands."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import NamedTuple

from bot.club.letters import Letter
from bot.club.outcomes import Member
from bot.club.rulings import Ruling
from bot.club.rulings.base import SeasonRuling
from bot.club.season import Season
from bot.engine.errors import Refusal
from bot.tables.header import one_line

MAX_REASON = 200


class Undo(NamedTuple):
    """What an organiser asks for in place of a ruling, to take one back."""

    entry: int


class Signature(NamedTuple):
    """What comes with an organiser's form."""

    name: str
    reason: str  # as typed
    form_id: int
    public: bool = False  # every member may read the reason


@dataclass(frozen=True, slots=True, kw_only=True)
class Correction:
    id: int  # its number in its server's log
    guild_id: int
    ruling: Ruling  # which it makes, or with `undoes` takes back
    at: float
    by: Member
    by_player: bool = False  # the organiser plays in what they corrected
    by_partner: bool = False  # it is no organiser's, but a substitute whom a pair chose
    reason: str
    public: bool = False
    form_id: int  # so that a form which is sent twice does it once
    undoes: int | None = None
    undone_by: int | None = None

    @property
    def stands(self) -> bool:
        return self.undoes is None and self.undone_by is None

    def shows_reason_to(self, user_id: int | None, season: Season | None) -> bool:
        """Whether it is public, or this person is one whom the entry touched. A later substitute is not."""
        if self.public or user_id is None:
            return self.public
        if any(each.user_id == user_id for each in self.ruling.people):
            return True
        if season is None or not isinstance(self.ruling, SeasonRuling):
            return False
        held = (season.entrants[place] for place in self.ruling.touches(season))
        return any(
            each.user_id == user_id and all(was.at <= self.at for was in each.earlier) for each in held
        )

    def without(self, user_id: int) -> "Correction":
        """With this person erased, and the reason too, since it may speak of them."""
        return replace(self, by=self.by.without(user_id), ruling=self.ruling.without(user_id), reason="")


def read_reason(typed: str) -> str:
    """The reason on one line, or a refusal if it is empty or too long."""
    if not 0 < len(reason := one_line(typed)) <= MAX_REASON:
        raise Refusal("reason-needed", most=MAX_REASON)
    return reason


def letters_about(fix: Correction, season: Season | None = None, also: Iterable[int] = ()) -> list[Letter]:
    """To everyone whom it touches but its maker, and `also` to these places."""
    people, apart = list(fix.ruling.people), 1.0
    if season and isinstance(fix.ruling, SeasonRuling):
        people += (season.entrants[place].member for place in (*fix.ruling.touches(season), *also))
        apart = season.format.timing.seconds_a_letter
    user_ids = dict.fromkeys(each.user_id for each in people if each.user_id not in (None, fix.by.user_id))
    return [
        Letter("corrected", fix.at + n * apart, user_id, season.id if season else None, correction_id=fix.id)
        for n, user_id in enumerate(user_ids)
    ]
