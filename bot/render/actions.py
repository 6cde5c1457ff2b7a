"""What a button does, as the text of its id. An id never says who acts: that is whoever taps it."""

import re
from dataclasses import dataclass

from bot.engine.errors import Unreadable

MAX_ID = 100
NO_TABLE = 0  # games are numbered from 1
_ID = re.compile(r"c1:([0-9]{1,15}):([a-z-]{1,16}):([0-9.]{0,20}):([ -~]{0,64})")


@dataclass(frozen=True, slots=True, repr=False)
class Action:
    table_id: int  # or NO_TABLE
    verb: str
    text: str = ""
    stamp: str = ""  # the moment of the game that it is good for

    def encode(self) -> str:
        return f"c1:{self.table_id}:{self.verb}:{self.stamp}:{self.text}"

    @classmethod
    def decode(cls, custom_id: str) -> "Action":
        if len(custom_id) > MAX_ID or not (match := _ID.fullmatch(custom_id)):
            raise Unreadable("unknown-button")
        return cls(int(match[1]), match[2], match[4], match[3])
