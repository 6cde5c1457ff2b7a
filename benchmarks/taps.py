"""`python -m benchmarks.taps`: how many taps a turn that melds takes. A menu choice counts two."""

import argparse
import heapq
from collections.abc import Iterator
from itertools import count
from random import Random
from statistics import median
from time import process_time

from bot.computer import choose
from bot.engine.errors import Refusal
from bot.engine.game import shuffler
from bot.engine.moves import Ask, Finish, Move, Take
from bot.engine.notation.readings import effect
from bot.engine.plan import Plan
from bot.engine.rules import House
from bot.engine.rules.variants import GAMES, rules_for
from bot.render.actions.panel import Play
from bot.render.message import Menu
from bot.render.turn.controls import Controls
from bot.render.words import Words
from bot.tables import lobby
from bot.tables.header import Seat
from bot.tables.table import Table, World
from bot.tables.turn.commands import Command, run_command
from bot.tables.turn.play import make_move
from tests.tabletop import actor_of

_NO_WAY_FORWARD = ("undo", "draw", "pass")
_SECONDS_A_SEARCH = 1.5
_GIVEN_UP = 100  # taps, for a turn whose search takes longer
_FEW = 8


def taps_from(table: Table) -> Iterator[tuple[int, Command]]:
    sight = table.sight(actor_of(table))
    for row in Controls(Words(), sight, sight.turn.draft.plan(sight.view)).build()[1]:
        if isinstance(row, Menu):
            yield from ((2, Command("offer", each.action.text)) for each in row.entries)
        else:
            actions = (button.action for button in row if isinstance(button.action, Play))
            yield from (
                (1, Command(each.verb, each.text)) for each in actions if each.verb not in _NO_WAY_FORWARD
            )


def fewest_taps(table: Table, move: Move, world: World) -> int:
    """A search through the panel's own buttons, for the same cards on the same melds and the same discard."""
    view, wanted = (
        table.deals[0].state.view(actor_of(table)),
        _outcome(make_move(table, table.deals[0].number, move, world).table),
    )
    finish = move.finish if isinstance(move, Ask) else move
    goal = Plan.begin(view).extend(finish.steps)
    order, seen = count(), set()
    queue = [(0, next(order), table)]
    deadline = process_time() + _SECONDS_A_SEARCH
    while queue:
        if process_time() > deadline:
            return _GIVEN_UP
        taps, _, state = heapq.heappop(queue)
        if state.tally.moves > table.tally.moves:
            if _outcome(state) == wanted:
                return taps
            continue
        plan = state.deals[0].draft.plan(view)
        key = (
            effect(plan),
            state.deals[0].draft.picked,
            state.deals[0].draft.asked_rank,
            state.deals[0].draft.discard,
            state.deals[0].draft.building,
        )
        if key in seen or not _on_the_way(state, plan, goal, getattr(finish, "discard", None)):
            continue
        seen.add(key)
        for cost, command in taps_from(state):
            try:
                heapq.heappush(
                    queue,
                    (
                        taps + cost,
                        next(order),
                        run_command(state, state.deals[0].number, actor_of(state), command, world).table,
                    ),
                )
            except Refusal:
                continue
    raise LookupError("the move cannot be made by taps")


def _faces(table: Table, cards: tuple) -> list:
    return sorted(card if table.rules.suits_matter and card.natural else str(card.rank) for card in cards)


def _outcome(table: Table) -> object:
    deal = table.deals[0].state
    melds = [sorted(_faces(table, meld.cards) for meld in side) for side in deal.melds]
    return len(table.scores) or (melds, _faces(table, deal.pile), deal.turn.phase)


def _on_the_way(table: Table, plan: Plan, goal: Plan, discard: object) -> bool:
    """Nothing is laid or picked that the move keeps in the hand."""
    held, kept = _faces(table, plan.hand), _faces(table, tuple(goal.hand))
    picked = table.deals[0].draft.picked
    if len(picked) == 1 and discard and _faces(table, picked) == _faces(table, (discard,)):
        picked = ()
    return all(held.count(face) - _faces(table, picked).count(face) >= kept.count(face) for face in kept)


def melding_turns(game: str, seed: int) -> Iterator[int]:
    """The taps of each turn of one deal of `normal` players in which cards are melded from the hand."""
    rules, world = rules_for(game, 4, House(deals=1)), World(0, shuffler(Random(seed)))
    seats = tuple(Seat(number, f"P{number}") for number in range(1, 5))
    table, taps = lobby.begin(Table(rules=rules, seats=seats), world).table, 0
    while table.open:
        move = choose(table.deals[0].state.view(actor_of(table)), "normal")
        taps += fewest_taps(table, move, world) if isinstance(move, Take | Finish | Ask) else 1
        if isinstance(move, Finish):
            yield from [taps] if move.steps else []
            taps = 0
        table = make_move(table, table.deals[0].number, move, world).table


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=20)
    parser.add_argument("--game", choices=GAMES)
    options = parser.parse_args()
    print("| Game | Turns that meld | Median | Eight or fewer | Search given up |\n|---|---|---|---|---|")
    for game in [options.game] if options.game else GAMES:
        taps = sorted(each for seed in range(options.deals) for each in melding_turns(game, seed))
        few, given_up = sum(each <= _FEW for each in taps), sum(each >= _GIVEN_UP for each in taps)
        print(f"| {game} | {len(taps)} | {median(taps):g} | {few} | {given_up} |", flush=True)


if __name__ == "__main__":
    main()
