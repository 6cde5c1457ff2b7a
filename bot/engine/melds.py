"""What a meld is, what it takes, and what kind of canasta it makes: rules 5 to 9, 22 and B2."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from bot.engine.cards import THREE, Cards, count_wilds, in_order
from bot.engine.errors import Illegal
from bot.engine.rules import CANASTA_SIZE, Bonuses, Rules


class CanastaKind(StrEnum):
    """Each is also a field of `Bonuses`."""

    NATURAL = "natural"
    MIXED = "mixed"
    SAMBA = "samba"
    BOLIVIA = "bolivia"
    SEVENS = "sevens"


def classify(size: int, wilds: int, *, sequence: bool = False) -> CanastaKind | None:
    """None for a meld that is not finished."""
    if size < CANASTA_SIZE:
        return None
    if sequence:
        return CanastaKind.SAMBA
    if wilds == size:
        return CanastaKind.BOLIVIA
    return CanastaKind.MIXED if wilds else CanastaKind.NATURAL


def bonus_for(kind: CanastaKind | None, bonuses: Bonuses) -> int:
    return getattr(bonuses, kind) if kind else 0


def pays_as_sevens(rules: Rules, rank: int) -> bool:
    return rank == 7 and bool(rules.bonuses.sevens)


def clean_bonus(rules: Rules, rank: int) -> int:
    """For a canasta of this rank with no wild in it."""
    return rules.bonuses.sevens if pays_as_sevens(rules, rank) else rules.bonuses.natural


MELD_SIZE = 3


class MeldKind(StrEnum):
    GROUP = "group"
    SEQUENCE = "sequence"
    BLACK_THREES = "black-threes"
    WILDS = "wilds"


class Shape(NamedTuple):
    """A group by its counts, which is all that the rules on wilds ask about."""

    naturals: int
    wilds: int

    @property
    def size(self) -> int:
        return self.naturals + self.wilds

    @property
    def canasta(self) -> bool:
        return self.size >= CANASTA_SIZE

    @property
    def canasta_kind(self) -> CanastaKind | None:
        return classify(self.size, self.wilds)

    def worth(self, rules: Rules) -> int:
        """Its bonus, if it is a canasta."""
        return bonus_for(self.canasta_kind, rules.bonuses)

    def plus(self, other: "Shape") -> "Shape":
        return Shape(self.naturals + other.naturals, self.wilds + other.wilds)


NO_CARDS = Shape(0, 0)


def shape_of(cards: Cards) -> Shape:
    wilds = count_wilds(cards)
    return Shape(len(cards) - wilds, wilds)


@dataclass(frozen=True, slots=True)
class Meld:
    """A group holds its wilds last; a sequence runs upward."""

    kind: MeldKind
    cards: Cards

    @property
    def rank(self) -> int:
        return self.cards[0].rank

    @property
    def wilds(self) -> int:
        return count_wilds(self.cards)

    @property
    def canasta(self) -> bool:
        return len(self.cards) >= CANASTA_SIZE and self.kind is not MeldKind.BLACK_THREES

    @property
    def canasta_kind(self) -> CanastaKind | None:
        if not self.canasta:
            return None
        return classify(len(self.cards), self.wilds, sequence=self.kind is MeldKind.SEQUENCE)

    def kind_under(self, rules: Rules) -> CanastaKind | None:
        """`canasta_kind`, but for a natural canasta of sevens where that has a bonus of its own: rule S12."""
        kind = self.canasta_kind
        return (
            CanastaKind.SEVENS if kind is CanastaKind.NATURAL and pays_as_sevens(rules, self.rank) else kind
        )

    def worth(self, rules: Rules) -> int:
        """Its bonus, if it is a canasta."""
        return bonus_for(self.kind_under(rules), rules.bonuses)

    def is_group_of(self, rank: int) -> bool:
        return self.kind in (MeldKind.GROUP, MeldKind.BLACK_THREES) and self.rank == rank


def count_canastas(melds: Iterable[Meld | None]) -> int:
    return sum(meld.canasta for meld in melds if meld)


def kinds_lacking(rules: Rules, melds: Iterable[Meld | None]) -> dict[CanastaKind, int]:
    """Of each kind that going out asks for, how many more the side needs: rules B3, H7, S11 and S12."""
    wanted = {
        CanastaKind.NATURAL: rules.clean,
        CanastaKind.MIXED: rules.dirty,
        CanastaKind.SAMBA: rules.sambas,
        CanastaKind.BOLIVIA: rules.wild_books,
        CanastaKind.SEVENS: rules.sevens,
    }
    had = [meld.kind_under(rules) for meld in melds if meld] if any(wanted.values()) else []
    spare_sevens = had.count(CanastaKind.SEVENS) - rules.sevens
    if spare_sevens > 0:
        had += [CanastaKind.NATURAL] * spare_sevens
    return {kind: count - had.count(kind) for kind, count in wanted.items() if count > had.count(kind)}


def canastas_lacking(rules: Rules, melds: Iterable[Meld | None]) -> int:
    """How many more, of whatever kinds, a side needs before it may go out."""
    melds = tuple(melds)
    return max(sum(kinds_lacking(rules, melds).values()), rules.canastas - count_canastas(melds))


def addition_fault(rules: Rules, group: Shape, added: Shape) -> Illegal | None:
    """Why a group cannot take these counts, if it cannot: rules 5 and 8."""
    result = group.plus(added)
    if result.naturals < 2:
        return Illegal("two-naturals")
    if result.size < MELD_SIZE:
        return Illegal("meld-too-short", count=result.size)
    if result.wilds > rules.max_wilds:
        return Illegal("too-many-wilds", most=rules.max_wilds, count=result.wilds)
    if result.wilds > result.naturals:
        return Illegal("wilds-outnumber", wilds=result.wilds, naturals=result.naturals)
    if result.wilds == result.naturals and not rules.as_many_wilds:
        return Illegal("naturals-outnumber", wilds=result.wilds)
    room = max(0, CANASTA_SIZE - group.size)
    if added.size > room and rules.closed_books:
        return Illegal("book-closed", room=room)
    if added.wilds > room and not rules.wilds_on_canasta:
        return Illegal("wild-on-canasta", room=room)
    return None


def merge_fault(rules: Rules, one: Shape, other: Shape) -> Illegal | None:
    """Why two groups of one rank cannot merge, if they cannot: rule 9."""
    if one.wilds + other.wilds > rules.max_wilds:
        return Illegal("too-many-wilds", most=rules.max_wilds, count=one.wilds + other.wilds)
    if one.canasta and other.canasta:
        return Illegal("merge-two-canastas")
    if (one.canasta and other.wilds) or (other.canasta and one.wilds):
        return Illegal("wild-on-canasta", room=0)
    return None


def check_room_for(rules: Rules, new: Meld, melds: Iterable[Meld | None]) -> None:
    """Refuse a new meld that these melds of the side leave no room for: rules 5, B1 and H3."""
    for old in filter(None, melds):
        if new.kind is old.kind is MeldKind.WILDS and not old.canasta:
            raise Illegal("one-wild-meld")
        if old.is_group_of(new.rank) and not rules.several_groups:
            if not rules.group_after_canasta:
                raise Illegal("one-group-a-rank", rank=new.rank)
            if not old.canasta:
                raise Illegal("one-open-group", rank=new.rank)


def new_meld(rules: Rules, cards: Cards) -> Meld:
    if len(cards) < MELD_SIZE:
        raise Illegal("meld-too-short", count=len(cards))
    ranks = {card.rank for card in cards if not card.wild}
    if len(ranks) > 1:
        if not rules.sequences:
            raise Illegal("mixed-ranks", cards=cards)
        return _sequence(cards)
    if not ranks and rules.wild_melds:
        return _wilds(cards)
    if ranks == {THREE}:
        if not rules.melds_black_threes:
            raise Illegal("threes-never")
        return _black_threes(cards)
    return _group(rules, (), cards)


def add_to(rules: Rules, meld: Meld, cards: Cards) -> Meld:
    if meld.kind is MeldKind.SEQUENCE:
        return _sequence(meld.cards + cards)
    if meld.kind is MeldKind.WILDS:
        return _wilds(meld.cards + cards)
    for card in cards:
        if not card.wild and card.rank != meld.rank:
            raise Illegal("wrong-rank", card=card, rank=meld.rank)
    if meld.kind is MeldKind.BLACK_THREES:
        return _black_threes(meld.cards + cards)
    return _group(rules, meld.cards, cards)


def merged(rules: Rules, source: Meld, target: Meld) -> Meld:
    if not source.kind is target.kind is MeldKind.GROUP or source.rank != target.rank:
        raise Illegal("merge-unlike")
    if fault := merge_fault(rules, shape_of(source.cards), shape_of(target.cards)):
        raise fault
    return Meld(MeldKind.GROUP, in_order(target.cards + source.cards))


def _group(rules: Rules, held: Cards, added: Cards) -> Meld:
    if fault := addition_fault(rules, shape_of(held), shape_of(added)):
        raise fault
    return Meld(MeldKind.GROUP, in_order(held + added))


def _wilds(cards: Cards) -> Meld:
    """Rules B1 and B2."""
    if not all(card.wild for card in cards):
        raise Illegal("wilds-alone")
    if len(cards) > CANASTA_SIZE:
        raise Illegal("wilds-too-long")
    return Meld(MeldKind.WILDS, in_order(cards))


def _black_threes(cards: Cards) -> Meld:
    if any(card.wild or card.red for card in cards):
        raise Illegal("black-threes-alone")
    return Meld(MeldKind.BLACK_THREES, in_order(cards))


def _sequence(cards: Cards) -> Meld:
    if not all(card.natural for card in cards):
        raise Illegal("sequence-naturals")
    run = in_order(cards)[::-1]
    if any(card.suit != run[0].suit or card.rank != run[0].rank + n for n, card in enumerate(run)):
        raise Illegal("sequence-broken", cards=run)
    if len(run) > CANASTA_SIZE:
        raise Illegal("sequence-too-long")
    return Meld(MeldKind.SEQUENCE, run)
