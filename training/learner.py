"""Actor-critic in self-play: play a little in every deal, then take one step on what was remembered."""

from random import Random
from typing import Any, NamedTuple

import numpy as np
import torch
from torch import Tensor

from bot.computer.expert.position import MOST_SEATS, MOST_SIDES
from bot.engine.rules.variants import rules_for
from training import selfplay
from training.batches import DEALS, ENTRIES, SAMPLES, ChoiceBatch, Log, Memory
from training.compiling import compiled
from training.networks import CriticNetwork, PlayerNetwork
from training.recipe import TrainingRecipe
from training.records import Array
from training.starts import mixed_starts

_STARTS = 8192
_WARM_UP = 50  # updates
_LEAST_RATE = 0.02
_DENSE_RATE = 0.25  # of the rate of the tables of rows
_WEIGHT_DECAY = 0.01
_SPREAD_MEMORY = 0.98
_EVERY_SIDE_BUT_THE_FIRST = 0b111110


class Returns(NamedTuple):
    """How much better each remembered choice turned out than the critic expected; a row for each."""

    advantages: Array
    targets: Array  # for the critic, with the side that chose first
    counted: Array  # 1 for the targets that it should learn
    players: Array


class Learner:
    def __init__(self, recipe: TrainingRecipe) -> None:
        torch.manual_seed(recipe.seed)
        suits = rules_for(recipe.game, 4).suits_matter
        self.recipe, self.updates, self.deals_played, self.entropy = recipe, 0, 0, 0.0
        self.player, self.critic = (
            PlayerNetwork(recipe.width, suits),
            CriticNetwork(recipe.critic_width, suits),
        )
        self.rival: PlayerNetwork | None = None
        self._optimiser = self._adam()
        self._variances = np.full(MOST_SEATS + 1, 0.05)  # of the advantages, at each size of table
        self._starts = mixed_starts(recipe, _STARTS)
        self._deals = np.zeros(recipe.deals, selfplay.DEAL)
        self._league_deals = round(recipe.league * recipe.deals)
        self._choices, self._memory = (
            ChoiceBatch.blank(recipe.deals),
            Memory.blank(recipe.deals, recipe.rounds),
        )
        selfplay.seed_chance(recipe.seed)
        for index in range(recipe.deals):
            selfplay.deal_afresh(self._deals, index, self._starts, index % _STARTS)

    def _adam(self) -> torch.optim.Optimizer:
        groups = [
            {
                "params": [
                    each for name, each in network.named_parameters() if name.endswith("rows") == is_table
                ],
                "share": own_rate * share,
            }
            for network, own_rate in ((self.player, self.recipe.player_rate), (self.critic, 1.0))
            for is_table, share in ((True, 1.0), (False, _DENSE_RATE))
        ]
        # Losses are sums, and so this epsilon keeps rows that are seldom seen from taking whole steps.
        return torch.optim.AdamW(groups, eps=1e-2, weight_decay=_WEIGHT_DECAY, fused=True)

    def play_against(self, rival: PlayerNetwork) -> None:
        self.rival = rival
        self._deals["rivals"][: self._league_deals] = _EVERY_SIDE_BUT_THE_FIRST

    def update(self) -> None:
        done = self.updates / self.recipe.updates
        self._deals["bait"] = round(self.recipe.bait * max(0, 1 - 2 * done))
        self._play()
        self._optimiser.zero_grad()
        self._loss(self.recipe.entropy + done * (self.recipe.last_entropy - self.recipe.entropy)).backward()  # type: ignore[no-untyped-call]
        self.updates += 1
        rate = self.recipe.rate * max(_LEAST_RATE, 1 - done) * min(1.0, self.updates / _WARM_UP)
        for group in self._optimiser.param_groups:
            group["lr"] = rate * group["share"]
        self._optimiser.step()

    def _play(self) -> None:
        deals, choices, memory = self._deals, self._choices, self._memory
        memory.counts[:] = 0
        # Seeded afresh, so that a run goes on from a checkpoint as it would have without stopping.
        selfplay.seed_chance(Random(f"{self.recipe.seed} {self.updates}").getrandbits(32))
        selfplay.observe(deals, choices)
        for _ in range(self.recipe.rounds):
            scores = rival_scores = self.player.scores(choices.first(len(deals)))
            if self.rival and self._league_deals:
                rival_scores = self.rival.scores(choices.first(self._league_deals))
            selfplay.play_and_remember(deals, self._starts, choices, scores, rival_scores, memory)
            selfplay.observe(deals, choices)
        selfplay.remember_where_they_stand(deals, choices, memory)
        self.deals_played += int(memory.counts[DEALS])

    def _loss(self, entropy_bonus: float) -> Tensor:
        memory, recipe = self._memory, self.recipe
        judged = memory.counts[SAMPLES]
        opinions = self.critic(memory.choices.positions.first(judged).joined(memory.hidden.first(judged)))
        returns = returns_from(
            memory.log,
            memory.counts[ENTRIES],
            opinions.detach().numpy(),
            recipe.deals,
            recipe.trace,
            recipe.critic_trace,
            recipe.large_table,
        )
        counted = torch.from_numpy(returns.counted)
        present = (counted > 0).float()
        centred = opinions - (opinions * counted).sum(dim=1, keepdim=True)
        critic_loss = 2 * (present * (centred - torch.from_numpy(returns.targets)).square()).sum()

        samples = len(returns.advantages)
        choices, weights = memory.choices.first(samples), torch.from_numpy(memory.weights[:samples])
        log_chances = _log_softmax(self.player(choices), choices)
        entropy = -(log_chances.exp() * log_chances * weights[choices.owners]).sum()
        advantages = torch.from_numpy(self._standardised(returns))
        gain = (log_chances[memory.picks[:samples]] * advantages * weights).sum()
        self.entropy = float(entropy.detach() / weights.sum())
        loss: Tensor = critic_loss - gain - entropy_bonus * entropy
        return loss

    def _standardised(self, returns: Returns) -> Array:
        """The advantages, scaled by table size: leads are several times as large for two as for six."""
        for players in np.unique(returns.players):
            variance = np.square(returns.advantages[returns.players == players]).mean()
            self._variances[players] += (1 - _SPREAD_MEMORY) * (variance - self._variances[players])
        standardised: Array = returns.advantages / np.sqrt(self._variances[returns.players])
        return standardised.astype(np.float32)

    def state(self) -> dict[str, Any]:
        return {
            "player": self.player.state_dict(),
            "critic": self.critic.state_dict(),
            "optimiser": self._optimiser.state_dict(),
            "variances": torch.from_numpy(self._variances),
            "deals": torch.from_numpy(self._deals.view(np.uint8)),
            "updates": self.updates,
            "deals_played": self.deals_played,
        }

    def begin_from(self, state: dict[str, Any]) -> None:
        """Load the networks alone, which may be another game's. A player's weights come with no critic."""
        self.player.load_state_dict(state["player"])
        if "critic" in state:
            self.critic.load_state_dict(state["critic"])

    def resume(self, state: dict[str, Any]) -> None:
        self.begin_from(state)
        self._optimiser.load_state_dict(state["optimiser"])
        self._variances, self._deals = state["variances"].numpy(), state["deals"].numpy().view(selfplay.DEAL)
        self.updates, self.deals_played = state["updates"], state["deals_played"]


def _log_softmax(scores: Tensor, choices: ChoiceBatch) -> Tensor:
    """The log chance of each step, among the steps of its position."""
    owners = torch.from_numpy(choices.owners)
    peaks = np.maximum.reduceat(scores.detach().numpy(), choices.firsts[:-1])
    scores = scores - torch.from_numpy(peaks)[owners]
    totals = torch.zeros(len(peaks)).index_add(0, owners, scores.exp())
    return scores - totals.log().index_select(0, owners)


@compiled
def returns_from(
    log: Log, entries: int, opinions: Array, deals: int, trace: float, critic_trace: float, large_table: int
) -> Returns:
    """Generalised advantage estimation, for every side at once. The last entries begin each deal's trace."""
    samples = len(opinions) - deals
    advantages, players = np.zeros(samples, np.float32), np.zeros(samples, np.int64)
    targets, counted = np.zeros_like(opinions), np.zeros_like(opinions)
    outcomes, critic_outcomes = np.zeros((deals, MOST_SIDES)), np.zeros((deals, MOST_SIDES))
    for entry in range(entries - 1, -1, -1):
        deal, sample, sides = log.deal[entry], log.sample[entry], log.sides[entry]
        mean = opinions[sample, :sides].mean() if sample >= 0 else 0.0
        for offset in range(sides):
            side = (log.side[entry] + offset) % sides
            standing = log.values[entry, side]
            value = standing + (opinions[sample, offset] - mean if sample >= 0 else 0.0)
            if not 0 <= sample < samples:
                outcomes[deal, side] = critic_outcomes[deal, side] = value
                continue
            if offset == 0:
                advantages[sample], players[sample] = outcomes[deal, side] - value, log.players[entry]
            if not log.typical[entry]:
                continue
            targets[sample, offset] = critic_outcomes[deal, side] - standing
            counted[sample, offset] = 1 / sides
            # The critic cannot see every seat of a large table, and trusting it teaches melding too soon.
            if offset == 0 or log.players[entry] < large_table:
                outcomes[deal, side] += (1 - trace) * (value - outcomes[deal, side])
                critic_outcomes[deal, side] += (1 - critic_trace) * (value - critic_outcomes[deal, side])
    return Returns(advantages, targets, counted, players)
