"""Rulings on one game of a season."""

from dataclasses import dataclass, replace
from typing import Literal, Self

from bot.club.concerns.amendments import Decision, DecisionKind, Replay
from bot.club.draw import COMPUTER
from bot.club.outcomes import Member, Outcomes
from bot.club.rulings.base import SeasonRuling
from bot.club.season import Season
from bot.engine.errors import Refusal


@dataclass(frozen=True, kw_only=True)
class GameRuling(SeasonRuling):
    """It decides what counts for a drawn game, over whatever was decided before."""

    game: int  # its number, or that of its replay
    round: int = 0
    players: tuple[Member | None, ...] = ()  # by seat, with None for a computer

    def undo(self, season: Season, now: float) -> Season:
        decisions, fixture = list(season.amendments.decisions), season.game(self.game).fixture
        del decisions[max(index for index, each in enumerate(decisions) if each.fixture == fixture)]
        return season.amended(decisions=tuple(decisions))

    def touches(self, season: Season) -> list[int]:
        seats = season.game(self.game).seats
        return [each for place in seats if place != COMPUTER for each in season.team_of(place)]

    def subjects(self, season: Season) -> set[str]:
        return {f"game {season.game(self.game).fixture}"}

    @property
    def people(self) -> tuple[Member, ...]:
        return tuple(filter(None, self.players))

    def without(self, user_id: int) -> Self:
        return replace(self, players=tuple(each and each.without(user_id) for each in self.players))

    def naming_players(self, season: Season, outcomes: Outcomes) -> Self:
        """With those who played the game, who need not hold its places now."""
        game, outcome = season.game(self.game), outcomes.get(self.game)
        players = (None if n == COMPUTER else season.entrants[n].who_played(outcome) for n in game.seats)
        return replace(self, players=tuple(players))

    def _decide(self, season: Season, kind: DecisionKind, value: int = 0) -> tuple[Season, Self]:
        game = season.game(self.game)
        if game.round > season.counted_rounds:
            raise Refusal("correction-stale")
        decision = Decision(game.fixture, kind, value)
        if season.amendments.latest.get(game.fixture) == decision:
            raise Refusal("ruled-already")
        decided = season.amended(decisions=(*season.amendments.decisions, decision))
        return decided, replace(self, round=game.round)


@dataclass(frozen=True, kw_only=True)
class VoidGame(GameRuling):
    kind: Literal["void"] = "void"

    def apply(self, season: Season, now: float) -> tuple[Season, Self]:
        return self._decide(season, "void")


@dataclass(frozen=True, kw_only=True)
class EnterResult(GameRuling):
    kind: Literal["result"] = "result"
    margin: int  # of seats 0 and 2

    def apply(self, season: Season, now: float) -> tuple[Season, Self]:
        return self._decide(season, "result", self.margin)


@dataclass(frozen=True, kw_only=True)
class Walkover(GameRuling):
    kind: Literal["walkover"] = "walkover"
    side: int  # that wins: 0 is seats 0 and 2

    def apply(self, season: Season, now: float) -> tuple[Season, Self]:
        return self._decide(season, "walkover", -1 if self.side else 1)


@dataclass(frozen=True, kw_only=True)
class ReplayGame(GameRuling):
    kind: Literal["replay"] = "replay"
    new_game: int = 0  # the replay's own number

    def apply(self, season: Season, now: float) -> tuple[Season, Self]:
        game, replays = season.game(self.game), season.amendments.replays
        if season.latest_game(game.fixture) not in (game, season.game(game.fixture)):
            raise Refusal("replayed-already")
        if season.is_being_stopped:
            raise Refusal("league-over")
        number = -len(replays) - 1  # the numbers from 0 up are for the draws, some of which are to come
        season, noted = self._decide(season, "replay", number)
        replay = Replay(game._replace(number=number, replay_of=game.fixture), now)
        return season.amended(replays=(*replays, replay)), replace(noted, new_game=number)
