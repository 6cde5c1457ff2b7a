"""`python -m scripts.fit_outlook`: fit the weights with which a review values a deal that is not over."""

import argparse
from random import Random

import numpy as np

from benchmarks.strength import each_move
from bot.computer.review.outlook import WEIGHTS, Doubles, features, lead_so_far
from bot.engine.playout import FaceUp
from bot.engine.rules.variants import GAMES, VARIANTS, random_house, rules_for
from bot.engine.view import Phase

DEALS = {"canasta": 1200, "samba": 400, "bolivia": 300, "hand-and-foot": 500}
TRACE = 0.8  # the lambda of LSTD: a position learns mostly from the next few turns, which have less luck
RIDGE = 3e6


def equations(game: str, seed: int) -> tuple[Doubles, Doubles]:
    """One deal's share of the equations. Every other deal is for four, and the rest at any size."""
    random = Random(seed)
    players = 4 if seed % 2 else random.choice(VARIANTS[game].tables).players
    house = random_house(game, players, random) if VARIANTS[game].sheets and seed % 3 else None
    moves = list(each_move(rules_for(game, players, house), seed, ["normal"] * players))
    turns = [FaceUp.of(each.before) for each in moves if each.before.turn.phase is Phase.DRAW]
    rows = np.array([features(deal, 0) for deal in turns])
    gains = np.diff([lead_so_far(deal, 0) for deal in (*turns, FaceUp.of(moves[-1].after))])
    traces = rows.copy()
    for index in range(1, len(rows)):
        traces[index] += TRACE * traces[index - 1]
    return traces.T @ -np.diff(rows, axis=0, append=0), traces.T @ gains


def fitted(game: str) -> Doubles:
    left, right = (
        sum(each) for each in zip(*(equations(game, seed) for seed in range(DEALS[game])), strict=True)
    )
    return np.linalg.solve(left + RIDGE * np.eye(len(right)), right)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", choices=GAMES, nargs="+", default=GAMES)
    games = parser.parse_args().deals
    weights = dict(np.load(str(WEIGHTS))) if WEIGHTS.is_file() else {}
    for game in games:
        weights[game] = fitted(game)
        np.savez(str(WEIGHTS), **weights)


if __name__ == "__main__":
    main()
