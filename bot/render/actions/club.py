"""The club's home and settings, its seasons and evenings, the daily deal, corrections and the log."""

from typing import Annotated, Literal

from bot.render.actions import Action, Number, Signed, Slot
from bot.render.actions.form import InForm
from bot.render.actions.table import AtTable

AskedKind = Literal[
    "void", "replay", "points", "deadline", "pause", "resume", "invite", "remove", "substitute",
    "start", "close", "reseat", "undo", "result", "walkover", "other-walkover", "disqualify", "strike",
]  # fmt: skip


class ShowTools(Action, verb="club-tools"):
    """The organiser's panel."""


class MoveClub(Action, verb="club-move"):
    """Make this channel the club's."""


class KeepClub(Action, verb="club-stay"):
    """Leave the club in its channel."""


class ShowClubForm(InForm, verb="club-form"):
    """For the club's defaults, or for a season."""


class SetClubNews(Action, verb="club-news"):
    on: bool


class SetClubTalk(Action, verb="club-talk"):
    on: bool


class SetClubRole(Action, verb="club-role"):
    """A menu of roles: whose members organise."""


class AskForClubZone(Action, verb="club-ask-zone"):
    """Open the form for `SetClubZone`."""


class SetClubZone(Action, verb="club-zone"):
    """That form."""


class AskWhomToSeat(Action, verb="club-people"):
    """Show the menu for `SeatPeople`."""


class SeatPeople(Action, verb="club-seat"):
    """A menu of people: make a table for them."""


class ShowOverview(Action, verb="club-overview"):
    """Who is holding up which table."""


class TurnOverview(Action, verb="club-page"):
    page: Number


class InOverview(Action):
    table: Number
    seat: Number
    page: Number  # to show again


class NudgeAsOrganiser(InOverview, verb="club-nudge"):
    """Call the person in this seat."""


class ImposeStandIn(InOverview, verb="club-stand-in"):
    """Let a computer play this seat."""


class PlayDaily(Action, verb="daily"):
    guild: Number  # which counts only in a DM


class RefreshDaily(Action, verb="daily-again"):
    day: Number


class OpenPairsLeague(InForm, verb="league-pairs"):
    """Open a season with fixed partners."""


class AskAboutEvening(Action, verb="evening-ask"):
    """Open the form for `StartEvening`."""


class StartEvening(Action, verb="evening-start"):
    """That form."""


class RepeatEvening(Action, verb="evening-again"):
    season: Number


class ShowLeague(Action, verb="league"):
    season: Number | None = None  # None is the one that a command would mean


class InSeason(Action):
    season: Number


class TurnLeague(InSeason, verb="league-page"):
    number: Number  # of the season to show, among those of this one's kind and server
    page: Number


class ShowDraw(InSeason, verb="league-draw"):
    page: Number


class ShowOwnPoints(InSeason, verb="league-points"):
    page: Number


class ShowLeagueTables(InSeason, verb="league-tables"):
    """The person's own."""


class SendStandings(InSeason, verb="league-csv"):
    """As a file."""


class JoinLeague(InSeason, verb="league-join"):
    partner: Number | None = None


class JoinLeagueWithPartner(InSeason, verb="league-partner"):
    """A menu of people: enter, and ask the one who is picked."""


class AnswerPartner(InSeason):
    verb: Literal["league-accept", "league-decline"]
    asked_by: Number


class LeaveLeague(InSeason, verb="league-leave"):
    """From the next round."""


class SkipRound(InSeason, verb="league-skip"):
    round: Number  # that the button was made for; 0 is whichever is next


class AskToStopLeague(InSeason, verb="league-ask-stop"):
    """The question before `StopLeague`."""


class StopLeague(InSeason):
    verb: Literal["league-stop", "league-count"]  # the second counts a round that is not complete
    round: Number | None = None  # that was asked about


class ShowLog(Action, verb="log"):
    """Its latest entries."""


class TurnLog(Action, verb="log-page"):
    page: Number


class PutRight(Action, verb="fix"):
    season: Annotated[Number, Slot.SUBJECT] = 0  # 0 is the one that a command would mean
    page: Number | None = None


class PuttingRight(Action):
    season: Annotated[Number, Slot.SUBJECT]


class PutOtherSeasonRight(PuttingRight, verb="fix-season"):
    number: Number  # among those of this one's kind and server


class PutPlayerRight(PuttingRight, verb="fix-player"):
    place: Number


class PutGameRight(PuttingRight, verb="fix-game"):
    game: Signed


class PutDayRight(Action, verb="fix-day"):
    day: Annotated[Number, Slot.SUBJECT] = 0  # 0 is the latest
    page: Number | None = None


class PutLobbyRight(Action, verb="fix-lobby"):
    table: Number


class PickLeaver(AtTable, verb="fix-leaver"):
    """A menu of people: whose seat in a lobby is to be given away."""


class AboutRuling(Action):
    """A step toward a ruling. Its ids are alike for every kind, which says what their numbers are."""

    subject: Annotated[Number, Slot.SUBJECT]  # a season, a day or a lobby; 0 for an undoing
    kind: AskedKind
    target: Signed  # a game, a place, a round, a lobby's leaver or an entry of the log


class PickNewcomer(AboutRuling, verb="fix-picked"):
    """A menu of people: who is invited, substitutes or is the reserve."""


class WholeRuling(AboutRuling):
    newcomer: Number  # 0 is nobody, or in a lobby a computer


class AskForReason(WholeRuling, verb="fix-ask"):
    """Open the form for `MakeRuling`."""


class AskForReasonAgain(WholeRuling, verb="fix-again"):
    """Open it with the reason that the tapped message shows."""


class MakeRuling(WholeRuling, verb="fix-do"):
    form_id: Annotated[Number, Slot.STAMP]
