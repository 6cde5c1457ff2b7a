"""What a table's people are asked to settle: ending the game, a stand-in, and a seat on offer."""

from dataclasses import dataclass, replace


@dataclass(frozen=True, slots=True)
class Invite:
    seat: int
    user_id: int
    made_at: float = 0


@dataclass(frozen=True, slots=True, kw_only=True)
class Votes:
    to_end: tuple[int, ...] = ()  # the people who want to
    end_asked_at: float = 0  # when the others were last called to agree
    silent_seat: int | None = None  # the others may agree to a stand-in for it
    for_stand_in: tuple[int, ...] = ()
    one_vote: bool = False  # it has been silent so long that any one of them can decide
    invite: Invite | None = None

    @property
    def pending(self) -> bool:
        return self.silent_seat is not None or bool(self.to_end or self.invite)

    def on_silence_of(self, seat: int | None) -> "Votes":
        """With a new vote on a stand-in for this seat, or with none."""
        return replace(self, silent_seat=seat, for_stand_in=(), one_vote=False)

    def without(self, user_id: int | None) -> "Votes":
        """Without this person's votes, or a seat on offer to them."""
        return replace(
            self,
            to_end=tuple(voter for voter in self.to_end if voter != user_id),
            for_stand_in=tuple(voter for voter in self.for_stand_in if voter != user_id),
            invite=None if self.invite and self.invite.user_id == user_id else self.invite,
        )

    def without_offer_of(self, seat: int) -> "Votes":
        return replace(self, invite=None) if self.invite and self.invite.seat == seat else self
