"""Rulings on a lobby whose people an organiser has named."""

from dataclasses import dataclass, replace
from typing import Literal, Self

from bot.club.outcomes import Member
from bot.engine.errors import Refusal
from bot.tables import ending, lobby
from bot.tables.header import Status
from bot.tables.table import Change, Table, World


@dataclass(frozen=True, kw_only=True)
class LobbyRuling:
    table_id: int
    named: tuple[Member, ...] = ()  # for the lobby, before it; one who had not sat down has no name
    paired: bool = False  # whether they had been given partners

    def noting(self, table: Table) -> Self:
        """The ruling as the log is to keep it, with enough to set the lobby out anew."""
        names = {seat.user_id: seat.name for seat in table.seats}
        named = tuple(Member(each, names.get(each, "")) for each in lobby.named_people(table))
        partners = [each.partner_id for each in table.lobby.holds] + [each.partner_id for each in table.seats]
        return replace(self, named=named, paired=any(partners))

    @property
    def people(self) -> tuple[Member, ...]:
        """Everyone whose id it stores."""
        return self.named

    def without(self, user_id: int) -> Self:
        """With this person erased."""
        return replace(self, named=tuple(each.without(user_id) for each in self.named))


@dataclass(frozen=True, kw_only=True)
class StartLobby(LobbyRuling):
    kind: Literal["start"] = "start"

    def apply(self, table: Table, world: World) -> Change:
        table.require(Status.LOBBY)
        return lobby.start_for_organiser(table, world)


@dataclass(frozen=True, kw_only=True)
class CloseLobby(LobbyRuling):
    kind: Literal["close"] = "close"

    def apply(self, table: Table, world: World) -> Change:
        table.require(Status.LOBBY)
        return ending.close(table, "organiser")


@dataclass(frozen=True, kw_only=True)
class Reseat(LobbyRuling):
    kind: Literal["reseat"] = "reseat"
    leaver: Member
    reserve: Member | None  # None is a computer

    def noting(self, table: Table) -> Self:
        noted = super().noting(table)
        leaver = next((each for each in noted.named if each.user_id == self.leaver.user_id), None)
        if leaver is None:
            raise Refusal("not-at-that-table")
        return replace(noted, leaver=leaver)

    def apply(self, table: Table, world: World) -> Change:
        return lobby.reseat(table, self.leaver.user_id, self.reserve and self.reserve.user_id, world)

    def undo(self, table: Table, world: World) -> Change:
        """While it is still a lobby."""
        return lobby.reseat(table, self.reserve and self.reserve.user_id, self.leaver.user_id, world)

    @property
    def people(self) -> tuple[Member, ...]:
        return (*self.named, self.reserve) if self.reserve else self.named

    def without(self, user_id: int) -> Self:
        reserve = self.reserve and self.reserve.without(user_id)
        return replace(super().without(user_id), leaver=self.leaver.without(user_id), reserve=reserve)
