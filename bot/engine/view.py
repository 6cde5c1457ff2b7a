"""What everyone can see, and what one seat can. Nothing here can hold another seat's secret."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum

from bot.engine.cards import Card, Cards
from bot.engine.melds import Meld, canastas_lacking
from bot.engine.rules import Rules


class Phase(StrEnum):
    DRAW = "draw"
    PLAY = "play"
    ASKED = "asked"
    OVER = "over"


@dataclass(frozen=True, slots=True)
class Turn:
    seat: int
    phase: Phase = Phase.DRAW
    took: bool = False
    barred: bool = False  # partner said no
    begun: int = 0  # how many of the side's melds, the last ones, this turn's take began
    added: bool = False  # whether that take added to a meld from an earlier turn

    def actor(self, rules: Rules) -> int:
        """The seat that must move: the partner, while a question stands."""
        partner = rules.partner_of(self.seat)
        return partner if self.phase is Phase.ASKED and partner is not None else self.seat


@dataclass(frozen=True, slots=True)
class Board:
    """The public facts of a deal. `melds`, `red_threes` and `totals` have one entry a side."""

    rules: Rules
    turn: Turn
    melds: tuple[tuple[Meld, ...], ...]
    red_threes: tuple[Cards, ...]
    totals: tuple[int, ...]
    pile: Cards  # top card last
    stock_size: int
    hand_sizes: tuple[int, ...]
    melded: tuple[int, ...]  # seats that melded in an earlier turn
    known: tuple[Cards, ...]  # for each seat, cards seen to come with the pile and not yet to leave
    number: int = 1  # of the deal, in its game
    feet: tuple[int, ...] = ()  # how many cards each seat's foot holds; 0 once it is picked up

    @property
    def actor(self) -> int:
        return self.turn.actor(self.rules)

    @property
    def frozen(self) -> bool:
        """Frozen against everyone: rule 11."""
        holds_ice = self.rules.pile_freezes and any(
            card.wild or self.rules.lays_out(card) for card in self.pile
        )
        return self.rules.always_frozen or holds_ice

    @property
    def blocked(self) -> bool:
        return bool(self.pile) and not self.pile[-1].natural

    def minimum(self, side: int) -> int:
        return self.rules.minimum(self.totals[side], self.number)

    def foot(self, seat: int) -> int:
        return self.feet[seat] if self.feet else 0

    def has_feet_down(self, side: int) -> bool:
        """Whether one of the side's players has yet to pick up their foot."""
        return any(self.feet[side :: self.rules.sides])

    def needs_pair(self, side: int) -> bool:
        """Whether only a natural pair takes the pile for this side: rules 11 and H5."""
        return (
            self.rules.take_needs_pair or self.frozen or (self.rules.unopened_freeze and not self.melds[side])
        )

    @property
    def buried(self) -> Cards:
        """The cards that a take brings with the top one."""
        return self.rules.within_take(self.pile[:-1])

    @property
    def brought(self) -> Cards:
        """Those of them that come into the hand."""
        return tuple(card for card in self.buried if not self.rules.lays_out(card))

    def would_freeze(self, discard: Card) -> bool:
        """Whether this discard freezes a pile that was not frozen: rule 11."""
        return discard.wild and self.rules.pile_freezes and not self.frozen

    def may_go_out(self, side: int, melds: Iterable[Meld | None] | None = None) -> bool:
        """Rules 15, B3 and H7: with the side's melds as they lie, or as a move would leave them."""
        lacking = canastas_lacking(self.rules, self.melds[side] if melds is None else melds)
        return not lacking and not self.has_feet_down(side)


@dataclass(frozen=True, slots=True)
class View:
    board: Board
    seat: int
    hand: Cards
    fresh: Cards = ()  # what came into this hand in this turn

    @property
    def rules(self) -> Rules:
        return self.board.rules

    @property
    def side(self) -> int:
        return self.seat % self.board.rules.sides

    @property
    def melds(self) -> tuple[Meld, ...]:
        return self.board.melds[self.side]

    @property
    def minimum(self) -> int:
        """What this seat's melds must reach: nothing, once its side has opened."""
        return 0 if self.melds else self.board.minimum(self.side)

    @property
    def before_foot(self) -> bool:
        """Whether an empty hand would only bring this seat's foot: rule H6."""
        return bool(self.board.foot(self.seat))

    @property
    def may_ask(self) -> bool:
        """Rule 18."""
        has_partner = self.rules.partner_of(self.seat) is not None
        return has_partner and len(self.hand) >= 2 and not self.board.turn.barred

    @property
    def must_ask(self) -> bool:
        return self.rules.must_ask and self.may_ask

    def has_turn(self, *phases: Phase) -> bool:
        return self.board.turn.seat == self.seat and self.board.turn.phase in phases
