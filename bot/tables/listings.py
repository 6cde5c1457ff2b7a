"""Rows about tables and people, for choosing between them and for the record."""

from typing import NamedTuple


class Listing(NamedTuple):
    """Enough of a table to choose between several."""

    id: int
    name: str
    game: str
    status: str
    guild_id: int | None
    channel_id: int | None
    parent_id: int | None
    actor_ids: tuple[int, ...]  # the people that it waits for


class PlayerRecord(NamedTuple):
    """One person's record at one game, in one server."""

    game: str
    user_id: int
    name: str
    played: int
    won: int
    best: int
    rated: int
    rating: int | None
