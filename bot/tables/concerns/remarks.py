"""What has been said at a table."""

from dataclasses import dataclass
from typing import Literal

Reaction = Literal["thumb", "think", "phew", "nice", "ouch", "sorry", "well-played"]


@dataclass(frozen=True, slots=True)
class Remark:
    number: int
    user_id: int
    name: str
    at: float
    text: str = ""
    reaction: Reaction | None = None  # in place of a text, and shown in each reader's language
