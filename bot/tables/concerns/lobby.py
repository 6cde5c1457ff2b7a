"""Whom a table waits for before its game begins."""

from dataclasses import dataclass, replace


@dataclass(frozen=True, slots=True)
class Hold:
    """A seat that is kept for a guest, a named partner, or someone from the game before."""

    user_id: int
    made_at: float
    partner_id: int | None = None  # whom the organiser has paired them with
    invited: bool = False  # by the table's maker
    late: bool = False  # the maker has been told that no answer has come


@dataclass(frozen=True, slots=True, kw_only=True)
class Lobby:
    holds: tuple[Hold, ...] = ()
    awaited: tuple[int, ...] = ()  # the game starts once these people are seated
    unready: tuple[int, ...] = ()  # and once these say that they are ready
    arranged: bool = False  # an organiser named its people
    by_invitation: bool = False  # its maker did, or it is a rematch
    kept: int = 0  # seats that were declined, and are closed until the maker decides
    computers: int = 0  # seats that the maker has given to computer players
    longer: tuple[int | None, bool] | None = None  # its `deals` and `at_once`, while it is cut to one deal

    @property
    def closed_seats(self) -> int:
        return len(self.holds) + self.kept + self.computers

    @property
    def undecided(self) -> int:
        """How many seats the maker could offer again, open, or give to a computer."""
        return self.kept + sum(hold.late for hold in self.holds)

    def lasts(self, hold: Hold) -> bool:
        """Whether it lives as long as the lobby. Any other lapses."""
        return hold.invited or (hold.user_id in self.awaited and not self.arranged)

    @property
    def held_for(self) -> tuple[int, ...]:
        return tuple(hold.user_id for hold in self.holds)

    @property
    def awaits_named_people(self) -> bool:
        """Whether an organiser has named someone who is still to answer."""
        return self.arranged and bool(self.holds)

    def holding(self, *holds: Hold) -> "Lobby":
        """With these seats held too."""
        return replace(self, holds=(*self.holds, *holds))

    def without_hold(self, user_id: int) -> "Lobby":
        return replace(self, holds=tuple(hold for hold in self.holds if hold.user_id != user_id))

    def ended(self) -> "Lobby":
        """Waiting for nobody."""
        return Lobby(arranged=self.arranged)
