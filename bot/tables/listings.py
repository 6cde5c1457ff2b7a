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


class SoloRecord(NamedTuple):
    """One person's record against the computer, at one game and level."""

    game: str
    level: str
    played: int = 0
    won: int = 0
    assisted: int = 0  # of those played; none of them is among the won
    streak: int = 0
    best_streak: int = 0
    best_deal: int | None = None
