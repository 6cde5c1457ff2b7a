"""Refusals carry a code and fields; the message catalogue holds the words."""

from typing import ClassVar


class Refusal(Exception):
    """Something a person asked for and cannot have.

    Fields may name private cards, so they stay out of `str()` and thereby out of logs.
    """

    kind: ClassVar[str] = "refused"

    def __init__(self, code: str, /, **fields: object) -> None:
        super().__init__(code)
        self.code = code
        self.fields = fields
        self.dialect = ""  # of the game that it came from, once that is known
        self.deal: int | None = None  # which one it is about, where a game has several at once


class Unreadable(Refusal):
    """The text is not notation."""

    kind = "unreadable"


class Ambiguous(Refusal):
    """The text has several meanings; a field lists them."""

    kind = "ambiguous"


class Illegal(Refusal):
    """The move is understood, and the rules forbid it."""

    kind = "illegal"
