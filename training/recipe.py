"""Everything that decides a training run. The same recipe on the same machine gives the same player."""

from dataclasses import dataclass, field

from bot.engine.rules.variants import VARIANTS


def _about(default: float, text: str) -> float:
    return field(default=default, metadata={"help": text})


def _count(default: int, text: str) -> int:
    return field(default=default, metadata={"help": text})


@dataclass(frozen=True, slots=True)
class TrainingRecipe:
    game: str
    seed: int = _count(1, "for the first weights, the tables and the cards")
    updates: int = _count(20_000, "how long to train")
    deals: int = _count(256, "played at once")
    rounds: int = _count(16, "choices in each deal between updates")
    width: int = _count(128, "of the player's widest layer")
    critic_width: int = _count(128, "likewise")
    rate: float = _about(4e-3, "Adam's step at first; it falls to nothing")
    player_rate: float = _about(1.0, "the player's share of that; with 0, only the critic learns")
    entropy: float = _about(0.05, "the reward for keeping several steps in play, at first")
    last_entropy: float = _about(0.01, "and at the end")
    trace: float = _about(0.75, "how far a choice is judged by what followed, and not by the critic")
    critic_trace: float = _about(0.85, "the same for the critic's own targets")
    large_table: int = _count(5, "from so many players, the critic judges a side only at its own choices")
    players: int = _count(4, "the table size that most deals have")
    players_share: float = _about(0.7, "of the deals; the other sizes share the rest")
    ready_made: float = _about(0.45, "the share of deals under ready-made sheets, in a game that has them")
    league: float = _about(0.0, "the share of deals against an older checkpoint")
    wary: float = _about(0.8, "the share of deals in which nobody may go out and lose the game")
    bait: int = _count(0, "points of reward for each card in a meld of wilds; it is gone by halfway")
    checkpoints: int = _count(10, "how many to keep, evenly spaced")
    duel_pairs: int = _count(500, "of deals, for each point of the learning curve")

    def __post_init__(self) -> None:
        if min(self.updates, self.deals, self.rounds, self.checkpoints, self.duel_pairs) < 1:
            raise ValueError(
                "--updates, --deals, --rounds, --checkpoints and --duel-pairs must be at least 1"
            )
        if self.checkpoints > self.updates:
            raise ValueError("--checkpoints cannot be more than --updates")
        if any(width < 64 or width % 64 for width in (self.width, self.critic_width)):
            raise ValueError("--width and --critic-width must be multiples of 64")
        for name in ("player_rate", "trace", "critic_trace", "players_share", "ready_made", "league", "wary"):
            if not 0 <= getattr(self, name) <= 1:
                raise ValueError(f"--{name.replace('_', '-')} must be from 0 to 1")
        if self.players not in (sizes := [rules.players for rules in VARIANTS[self.game].tables]):
            raise ValueError(f"--players must be one of {sorted(sizes)} for {self.game}")
        if not 0 <= self.seed < 2**31:
            raise ValueError("--seed must be from 0 to 2,147,483,647")
