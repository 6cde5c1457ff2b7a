"""Whom a table waits for before its game begins."""

from dataclasses import dataclass, replace


@dataclass(frozen=True, slots=True)
class Hold:
    """A seat that is kept for a named partner, or for someone from the game before."""

    user_id: int
    made_at: float
    partner_id: int | None = None  # whom the organiser has paired them with


@dataclass(frozen=True, slots=True, kw_only=True)
class Lobby:
    holds: tuple[Hold, ...] = ()
    awaited: tuple[int, ...] = ()  # the game starts once these people are seated
    unready: tuple[int, ...] = ()  # and once these say that they are ready
    arranged: bool = False  # an organiser named its people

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
