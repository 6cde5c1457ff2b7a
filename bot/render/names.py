"""What tables, players and sides are called."""

from bot.render.words import Words
from bot.tables.sight import Sight


def title(words: Words, table_id: int, name: str, game: str) -> str:
    """With the number, by which the `table` option knows it."""
    return f"{words.quote(name) or words(f'game-{game}')} #{table_id}"


def table_title(words: Words, table: Sight) -> str:
    return title(words, table.id, table.name, table.rules.game)


def player(words: Words, table: Sight, seat: int) -> str:
    return words.quote(table.seats[seat].name) or words("computer-name", number=seat + 1)


def side(words: Words, table: Sight, number: int) -> str:
    return " & ".join(player(words, table, seat) for seat in table.rules.seats_of(number))
