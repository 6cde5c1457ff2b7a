"""What anyone may know of a table."""

import unicodedata
from dataclasses import dataclass, field
from enum import StrEnum
from itertools import accumulate
from typing import Literal

from bot.engine.errors import Refusal
from bot.engine.rules import Rules
from bot.engine.scoring import DealScore
from bot.tables.concerns.clocks import Clocks
from bot.tables.concerns.former import Former
from bot.tables.concerns.lobby import Lobby
from bot.tables.concerns.posting import Posting
from bot.tables.concerns.result import Result
from bot.tables.concerns.setup import DEFAULT_LEVEL, Level, Setup
from bot.tables.concerns.tally import Tally
from bot.tables.concerns.votes import Votes
from bot.tables.timing.quiet_hours import Quiet

MAX_TABLE_NAME = 40
MAX_PLAYER_NAME = 20
_STILL_LOOKING_SECONDS = 120

# Why a computer stands in: the person said that they are away, fell silent, or left a contest's game.
Away = Literal["", "own", "voted", "left"]


class Status(StrEnum):
    LOBBY = "lobby"
    PLAYING = "playing"
    FINISHED = "finished"
    CLOSED = "closed"  # ended before anyone won


@dataclass(frozen=True, slots=True)
class Seat:
    user_id: int | None = None  # None is a computer player
    name: str = ""
    partner_id: int | None = None  # who this person asked, in the lobby, to play with
    quiet: Quiet | None = None
    away: Away = ""
    away_from: int = 0  # how many events came before that
    missed: int = 0  # turns in a row that ran out
    ready_at: float = 0  # in a lobby, when this person sat down or last said that they are ready
    since_move: int = 0  # how many of the table's moves came before this person took the seat over
    back_at: float | None = None  # when a seat that is away returns to its person by itself
    newcomer: bool = False  # this is its person's first game

    @property
    def holder(self) -> int:
        """The id of the person in a seat that must be a person's."""
        if self.user_id is None:
            raise Refusal("not-a-person")
        return self.user_id


@dataclass(frozen=True, slots=True)
class Place:
    """Where a table is shown. A game against computer players, in a DM or a terminal, has no place."""

    guild_id: int
    channel_id: int
    locale: str = ""
    parent_id: int | None = None  # if the channel is a public thread made for this table
    wants_thread: bool = False  # one is still to be made, if the bot may
    unposted: bool = False  # it has no message there, since its contest's draw stands for it


@dataclass(frozen=True, slots=True, kw_only=True, repr=False)
class Header:
    id: int = 0  # given when it is first saved
    rules: Rules
    place: Place | None = None
    seats: tuple[Seat, ...] = ()
    status: Status = Status.LOBBY
    scores: tuple[DealScore, ...] = ()  # in the order that the deals ended
    setup: Setup = field(default_factory=Setup)
    lobby: Lobby = field(default_factory=Lobby)
    votes: Votes = field(default_factory=Votes)
    clocks: Clocks = field(default_factory=Clocks)
    tally: Tally = field(default_factory=Tally)
    result: Result = field(default_factory=Result)
    posting: Posting = field(default_factory=Posting)
    former: Former = field(default_factory=Former)

    @property
    def open(self) -> bool:
        return self.status in (Status.LOBBY, Status.PLAYING)

    @property
    def people(self) -> tuple[int, ...]:
        return tuple(seat.user_id for seat in self.seats if seat.user_id is not None)

    @property
    def present(self) -> tuple[int, ...]:
        return tuple(seat.user_id for seat in self.seats if seat.user_id is not None and not seat.away)

    @property
    def has_company(self) -> bool:
        return len(self.people) > 1

    @property
    def against_computers(self) -> bool:
        """Whether it is one person's own game, and nobody else has played in it."""
        if len(self.people) != 1 or self.former.leavers:
            return False
        played = (seat for seat, each in zip(self.seats, self.tally.attendance, strict=False) if each.moved)
        if any(seat.user_id is None for seat in played):
            return False
        return not (self.setup.terms or self.setup.lesson or self.setup.rated)

    def is_being_played_alone(self, now: float) -> bool:
        """Whether its only person is looking at it, and so needs no call."""
        return len(self.people) == 1 and now - self.clocks.alone_at < _STILL_LOOKING_SECONDS

    @property
    def asked(self) -> tuple[int, ...]:
        """Those who have no seat, and can have one."""
        invite = self.votes.invite
        return (*self.lobby.held_for, invite.user_id) if invite else self.lobby.held_for

    @property
    def free_seats(self) -> int:
        return self.rules.players - len(self.seats)

    @property
    def open_seats(self) -> int:
        """Those that anyone could take."""
        is_on_show = self.status is Status.LOBBY and self.place is not None
        return max(0, self.free_seats - self.lobby.closed_seats) if is_on_show else 0

    @property
    def must_choose_sides(self) -> bool:
        """Whether it would start with two people among computers, who have not said if they are partners."""
        is_couple = len(self.people) == 2 and self.rules.sides < self.rules.players
        has_wish = any(seat.partner_id in self.people for seat in self.seats)
        return is_couple and not has_wish and self.setup.together is None and not self.lobby.arranged

    @property
    def scored_numbers(self) -> list[int]:
        """The number of the deal of each score."""
        return [score.number or place for place, score in enumerate(self.scores, 1)]

    @property
    def scores_by_deal(self) -> dict[int, DealScore]:
        """In the order of the deals' numbers, which in a match is not the order that they ended in."""
        return dict(sorted(zip(self.scored_numbers, self.scores, strict=True), key=lambda each: each[0]))

    def running_totals(self, side: int) -> list[int]:
        """After each of `scores_by_deal`."""
        if not self.rules.at_once:
            return [score.totals[side] for score in self.scores]
        return list(accumulate(score.sides[side].points for score in self.scores_by_deal.values()))

    @property
    def end_voters(self) -> tuple[int, ...]:
        """Whose agreement ends the game: all its people, but for any who fell silent and has a stand-in."""
        return tuple(seat.user_id for seat in self.seats if seat.user_id is not None and seat.away != "voted")

    @property
    def stand_in_voters(self) -> tuple[int, ...]:
        """Who decides on a stand-in for the silent seat."""
        if (silent := self.votes.silent_seat) is None:
            return ()
        return tuple(person for person in self.present if person != self.seats[silent].user_id)

    @property
    def stand_in_tally(self) -> tuple[int, int]:
        """The votes that count, and how many it takes."""
        voters = self.stand_in_voters
        needed = 1 if self.votes.one_vote else max(1, len(voters))
        return len(set(voters) & set(self.votes.for_stand_in)), needed

    @property
    def has_passing_matters(self) -> bool:
        """Whether its panels state something that will not stay true, such as a vote or a pause."""
        clocks = self.clocks
        return self.votes.pending or bool(clocks.paused or clocks.closes_at) or self.present != self.people

    @property
    def may_post_highlights(self) -> bool:
        """A match has one message in its channel, and no more."""
        return not (self.rules.at_once or self.result.playing_out)

    @property
    def must_be_finished(self) -> bool:
        """Whether it scores only if its person plays it to the end, as a daily deal does."""
        return self.setup.terms is not None and self.setup.terms.stand_in_after is None

    @property
    def counts_if_ended(self) -> bool:
        """Whether the computer would play it out, so that ending it erases nobody's loss."""
        if self.setup.terms:
            return self.tally.touched and not self.must_be_finished
        return self.setup.rated and len(self.end_voters) < self.rules.players

    @property
    def was_given_up(self) -> bool:
        """Whether it was closed by what its people did or left undone, and not over their heads."""
        return self.status is Status.CLOSED and self.result.closed_by not in ("moderator", "organiser")

    @property
    def sealed(self) -> bool:
        return self.setup.terms is not None and self.setup.terms.sealed

    @property
    def ends_by_vote(self) -> bool:
        """Someone who plays alone may always give up."""
        return self.setup.terms is None or len(self.people) <= 1

    def level_in(self, seat: int) -> Level:
        """At which a computer plays this seat. One that is or was a person's gets a stand-in."""
        was_a_persons = self.seats[seat].user_id or self.former.leaver_of(seat)
        return DEFAULT_LEVEL if was_a_persons else self.setup.level

    def has_stake(self, user_id: int) -> bool:
        """Whether the result would change this person's rating or standing."""
        players = (*self.people, *(each.user_id for each in self.former.leavers))
        return (self.setup.rated or self.setup.terms is not None) and user_id in players

    def wished_by(self, user_id: int) -> int | None:
        """The seat of whoever has named this person as partner."""
        return next((index for index, seat in enumerate(self.seats) if seat.partner_id == user_id), None)

    def seat_of(self, user_id: int) -> int:
        for index, seat in enumerate(self.seats):
            if seat.user_id == user_id:
                return index
        raise Refusal("not-seated")

    def require(self, status: Status) -> None:
        if self.status is not status:
            raise Refusal(f"table-{self.status}")

    def require_open(self) -> None:
        if not self.open:
            raise Refusal(f"table-{self.status}")

    def require_not_playing_out(self) -> None:
        if self.result.playing_out and self.open:
            raise Refusal("playing-out")

    def require_named_answered(self) -> None:
        if self.lobby.awaits_named_people:
            raise Refusal("awaits-named")

    def require_own_terms(self) -> None:
        if self.setup.terms:
            raise Refusal("fixed-terms")

    def require_no_stake(self, user_id: int) -> None:
        if self.has_stake(user_id):
            raise Refusal("force-own-contest" if self.setup.terms else "force-own-game")

    def require_unsealed(self) -> None:
        if self.sealed:
            raise Refusal("sealed")


def one_line(name: str) -> str:
    """Without line breaks, or the control and direction marks that would garble the text around it."""
    kept = (
        c
        for c in " ".join(name.split())
        if c == "\u200d" or unicodedata.category(c) not in ("Cc", "Cf", "Cs")
    )
    return "".join(kept).strip()


def seat_for(user_id: int, name: str, quiet: Quiet | None = None) -> Seat:
    return Seat(user_id, one_line(name)[:MAX_PLAYER_NAME].strip() or "?", quiet=quiet)
