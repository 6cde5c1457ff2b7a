"""What a game's file must say."""

from dataclasses import dataclass

from bot.engine.rules import Rules


@dataclass(frozen=True, slots=True)
class Variant:
    tables: tuple[Rules, ...]  # one for each number of players, before any house rule

    @property
    def name(self) -> str:
        return self.tables[0].game

    def for_players(self, players: int) -> Rules | None:
        return next((rules for rules in self.tables if rules.players == players), None)
