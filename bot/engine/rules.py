"""Canasta and Samba as two values of one type."""

from dataclasses import dataclass, replace

from bot.engine.errors import Illegal

CANASTA_SIZE = 7
GAMES = ("canasta", "samba")
RED_THREE_POINTS = 100


@dataclass(frozen=True, slots=True)
class House:
    """What a table chose; None leaves the game's own value."""

    target: int | None = None
    deals: int | None = None
    draw: int | None = None
    canastas: int | None = None
    always_frozen: bool = False
    must_ask: bool = False
    all_red_threes: bool = False


@dataclass(frozen=True, slots=True)
class Rules:
    """Stored whole with each game, so that a later change of defaults cannot reach a live one."""

    game: str
    players: int
    sides: int
    packs: int
    hand_size: int
    draw: int
    canastas: int
    target: int
    max_wilds: int
    sequences: bool
    several_groups: bool
    wilds_on_canasta: bool
    take_with_wild: bool
    take_onto_canasta: bool
    minimums: tuple[tuple[int, int], ...]  # (total from which it holds, minimum), rising
    out_bonus: int
    concealed_bonus: int
    all_red_threes: int | None  # what every red three together scores
    red_threes_need_canastas: bool
    deals: int | None = None
    always_frozen: bool = False
    must_ask: bool = False

    def side_of(self, seat: int) -> int:
        return seat % self.sides

    def seats_of(self, side: int) -> range:
        return range(side, self.players, self.sides)

    def partner_of(self, seat: int) -> int | None:
        return None if self.sides == self.players else (seat + self.sides) % self.players

    def minimum(self, total: int) -> int:
        """Rule 10."""
        return max((minimum for start, minimum in self.minimums if total >= start), default=15)


_CANASTA = Rules(
    game="canasta",
    players=4,
    sides=2,
    packs=2,
    hand_size=11,
    draw=1,
    canastas=1,
    target=5000,
    max_wilds=3,
    sequences=False,
    several_groups=False,
    wilds_on_canasta=True,
    take_with_wild=True,
    take_onto_canasta=True,
    minimums=((0, 50), (1500, 90), (3000, 120)),
    out_bonus=100,
    concealed_bonus=200,
    all_red_threes=None,
    red_threes_need_canastas=False,
)
_SAMBA = Rules(
    game="samba",
    players=4,
    sides=2,
    packs=3,
    hand_size=15,
    draw=2,
    canastas=2,
    target=10000,
    max_wilds=2,
    sequences=True,
    several_groups=True,
    wilds_on_canasta=False,
    take_with_wild=False,
    take_onto_canasta=False,
    minimums=(*_CANASTA.minimums, (7000, 150)),
    out_bonus=200,
    concealed_bonus=200,
    all_red_threes=1000,
    red_threes_need_canastas=True,
)
_TABLES = {
    ("canasta", 2): replace(_CANASTA, players=2, hand_size=15, draw=2, canastas=2),
    ("canasta", 3): replace(_CANASTA, players=3, sides=3, hand_size=13),
    ("canasta", 4): _CANASTA,
    ("canasta", 6): replace(_CANASTA, players=6, sides=3, packs=3, hand_size=13, canastas=2, target=7500),
} | {("samba", n): replace(_SAMBA, players=n, sides=n // 2 if n in (4, 6) else n) for n in range(2, 7)}

HOUSE_RANGES = {"target": (1, 100_000), "deals": (1, 100), "draw": (1, 2), "canastas": (1, 2)}


def rules_for(game: str, players: int, house: House | None = None) -> Rules:
    """The set-up for this game and table size, with the house rules worked in."""
    if game not in GAMES:
        raise Illegal("unknown-game")
    if (game, players) not in _TABLES:
        raise Illegal("five-players" if players == 5 else "table-size")
    rules, house = _TABLES[game, players], house or House()
    for option, (low, high) in HOUSE_RANGES.items():
        value = getattr(house, option)
        if value is not None and not low <= value <= high:
            raise Illegal("house-rule-range", option=option, low=low, high=high)
    doubled = 2 * RED_THREE_POINTS * 2 * rules.packs if house.all_red_threes else None
    return replace(
        rules,
        target=house.target or rules.target,
        deals=house.deals,
        draw=house.draw or rules.draw,
        canastas=house.canastas or rules.canastas,
        always_frozen=house.always_frozen,
        must_ask=house.must_ask,
        all_red_threes=rules.all_red_threes or doubled,
    )


def house_of(rules: Rules) -> House:
    """Where these rules differ from the game's own."""
    usual = _TABLES[rules.game, rules.players]
    return House(
        target=None if rules.target == usual.target else rules.target,
        deals=rules.deals,
        draw=None if rules.draw == usual.draw else rules.draw,
        canastas=None if rules.canastas == usual.canastas else rules.canastas,
        always_frozen=rules.always_frozen,
        must_ask=rules.must_ask,
        all_red_threes=rules.all_red_threes != usual.all_red_threes,
    )
