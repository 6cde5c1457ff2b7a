"""Checks of values that a program hands to the engine, which trusts the types of its own callers."""

from dataclasses import replace
from typing import Any, TypeVar

from bot.engine.cards import Card
from bot.engine.errors import Illegal
from bot.engine.moves import Answer, Ask, Draw, Finish, Lay, Merge, Move, Pass, Step, Take
from bot.engine.notation.fields import MAX_CARDS
from bot.engine.rules import House
from bot.engine.rules.options import OPTIONS, chosen_in

T = TypeVar("T")


def checked(value: object, kind: type[T], name: str) -> T:
    """The value, or `TypeError` if it is of another type. True and False are not numbers."""
    if not isinstance(value, kind) or (kind is int and isinstance(value, bool)):
        raise wrong_type(value, name, kind.__name__)
    return value


def wrong_type(value: object, name: str, wanted: str) -> TypeError:
    """It names the type and never the value, which may hold private cards."""
    found = f"the class {value.__name__}" if isinstance(value, type) else type(value).__name__
    return TypeError(f"{name} must be {wanted}, not {'None' if value is None else found}")


def checked_house(value: object) -> House:
    """The house rules with every value checked. A list may stand for a tuple."""
    house, values = checked(value, House, "house"), dict[str, Any]()
    for name, option in chosen_in(house).items():
        kind, where = OPTIONS[name].kind, f"house.{name}"
        if kind == "figures":
            values[name] = tuple(checked(each, int, f"each of {where}") for each in _items(option, where))
        elif option is not None:
            checked(option, int if kind == "number" else bool, where)
        else:
            values[name] = False
    return replace(house, **values)


def checked_move(value: object) -> Move:
    """The move with every part checked. Lists may stand for tuples, and names such as "KS" for cards."""
    match value:
        case Draw(kind="draw") | Pass(kind="pass"):
            return value
        case Answer(yes, kind="answer"):
            return Answer(checked(yes, bool, "Answer.yes"))
        case Take(steps, kind="take"):
            return Take(_steps(steps, "Take.steps"))
        case Finish(kind="finish"):
            return _finish(value)
        case Ask(finish, kind="ask"):
            return Ask(_finish(checked(finish, Finish, "Ask.finish")))
        case Draw() | Pass() | Answer() | Take() | Finish() | Ask():
            raise TypeError(f"{type(value).__name__} was given an argument too many")
    raise wrong_type(value, "a move", "Draw, Take, Finish, Ask, Answer or Pass")


def _finish(move: Finish) -> Finish:
    discard = None if move.discard is None else _card(move.discard, "Finish.discard")
    return Finish(_steps(move.steps, "Finish.steps"), discard)


def _steps(value: object, name: str) -> tuple[Step, ...]:
    return tuple(_step(step, f"each of {name}") for step in _items(value, name))


def _step(value: object, name: str) -> Step:
    match value:
        case Lay(cards, target, kind="lay"):
            laid = tuple(_card(card, "each of Lay.cards") for card in _items(cards, "Lay.cards"))
            return Lay(laid, None if target is None else _meld_number(target, "Lay.target"))
        case Merge(source, target, kind="merge"):
            return Merge(_meld_number(source, "Merge.source"), _meld_number(target, "Merge.target"))
        case Lay() | Merge():
            raise TypeError(f"{type(value).__name__} was given an argument too many")
    raise wrong_type(value, name, "Lay or Merge")


def _items(value: object, name: str) -> tuple[object, ...]:
    if not isinstance(value, tuple | list):
        raise wrong_type(value, name, "a tuple")
    if len(value) > MAX_CARDS:
        raise ValueError(f"{name} may hold at most {MAX_CARDS} items")
    return tuple(value)


def _card(value: object, name: str) -> Card:
    if not isinstance(value, str):
        raise wrong_type(value, name, "Card")
    try:
        return Card(value)
    except ValueError:
        raise ValueError(f'{name} must be a card, such as "KS", "10H" or "JK"') from None


def _meld_number(value: object, name: str) -> int:
    if not 1 <= (number := checked(value, int, name)) <= MAX_CARDS:
        raise Illegal("no-such-meld", number=number)
    return number
