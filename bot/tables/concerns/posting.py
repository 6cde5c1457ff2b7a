"""What a table's messages have to say besides the game."""

from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

News = Literal[
    "seat-offered",
    "seat-taken",
    "offer-lapsed",
    "offer-declined",
    "partner-declined",
    "partner-lapsed",
    "guest-declined",
    "guest-late",
    "guest-left",
    "now-maker",
    "choose-sides",
    "lobby-expired",
    "plays-on",
    "nudged",
    "nudged-by-player",
]


class Note(NamedTuple):
    """Why someone was called, where the table itself no longer shows it."""

    user_id: int
    news: News
    revision: int


@dataclass(frozen=True, slots=True, kw_only=True)
class Posting:
    placings: int = 0  # how often its message has had to be posted anew
    channel_lost: bool = False  # the bot cannot post there
    wound_back_to: float | None = None  # the moment of a restored backup, until the next move
    notes: tuple[Note, ...] = ()
    rematch_id: int | None = None  # the table that its Rematch leads to

    def without_note_to(self, user_id: int) -> "Posting":
        return replace(self, notes=tuple(note for note in self.notes if note.user_id != user_id))

    def with_note(self, note: Note) -> "Posting":
        """It takes the place of any earlier one to that person."""
        return replace(self, notes=(*self.without_note_to(note.user_id).notes, note))
