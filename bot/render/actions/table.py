"""Sitting down at a table, getting up, starting it and ending it, and looking back at it."""

from typing import Annotated

from bot.render.actions import Action, Number, Signed, Slot
from bot.tables.concerns.setup import Level


class AtTable(Action):
    table: Annotated[Number, Slot.SUBJECT]


class Join(AtTable, verb="join"):
    """Take a seat in a lobby."""


class JoinWithPartner(AtTable, verb="partner"):
    """A menu of people: take a seat, and name the one who is picked."""


class SayReady(AtTable, verb="ready"):
    """Answer the roll call of a live table."""


class AskToLeave(AtTable, verb="leave"):
    """Leave a lobby that could be joined again; anywhere else, ask first."""


class LeaveLobby(AtTable, verb="leave-lobby"):
    """It is refused once the game has begun."""


class LeaveGame(AtTable, verb="quit"):
    """Give up a seat for good."""


class Start(AtTable, verb="start"):
    """It asks first, unless it names as many computer players as there would be."""

    computers: Number | None = None
    level: Level | None = None


class StartAsCouple(AtTable, verb="start-couple"):
    """For two people among computers: as partners, or as opponents."""

    together: bool
    level: Level | None = None


class Invite(AtTable, verb="invite"):
    """A menu of people, for a lobby's maker."""


class DecideSeat(AtTable, verb="decide-seat"):
    """Give a seat that a guest has not taken to a computer, or with no level to anyone."""

    undecided: Number  # how many such seats there were
    level: Level | None = None


class ShowTableRules(AtTable, verb="table-rules"):
    """As `/canasta rules`."""


class MakeOneDeal(AtTable, verb="one-deal"):
    """Shorten a lobby's game."""


class MakeFullGame(AtTable, verb="full-game"):
    """Give a lobby's game back its length."""


class AskToEnd(AtTable, verb="ask-end"):
    """Say what ending the table would do."""


class VoteToEnd(AtTable, verb="end"):
    """The last vote ends the game."""


class PlayOn(AtTable, verb="play-on"):
    """Say no to ending the game."""


class CloseLobby(AtTable, verb="close-lobby"):
    """For its maker or a moderator."""


class CloseByForce(AtTable, verb="force-end"):
    """For a moderator."""


class Rematch(AtTable, verb="rematch"):
    """Make or join a table like this one."""


class RematchHarder(AtTable, verb="next-level"):
    """The same, against the next level of computer player."""


class AcceptSeat(AtTable, verb="accept"):
    """Take the seat that is on offer."""


class DeclineSeat(AtTable, verb="decline"):
    """Say no to a seat or a partner."""


class WithdrawOffer(AtTable, verb="withdraw"):
    """Take back the offer of a seat."""


class VoteForStandIn(AtTable, verb="stand-in"):
    """A moderator needs no vote."""

    seat: Number | None = None  # the silent one, when the button was made


class SeatStandIn(AtTable, verb="seat-stand-in"):
    """For a moderator."""

    seat: Number


class SwitchHighlights(AtTable, verb="highlights"):
    on: bool


class ShowScores(AtTable, verb="scores"):
    """The score of each deal."""


class ShowMoves(AtTable, verb="moves"):
    """The last page of a deal's moves, as a new message."""

    deal: Number


class TurnHistory(AtTable, verb="history"):
    deal: Number
    page: Signed  # -1 is the last


class Export(AtTable, verb="export"):
    """Send the game as a file."""


class ShowReview(AtTable, verb="review"):
    deal: Number


class TurnReview(AtTable, verb="review-page"):
    deal: Number
    page: Number
