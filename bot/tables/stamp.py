"""The moment of a deal that a button was made for."""

from typing import NamedTuple


class Stamp(NamedTuple):
    """A move in another deal of the same table leaves it good."""

    moved_at: int  # how many moves the table had made after this deal's latest
    deal: int | None  # a button need not say, where a table has one open deal
    draft_revision: int

    def is_good_at(self, now: "Stamp") -> bool:
        return self in (now, now._replace(deal=None))

    def is_of_same_move_as(self, other: "Stamp") -> bool:
        return self._replace(draft_revision=other.draft_revision).is_good_at(other)

    def encode(self) -> str:
        return ".".join(str(part) for part in self if part is not None)

    @classmethod
    def decode(cls, text: str) -> "Stamp":
        match [int(part) for part in text.split(".")]:
            case [moved_at, draft_revision]:
                return cls(moved_at, None, draft_revision)
            case [moved_at, deal, draft_revision]:
                return cls(moved_at, deal, draft_revision)
        raise ValueError("not a stamp")
