"""What a game's file must say."""

from dataclasses import dataclass

from bot.engine.rules import Rules

EVERY_GAMES_HOUSE_RULES = ("target", "deals", "draw", "canastas", "must_ask")
USUAL_HOUSE_RULES = (*EVERY_GAMES_HOUSE_RULES, "always_frozen", "all_red_threes")


@dataclass(frozen=True, slots=True)
class Variant:
    tables: tuple[Rules, ...]  # one for each number of players, before any house rule
    house_rules: tuple[str, ...] = USUAL_HOUSE_RULES  # the fields of `House` that it takes
    # The margin for a league point: a tenth of its 90th percentile, in first deals of four `normal` players.
    league_step: int = 100

    @property
    def name(self) -> str:
        return self.tables[0].game

    def for_players(self, players: int) -> Rules | None:
        return next((rules for rules in self.tables if rules.players == players), None)
