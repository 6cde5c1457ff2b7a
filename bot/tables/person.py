"""What is kept about a person, apart from their seats."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Person:
    user_id: int
    locale: str = ""  # Discord's, as last seen: a scheduled DM has no interaction to ask
    language: str = ""  # their own choice, which goes before it
    text_only: bool = False
    dm_channel_id: int | None = None
