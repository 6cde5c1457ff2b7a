"""What an organiser can rule: a class for each kind, which holds enough to be shown and undone."""

from bot.club.rulings.dates import MoveDeadline, Pause, Resume
from bot.club.rulings.entrants import AddPoints, Invite, Remove, Substitute
from bot.club.rulings.games import ReplayGame, VoidGame
from bot.club.rulings.lobbies import CloseLobby, Reseat, StartLobby

OnSeason = VoidGame | ReplayGame | MoveDeadline | Pause | Resume | AddPoints | Invite | Remove | Substitute
Ruling = OnSeason | StartLobby | CloseLobby | Reseat
