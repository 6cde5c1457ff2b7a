"""Canonical notation, with every target spelled out."""

from collections.abc import Iterable

from bot.engine.cards import Card
from bot.engine.moves import Answer, Ask, Finish, Merge, Move, Step, Steps, Take


def write_cards(cards: Iterable[Card]) -> str:
    return " ".join(cards)


def write_steps(steps: Steps) -> str:
    return ", ".join(map(_write_step, steps))


def write_move(move: Move) -> str:
    """For instance `meld KS KH KC > new, 8H > #2; discard 4S`."""
    match move:
        case Take(steps):
            return f"take {write_steps(steps)}"
        case Finish(steps, discard):
            clauses = [f"meld {write_steps(steps)}" if steps else "", f"discard {discard}" if discard else ""]
            return "; ".join(filter(None, clauses))
        case Ask(finish):
            return f"ask {write_move(finish)}"
        case Answer(yes):
            return "yes" if yes else "no"
        case _:
            return move.kind


def _write_step(step: Step) -> str:
    source = f"#{step.source}" if isinstance(step, Merge) else write_cards(step.cards)
    return f"{source} > {f'#{step.target}' if step.target else 'new'}".lstrip()
