"""Each house rule, declared once. Commands, forms, flags, the referee and training all read `OPTIONS`.

A new one is a line in `House`, its use in the engine, and the messages `option-NAME` and `brief-NAME`.
"""

from collections.abc import Callable
from dataclasses import dataclass, field, fields, replace
from operator import attrgetter
from typing import Any, Literal, NamedTuple

from bot.engine.errors import Illegal
from bot.engine.rules.schema import Rules

Part = Literal["deal", "pile", "melds", "books", "scoring", "bonuses", "length"]  # of a printed sheet
Value = int | tuple[int, ...]

_BOOKS, _CANASTA = ("hand-and-foot",), ("canasta",)
_WITH_A_FREEZE = ("canasta", "samba", "bolivia")
_SPECIAL_BOOK_BONUS = 1500  # where a sheet needs such a book, and names no bonus


class FormOffer(NamedTuple):
    """What the form for a new table offers of a house rule."""

    digit: int  # which one of a button's id says what was chosen; a new offer takes the next
    values: tuple[int, ...] = (True,)  # nine at most, and new ones last


@dataclass(frozen=True, slots=True, kw_only=True)
class HouseRule:
    kind: Literal["switch", "number", "figures"]
    part: Part
    games: tuple[str, ...] = ()  # none stands for all
    low: int = 0
    high: int = 1
    high_in_books: int | None = None  # where Hand and Foot allows more
    write: Callable[[Rules, Any], Rules]
    read: Callable[[Rules], Value | None]
    matters: Callable[[Rules], bool] = lambda _: True  # at a table with these rules
    offer: FormOffer | None = None  # only these are options of commands too; the others come by a sheet
    name: str = ""  # of its field in `House`

    @property
    def key(self) -> str:
        """As people write it."""
        return self.name.replace("_", "-")

    def is_for(self, game: str) -> bool:
        return not self.games or game in self.games

    def limits(self, game: str) -> tuple[int, int]:
        return self.low, self.high_in_books if self.high_in_books and game in _BOOKS else self.high

    def check(self, game: str, value: Value) -> None:
        if not self.is_for(game):
            raise Illegal("house-rule-elsewhere", option=self.key, games=list(self.games))
        low, high = self.limits(game)
        if isinstance(value, tuple) and not 1 <= len(value) <= _MOST_FIGURES:
            raise Illegal("house-rule-figures", option=self.key, most=_MOST_FIGURES)
        if not all(low <= each <= high for each in (value if isinstance(value, tuple) else (value,))):
            raise Illegal("house-rule-range", option=self.key, low=low, high=high)


_MOST_FIGURES = 6


def _declared(sets: str = "", *, default: bool | None = None, **facts: Any) -> Any:
    """`sets` names the field of `Rules` that takes the value, unless `write` and `read` say otherwise."""

    def write(rules: Rules, value: Any) -> Rules:
        name, _, inner = sets.partition(".")
        return replace(rules, **{name: replace(getattr(rules, name), **{inner: value}) if inner else value})

    facts.setdefault("write", write)
    facts.setdefault("read", attrgetter(sets))
    return field(default=default, metadata={"rule": HouseRule(**facts)})


def _number(part: Part, low: int, high: int, sets: str = "", **facts: Any) -> Any:
    return _declared(sets, kind="number", part=part, low=low, high=high, **facts)


def _switch(part: Part, sets: str = "", **facts: Any) -> Any:
    return _declared(sets, kind="switch", part=part, **facts)


def _with_target(rules: Rules, target: int) -> Rules:
    """S15: a game that goes by deals then goes on to the target, unless `deals` is set too."""
    return replace(rules, target=target, deals=rules.deals if rules.target else None)


def _with_all_red_threes(rules: Rules, on: bool) -> Rules:
    doubled = 2 * rules.bonuses.red_three * 2 * rules.packs
    return replace(rules, all_red_threes=rules.all_red_threes or doubled) if on else rules


def _with_hand(rules: Rules, size: int) -> Rules:
    return replace(rules, hand_size=size, foot_size=size if rules.foot_size else 0)


def _with_out_bonus(rules: Rules, bonus: int) -> Rules:
    """S16: going out concealed keeps what it pays on top."""
    rise = bonus - rules.out_bonus if rules.concealed else 0
    return replace(rules, out_bonus=bonus, concealed_bonus=rules.concealed_bonus + rise)


def _with_minimums_from(rules: Rules, totals: tuple[int, ...]) -> Rules:
    first, *later = _minimums(rules)
    if len(totals) != len(later) or list(totals) != sorted(set(totals)):
        raise Illegal("minimums-from-rising", count=len(later))
    steps = tuple(zip(totals, later, strict=True))
    if rules.foot_size:
        return replace(rules, least_minimum=first, minimums=steps, minimums_by_deal=())
    return replace(rules, minimums=((0, first), *steps), minimums_by_deal=())


def _minimums(rules: Rules) -> tuple[int, ...]:
    """S16: with no foot, the minimum below zero is not the table's to choose."""
    by_total = tuple(minimum for _, minimum in rules.minimums)
    return rules.minimums_by_deal or ((rules.least_minimum, *by_total) if rules.foot_size else by_total)


def _minimums_from(rules: Rules) -> tuple[int, ...] | None:
    return tuple(total for total, _ in rules.minimums if total > 0) or None


def with_own_steps(rules: Rules) -> Rules:
    """S16: `minimums` with no `minimums-from` go by the game's own steps, where it has any."""
    totals = _minimums_from(rules)
    if not (totals and rules.minimums_by_deal):
        return rules
    if len(rules.minimums_by_deal) != len(rules.minimums):
        raise Illegal("minimums-count", count=len(rules.minimums))
    return _with_minimums_from(rules, totals)


def _with_wild_bonus(rules: Rules, bonus: int) -> Rules:
    return replace(rules, wild_melds=True, bonuses=replace(rules.bonuses, bolivia=bonus))


def _with_wild_books(rules: Rules, count: int) -> Rules:
    rules = _with_wild_bonus(rules, _SPECIAL_BOOK_BONUS) if count and not rules.wild_melds else rules
    return replace(rules, wild_books=count)


def _with_sevens(rules: Rules, count: int) -> Rules:
    bonus = rules.bonuses.sevens or (_SPECIAL_BOOK_BONUS if count else 0)
    return replace(rules, sevens=count, bonuses=replace(rules.bonuses, sevens=bonus))


@dataclass(frozen=True, slots=True)
class House:
    """What a table chose; None leaves the game's own value. They take effect in this order."""

    target: int | None = _number(
        "length", 1, 100_000, "target", write=_with_target, offer=FormOffer(1, (3000, 5000, 7500, 10_000))
    )
    deals: int | None = _number("length", 1, 100, "deals", offer=FormOffer(0, (1, 2, 4)))
    draw: int | None = _number("deal", 1, 2, "draw", high_in_books=3, offer=FormOffer(2, (1, 2)))
    canastas: int | None = _number("books", 1, 2, "canastas", offer=FormOffer(3, (1, 2)))
    always_frozen: bool = _switch(
        "pile", "always_frozen", default=False, games=_WITH_A_FREEZE, offer=FormOffer(4)
    )
    must_ask: bool = _switch(
        "books",
        "must_ask",
        default=False,
        matters=lambda rules: rules.sides < rules.players,
        offer=FormOffer(5),
    )
    all_red_threes: bool = _switch(
        "scoring",
        write=_with_all_red_threes,
        read=lambda rules: bool(rules.all_red_threes),
        default=False,
        games=_WITH_A_FREEZE,
        offer=FormOffer(6),
    )
    clean: int | None = _number(
        "books", 0, 5, "clean", games=_CANASTA + _BOOKS, offer=FormOffer(7, (0, 1, 2, 3))
    )
    dirty: int | None = _number(
        "books", 0, 5, "dirty", games=_CANASTA + _BOOKS, offer=FormOffer(8, (0, 1, 2, 3))
    )
    unopened_freeze: bool | None = _switch(
        "pile", "unopened_freeze", games=_CANASTA, offer=FormOffer(9, (False,))
    )
    take_onto_canasta: bool | None = _switch(
        "pile", "take_onto_canasta", games=_CANASTA, offer=FormOffer(10, (False,))
    )
    hand: int | None = _number("deal", 11, 15, "hand_size", write=_with_hand, offer=FormOffer(11, (13,)))
    whole_pile: bool | None = _switch(
        "pile",
        write=lambda rules, on: replace(rules, take_limit=None) if on else rules,
        read=lambda rules: rules.take_limit is None,
        games=_BOOKS,
        offer=FormOffer(12),
    )
    # Rules S1 to S16.
    red_three_cost: int | None = _number("scoring", 5, 1000, "red_three_cost", games=_BOOKS)
    black_three_cost: int | None = _number("scoring", 0, 500, "black_three_in_hand", games=_BOOKS)
    fives_up_to: int | None = _number("scoring", 7, 9, "fives_up_to", games=_BOOKS)
    minimums: tuple[int, ...] | None = _declared(
        "minimums_by_deal", kind="figures", part="melds", low=15, high=300, read=_minimums
    )
    minimums_from: tuple[int, ...] | None = _declared(
        kind="figures",
        part="melds",
        low=1,
        high=100_000,
        write=_with_minimums_from,
        read=_minimums_from,
    )
    packs: int | None = _number("deal", 2, 8, "packs", games=_BOOKS)
    foot: int | None = _number("deal", 11, 15, "foot_size", games=_BOOKS)
    take: int | None = _number(
        "pile",
        1,
        10,
        write=lambda rules, count: replace(rules, take_limit=count - 1),
        read=lambda rules: None if rules.take_limit is None else rules.take_limit + 1,
        games=_BOOKS,
    )
    open_first: bool | None = _switch("pile", "open_first", games=_BOOKS)
    closed_books: bool | None = _switch("melds", "closed_books", games=_BOOKS)
    last_discard: bool | None = _switch("books", "last_discard", games=_BOOKS)
    wilds: int | None = _number("melds", 2, 3, "max_wilds", games=_BOOKS)
    equal_wilds: bool | None = _switch("melds", "as_many_wilds", games=_BOOKS)
    wild_bonus: int | None = _number(
        "bonuses",
        100,
        5000,
        write=_with_wild_bonus,
        read=lambda rules: rules.bonuses.bolivia if rules.wild_melds else None,
        games=_BOOKS,
    )
    wild: int | None = _number("books", 0, 2, "wild_books", write=_with_wild_books, games=_BOOKS)
    sevens_bonus: int | None = _number(
        "bonuses", 100, 5000, "bonuses.sevens", read=lambda rules: rules.bonuses.sevens or None, games=_BOOKS
    )
    sevens: int | None = _number("books", 0, 2, "sevens", write=_with_sevens, games=_BOOKS)
    clean_bonus: int | None = _number("bonuses", 0, 5000, "bonuses.natural")
    dirty_bonus: int | None = _number("bonuses", 0, 5000, "bonuses.mixed")
    alone: bool | None = _switch(
        "deal",
        write=lambda rules, on: replace(rules, sides=rules.players) if on else rules,
        read=lambda rules: rules.sides == rules.players,
    )
    out_bonus: int | None = _number("bonuses", 0, 5000, "out_bonus", write=_with_out_bonus)


OPTIONS = {each.name: replace(each.metadata["rule"], name=each.name) for each in fields(House)}
_NOTHING = House()


def chosen_in(house: House) -> dict[str, Any]:
    """The options that are set, by their fields' names."""
    return {name: value for name in OPTIONS if (value := getattr(house, name)) is not getattr(_NOTHING, name)}


def overlaid(base: House, over: House) -> House:
    """`base`, with whatever `over` sets. Of two options that cannot go together, `over`'s stays."""
    if over.whole_pile or over.take:
        base = replace(base, take=None, whole_pile=None)
    return replace(base, **chosen_in(over))
