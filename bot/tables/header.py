"""What anyone may know of a table."""

import unicodedata
from dataclasses import dataclass
from enum import StrEnum
from typing import Literal

from bot.engine.errors import Refusal
from bot.engine.melds import Meld
from bot.engine.rules import Rules
from bot.tables.timing.pace import DEFAULT_PACE, PaceName
from bot.tables.timing.quiet_hours import Quiet

MAX_TABLE_NAME = 40
MAX_PLAYER_NAME = 20
_STILL_LOOKING_SECONDS = 120

# Why a computer stands in: the person said that they are away, fell silent, or left a contest's game.
Away = Literal["", "own", "voted", "left"]
News = Literal[
    "seat-offered",
    "seat-taken",
    "offer-lapsed",
    "offer-declined",
    "partner-declined",
    "plays-on",
    "nudged",
    "nudged-by-player",
]
Level = Literal["easy", "normal", "hard", "expert"]
ClosedBy = Literal[
    "", "empty", "given-up", "maker", "moderator", "organiser", "agreed", "expired", "abandoned",
    "deadline", "season-stopped", "untouched", "unfinished", "called-off", "hands-shown",  # in a contest
]  # fmt: skip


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
    seen: int = 0  # how many of the table's events came before this seat's last discard
    quiet: Quiet | None = None
    away: Away = ""
    away_from: int = 0  # how many events came before that
    missed: int = 0  # turns in a row that ran out
    ready_at: float = 0  # in a lobby, when this person sat down or last said that they are ready
    since_move: int = 0  # how many of the table's moves came before this person took the seat over
    back_at: float | None = None  # when a seat that is away returns to its person by itself

    @property
    def holder(self) -> int:
        """The id of the person in a seat that must be a person's."""
        if self.user_id is None:
            raise Refusal("not-a-person")
        return self.user_id


@dataclass(frozen=True, slots=True)
class Invite:
    seat: int
    user_id: int
    made_at: float = 0


@dataclass(frozen=True, slots=True)
class Hold:
    """A lobby's seat, kept for a named partner or for someone from the game before."""

    user_id: int
    made_at: float
    partner_id: int | None = None  # whom the organiser has paired them with


@dataclass(frozen=True, slots=True)
class Highlight:
    number: int  # of the event, in the table's log
    seat: int
    pile_size: int = 0  # a big pile taken; or else
    canasta: Meld | None = None
    by_computer: bool = False


@dataclass(frozen=True, slots=True)
class Attendance:
    """Who played a seat's turns, until the game was left to be played out."""

    own: int = 0
    by_computer: int = 0
    moved: bool = False  # its person made some move, if only a draw
    excused: bool = False  # the computer's latest turn was for someone who had said that they are away
    gone: bool = False  # a stand-in had the seat at the end; set in a contest's outcome only


Reaction = Literal["thumb", "think", "phew", "nice", "ouch", "sorry", "well-played"]
Stir = Literal["", "canasta", "pile", "deal"]  # what has just happened that people may want to react to


@dataclass(frozen=True, slots=True)
class Remark:
    """Something said to the table."""

    number: int
    user_id: int
    name: str
    at: float
    text: str = ""
    reaction: Reaction | None = None  # in place of a text, and shown in each reader's language


@dataclass(frozen=True, slots=True)
class Moderator:
    user_id: int
    name: str


@dataclass(frozen=True, slots=True)
class Place:
    """Where a table is shown. A game against computer players, in a DM or a terminal, has no place."""

    guild_id: int
    channel_id: int
    locale: str = ""
    parent_id: int | None = None  # if the channel is a public thread made for this table
    wants_thread: bool = False  # one is still to be made, if the bot may
    unposted: bool = False  # it has no message there, since its contest's draw stands for it


@dataclass(frozen=True, slots=True)
class Terms:
    """What is fixed at a table of a contest, which gave it its seats and cards and awaits its result.

    Nobody at it can change who plays, stop its clocks or keep it from a result.
    """

    sponsor: int  # the id of the contest
    number: int  # among the contest's tables
    stand_in_after: int | None = None  # turns missed in a row; with None, only its person may finish it
    ends_at: float | None = None  # when it closes unfinished, if the bot is never down
    sealed: bool = False  # its cards stay secret even once it is over
    announced: bool = False  # the contest tells its people that it has begun


@dataclass(frozen=True, slots=True, kw_only=True, repr=False)
class Header:
    id: int = 0  # given when it is first saved
    name: str
    rules: Rules
    place: Place | None = None
    maker_id: int | None = None
    seats: tuple[Seat, ...] = ()
    level: Level  # of the computer players
    status: Status = Status.LOBBY
    placings: int = 0  # how often it has been moved
    channel_lost: bool = False  # the bot cannot post there
    moves: int = 0
    closed_by: ClosedBy = ""  # why it was closed, or left to be played out
    moderator: Moderator | None = None  # who did that
    attendance: tuple[Attendance, ...] = ()  # of each seat
    wound_back_to: float | None = None  # the moment of a restored backup, until the next move
    hands_shown: bool = False  # a restore reopened a deal whose cards its players had been shown
    end_votes: tuple[int, ...] = ()
    pace: PaceName = DEFAULT_PACE
    rated: bool = False
    hints: bool | None = None  # None is on, unless the game is rated
    lesson: str = ""
    paused: Literal["", "person", "idle"] = ""
    deadline: float | None = None
    expected_at: float | None = None  # when the game should finish
    closes_at: float | None = None  # once it has been found abandoned
    ends_at: float | None = None  # that of its terms, with the bot's downtime added
    silent_seat: int | None = None  # the others may agree to a stand-in for it
    stand_in_votes: tuple[int, ...] = ()
    one_vote: bool = False  # it has been silent so long that any one of them can decide
    invite: Invite | None = None
    holds: tuple[Hold, ...] = ()
    unready: tuple[int, ...] = ()  # the lobby starts once these people say that they are ready
    posts_highlights: bool = True
    highlights: tuple[Highlight, ...] = ()  # of this deal
    playing_out: bool = False  # computer players finish the game in every seat, and its result counts
    arranged: bool = False  # an organiser named its people
    terms: Terms | None = None
    talk_on: bool = True
    anchor: int = 0  # the seat from which computer players are named, so that its partner is always the same
    alone_at: float = 0  # when its only person began it, or last moved
    assisted: bool = False  # a turn was taken back
    streak: int = 0  # once it is over: its person's wins in a row, in this game and at this level
    ratings: tuple[tuple[int, int, int], ...] = ()  # once it is over: each seat, its rating before and after

    @property
    def people(self) -> tuple[int, ...]:
        return tuple(seat.user_id for seat in self.seats if seat.user_id is not None)

    @property
    def present(self) -> tuple[int, ...]:
        return tuple(seat.user_id for seat in self.seats if seat.user_id is not None and not seat.away)

    @property
    def has_company(self) -> bool:
        return len(self.people) > 1

    def is_being_played_alone(self, now: float) -> bool:
        """Whether its only person is looking at it, and so needs no call."""
        return len(self.people) == 1 and now - self.alone_at < _STILL_LOOKING_SECONDS

    @property
    def is_set_aside(self) -> bool:
        """A lesson left for a day. It is stored as closed, so that commands mean other tables first."""
        return bool(self.lesson and self.people) and self.closed_by == "empty"

    @property
    def awaits_named_people(self) -> bool:
        """Whether an organiser has named someone who is still to answer."""
        return self.arranged and bool(self.held_for)

    @property
    def held_for(self) -> tuple[int, ...]:
        return tuple(hold.user_id for hold in self.holds)

    @property
    def asked(self) -> tuple[int, ...]:
        """Those who have no seat, and can have one."""
        return (*self.held_for, *([self.invite.user_id] if self.invite else []))

    @property
    def free_seats(self) -> int:
        return self.rules.players - len(self.seats)

    @property
    def end_voters(self) -> tuple[int, ...]:
        """Whose agreement ends the game: all its people, but for any who fell silent and has a stand-in."""
        return tuple(seat.user_id for seat in self.seats if seat.user_id is not None and seat.away != "voted")

    @property
    def stand_in_voters(self) -> tuple[int, ...]:
        """Who decides on a stand-in for the silent seat."""
        if self.silent_seat is None:
            return ()
        return tuple(person for person in self.present if person != self.seats[self.silent_seat].user_id)

    @property
    def stand_in_tally(self) -> tuple[int, int]:
        """The votes that count, and how many it takes."""
        voters = self.stand_in_voters
        return len(set(voters) & set(self.stand_in_votes)), 1 if self.one_vote else max(1, len(voters))

    @property
    def has_passing_matters(self) -> bool:
        """Whether its panels state something that will not stay true, such as a vote or a pause."""
        votes = self.silent_seat is not None or self.end_votes or self.invite
        return bool(votes or self.paused or self.closes_at or self.present != self.people)

    @property
    def touched(self) -> bool:
        """Whether any person has made a move."""
        return any(each.moved for each in self.attendance)

    @property
    def must_be_finished(self) -> bool:
        """Whether it scores only if its person plays it to the end, as a daily deal does."""
        return self.terms is not None and self.terms.stand_in_after is None

    @property
    def counts_if_ended(self) -> bool:
        """Whether the computer would play it out, so that ending it erases nobody's loss."""
        if self.terms:
            return self.touched and not self.must_be_finished
        return self.rated and len(self.end_voters) < self.rules.players

    @property
    def was_given_up(self) -> bool:
        """Whether it was closed by what its people did or left undone, and not over their heads."""
        return self.status is Status.CLOSED and self.closed_by not in ("moderator", "organiser")

    @property
    def sealed(self) -> bool:
        return self.terms is not None and self.terms.sealed

    @property
    def ends_by_vote(self) -> bool:
        """Someone who plays alone may always give up."""
        return self.terms is None or len(self.people) <= 1

    def require_named_answered(self) -> None:
        if self.awaits_named_people:
            raise Refusal("awaits-named")

    def require_own_terms(self) -> None:
        if self.terms:
            raise Refusal("fixed-terms")

    def require_unsealed(self) -> None:
        if self.sealed:
            raise Refusal("sealed")

    @property
    def hints_on(self) -> bool:
        return not self.rated if self.hints is None else self.hints

    @property
    def open(self) -> bool:
        return self.status in (Status.LOBBY, Status.PLAYING)

    def require_open(self) -> None:
        if not self.open:
            raise Refusal(f"table-{self.status}")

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
