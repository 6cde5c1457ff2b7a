"""What tables, players and sides are called."""

from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache

from bot.render.font import printable
from bot.render.words import Words
from bot.tables.header import Header
from bot.tables.sight import Sight

_COMPUTERS = ("Bit", "Cog", "Hex", "Ohm", "Zip", "Rom")


def title(words: Words, table_id: int, name: str, game: str) -> str:
    """With the number, by which the `table` option knows it."""
    return f"{words.quote(name) or words(f'game-{game}')} #{table_id}"


def table_title(words: Words, table: Header) -> str:
    return title(words, table.id, table.setup.name, table.rules.game)


def player(words: Words, table: Sight, seat: int) -> str:
    if not (name := words.quote(table.seats[seat].name)):
        return computer(words, table, seat)
    return f"{name} ({seat + 1})" if needs_number(words, table, seat) else name


def computer(words: Words, table: Sight, seat: int) -> str:
    """The partner of the table's maker is always the first of the names, and the others follow clockwise."""
    players, partner = table.rules.players, table.rules.partner_of(table.setup.anchor)
    around = [(table.setup.anchor + step) % players for step in range(1, players + 1)]
    name = _COMPUTERS[[partner, *(each for each in around if each != partner)].index(seat) % len(_COMPUTERS)]
    level = table.level_in(seat)
    return name if table.setup.lesson else words("computer-name", name=name, level=words(f"choice-{level}"))


def mover(words: Words, table: Sight, seat: int, *, by_computer: bool) -> str:
    """Who made a move. A computer's move in a person's seat is never put down to the person."""
    name = player(words, table, seat)
    return words("stand-in-name", name=name) if by_computer and table.seats[seat].name else name


def namesake_numbers(people: Iterable[tuple[int | None, str]]) -> dict[int, int]:
    """A number, by id, for each person whose name looks like another's. The older account comes first."""
    alike: defaultdict[str, set[int]] = defaultdict(set)
    for user_id, name in people:
        if user_id is not None and name:
            alike[(printable(name) or name).casefold()].add(user_id)
    return {user_id: n for ids in alike.values() if len(ids) > 1 for n, user_id in enumerate(sorted(ids), 1)}


def member(words: Words, user_id: int | None, name: str, numbers: dict[int, int]) -> str:
    """A name in a list of members. A namesake gets a number and, in a message, a mention to tap."""
    if user_id not in numbers:
        return words.quote(name) or words("name-erased")
    return f"{words.quote(name)} ({numbers[user_id]})" + f" <@{user_id}>" * words.markup


def needs_number(words: Words, table: Sight, seat: int) -> bool:
    """Whether the name is another seat's too, or one that the pictures cannot print."""
    return seat in _unclear(
        tuple(each.name or computer(words, table, n) for n, each in enumerate(table.seats))
    )


@lru_cache(maxsize=256)
def _unclear(names: tuple[str, ...]) -> frozenset[int]:
    shown = [printable(name).casefold() for name in names]
    return frozenset(seat for seat, name in enumerate(shown) if not name or shown.count(name) > 1)


def side(words: Words, table: Sight, number: int) -> str:
    return " & ".join(player(words, table, seat) for seat in table.rules.seats_of(number))
