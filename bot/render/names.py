"""What tables, players and sides are called."""

from functools import lru_cache

from bot.render.font import printable
from bot.render.words import Words
from bot.tables.sight import Sight


def title(words: Words, table_id: int, name: str, game: str) -> str:
    """With the number, by which the `table` option knows it."""
    return f"{words.quote(name) or words(f'game-{game}')} #{table_id}"


def table_title(words: Words, table: Sight) -> str:
    return title(words, table.id, table.name, table.rules.game)


def player(words: Words, table: Sight, seat: int) -> str:
    if not (name := words.quote(table.seats[seat].name)):
        return words("computer-name", number=seat + 1)
    return f"{name} ({seat + 1})" if needs_number(words, table, seat) else name


def needs_number(words: Words, table: Sight, seat: int) -> bool:
    """Whether the name is another seat's too, or one that the pictures cannot print."""
    return seat in _unclear(words.language, tuple(each.name for each in table.seats))


@lru_cache(maxsize=256)
def _unclear(language: str, names: tuple[str, ...]) -> frozenset[int]:
    shown = [
        (printable(name) if name else Words(language)("computer-name", number=number)).casefold()
        for number, name in enumerate(names, 1)
    ]
    return frozenset(seat for seat, name in enumerate(shown) if not name or shown.count(name) > 1)


def side(words: Words, table: Sight, number: int) -> str:
    return " & ".join(player(words, table, seat) for seat in table.rules.seats_of(number))
