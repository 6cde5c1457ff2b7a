"""What an organiser can rule: a class for each kind, which holds enough to be shown and undone."""

from bot.club.rulings.daily import StrikeResult
from bot.club.rulings.dates import MoveDeadline, Pause, Resume
from bot.club.rulings.entrants import AddPoints, Disqualify, Invite, Remove, Substitute
from bot.club.rulings.games import EnterResult, ReplayGame, VoidGame, Walkover
from bot.club.rulings.lobbies import CloseLobby, Reseat, StartLobby

OnGame = VoidGame | ReplayGame | EnterResult | Walkover
OnEntrant = AddPoints | Invite | Remove | Disqualify | Substitute
OnSeason = OnGame | OnEntrant | MoveDeadline | Pause | Resume
OnLobby = StartLobby | CloseLobby | Reseat
Ruling = OnSeason | OnLobby | StrikeResult
