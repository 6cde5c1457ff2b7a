"""Rulings on one game of a season."""

from dataclasses import dataclass, replace
from typing import Literal, Self

from bot.club.concerns.amendments import Replay
from bot.club.draw import COMPUTER, Fixture
from bot.club.outcomes import Member
from bot.club.rulings.base import SeasonRuling
from bot.club.season import Season
from bot.engine.errors import Refusal


@dataclass(frozen=True, kw_only=True)
class GameRuling(SeasonRuling):
    game: int  # its number
    round: int = 0
    players: tuple[Member | None, ...] = ()  # by seat, with None for a computer

    def touches(self, season: Season) -> list[int]:
        seats = season.game(self.game).seats
        return [each for place in seats if place != COMPUTER for each in season.team_of(place)]

    @property
    def people(self) -> tuple[Member, ...]:
        return tuple(filter(None, self.players))

    def without(self, user_id: int) -> Self:
        return replace(self, players=tuple(each and each.without(user_id) for each in self.players))

    def _find(self, season: Season) -> tuple[Fixture, Self]:
        """The game, and the ruling with its round and players noted."""
        game = season.game(self.game)
        if game.round > season.counted_rounds:
            raise Refusal("correction-stale")
        players = tuple(None if place == COMPUTER else season.entrants[place].member for place in game.seats)
        return game, replace(self, round=game.round, players=players)


@dataclass(frozen=True, kw_only=True)
class VoidGame(GameRuling):
    kind: Literal["void"] = "void"

    def apply(self, season: Season, now: float) -> tuple[Season, Self]:
        _, noted = self._find(season)
        if self.game in season.amendments.void:
            raise Refusal("void-already")
        return season.amended(voided=season.amendments.voided | {self.game}), noted

    def undo(self, season: Season, now: float) -> Season:
        return season.amended(voided=season.amendments.voided - {self.game})


@dataclass(frozen=True, kw_only=True)
class ReplayGame(GameRuling):
    kind: Literal["replay"] = "replay"
    new_game: int = 0  # the replay's own number

    def apply(self, season: Season, now: float) -> tuple[Season, Self]:
        game, noted = self._find(season)
        if season.amendments.is_replayed(self.game):
            raise Refusal("replayed-already")
        if season.is_being_stopped:
            raise Refusal("league-over")
        replays = season.amendments.replays
        number = -len(replays) - 1  # the numbers from 0 up are for the draws, some of which are to come
        replay = Replay(game._replace(number=number, replay_of=self.game), now)
        return season.amended(replays=(*replays, replay)), replace(noted, new_game=number)

    def undo(self, season: Season, now: float) -> Season:
        if season.amendments.is_replayed(self.new_game):
            raise Refusal("undo-later-first")
        replays = (
            each._replace(called_off=True) if each.game.number == self.new_game else each
            for each in season.amendments.replays
        )
        return season.amended(replays=tuple(replays))
