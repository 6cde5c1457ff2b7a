"""What the form for a new table holds, and how that is written in an id."""

from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any, Literal

from bot.club.club import Club
from bot.club.sheets import READY_MADE, TABLES_OWN, Sheet, without_length
from bot.computer import DEFAULT_LEVEL, LEVELS
from bot.engine.errors import Refusal, Unreadable
from bot.engine.rules import House, Rules
from bot.engine.rules.options import OPTIONS, FormOffer, overlaid
from bot.engine.rules.variants import DEFAULT_GAME, GAMES, VARIANTS, rules_for
from bot.tables.concerns.setup import Level
from bot.tables.guests import Guests
from bot.tables.match import FEWEST_DEALS, USUAL_DEALS, as_match
from bot.tables.timing.pace import DAY, DEFAULT_PACE, PACES, PaceName, usual_length

_USUAL_PLAYERS = 4
_FRIENDLY = "f"
_LONGEST_SUGGESTED = 14 * DAY
FormPurpose = Literal[
    "table", "club", "league"
]  # what the form makes: a table, a club's defaults or a season
_AT_ONCE = {"m": True, "s": None}
_PURPOSES: dict[str, FormPurpose] = {"c": "club", "l": "league"}


_OFFERED = sorted((rule.offer, rule.name) for rule in OPTIONS.values() if rule.offer)
_GAME_LETTERS = 4  # tell the games apart, and leave room in an id for the longest choices


@dataclass(frozen=True, slots=True)
class TableChoices:
    game: str = DEFAULT_GAME
    players: int = _USUAL_PLAYERS
    pace: PaceName = DEFAULT_PACE
    level: Level = DEFAULT_LEVEL
    solo: bool = False  # against computer players, in a DM
    house: House = House()  # noqa: RUF009
    purpose: FormPurpose = "table"
    at_once: bool | None = False  # None leaves it to the form's suggestion
    sheet: Sheet | None = None  # under `house`. Of a saved one, `decode` knows only the key
    friendly: bool = False
    guests: Guests = Guests()  # noqa: RUF009  No id has room for them, so the form's text holds them

    @property
    def to_edit(self) -> Sheet:
        """The sheet, with no length of this table's. With other rules on top, it is nobody's saved one."""
        sheet = self.sheet or Sheet("", self.game)
        house = overlaid(sheet.house, without_length(self.house))
        return sheet if house == sheet.house else Sheet("", self.game, sheet.name, house)

    def with_saved(self, sheet: Sheet) -> "TableChoices":
        return replace(self, house=self._length, sheet=sheet)

    @property
    def _length(self) -> House:
        return House(**{name: getattr(self.house, name) for name in TABLES_OWN})

    @property
    def as_sheet(self) -> Sheet:
        """The sheet, with this table's own house rules worked in."""
        sheet = self.sheet or Sheet("", self.game)
        return replace(sheet, house=overlaid(sheet.house, self.house))

    def with_sheet(self, sheet: Sheet) -> "TableChoices":
        """Of the house rules that were chosen before, only the length stays."""
        length = House(deals=self.house.deals)
        return replace(self, house=length).at(sheet.game, self.players, sheet)

    @property
    def rules(self) -> Rules:
        sheet = self.as_sheet
        rules = rules_for(self.game, self.players, sheet.house, sheet.name)
        if self.at_once is None and not (sheet.house.deals or sheet.house.target):
            return _suggested(rules, self.pace)
        is_match = self.at_once and not self.house.target
        return as_match(rules, self.house.deals) if is_match and self.house.deals != 1 else rules

    def lengths(self) -> list["TableChoices"]:
        """One deal, a match and the whole game; then the other usual lengths, and any that is chosen now."""
        whole = replace(self, at_once=False, house=without_length(self.house))
        others = (
            whole.toggled(name, value)
            for offer, name in _OFFERED
            if name in TABLES_OWN
            for value in offer.values
        )
        by_rules: dict[Rules, TableChoices] = {}
        for each in (whole.toggled("deals", 1), replace(whole, at_once=True), whole, *others, self):
            by_rules.setdefault(each.rules, each)
        return list(by_rules.values())

    def sizes(self) -> list[int]:
        """The table sizes that the sheet has cards for, and that seat all the guests."""
        house, found = self.sheet.house if self.sheet else House(), []
        for players in (rules.players for rules in VARIANTS[self.game].tables):
            with suppress(Refusal):
                rules_for(self.game, players, house)
                found.append(players)
        return [each for each in found if each > len(self.guests.people)] or found[-1:]

    def at(self, game: str, players: int, sheet: Sheet | None = None) -> "TableChoices":
        """At the nearest size that the game has, and with those of the house rules that apply there."""
        sheet = next((each for each in (sheet, self.sheet, *READY_MADE) if each and each.game == game), None)
        moved = replace(self, game=game, house=House(), sheet=sheet)
        moved = replace(moved, players=min(moved.sizes(), key=lambda each: (abs(each - players), each)))
        for name, value in replace(moved, house=self.house)._house_that_applies():
            moved = moved.toggled(name, value)
        return moved

    def _house_that_applies(self) -> list[tuple[str, int]]:
        usual, base = rules_for(self.game, self.players), self.sheet.house if self.sheet else House()
        known = self.sheet is None or bool(self.sheet.name)
        return [
            (name, value)
            for offer, name in _OFFERED
            if OPTIONS[name].matters(usual) and not (self.purpose == "league" and name in ("deals", "target"))
            for value in (*offer.values, *self._unlisted(offer, name))
            if self.has(name, value)
            if (
                _changes(usual, base, _with(House(), name, value))
                if known
                else OPTIONS[name].is_for(self.game)
            )
        ]

    def _unlisted(self, offer: FormOffer, name: str) -> tuple[int, ...]:
        """A number that a club has chosen by command, and that the form would not offer."""
        value = getattr(self.house, name)
        return (value,) if type(value) is int and value not in offer.values else ()

    def has(self, name: str, value: int) -> bool:
        return bool(getattr(self.house, name) == value)

    def toggled(self, name: str, value: int) -> "TableChoices":
        chosen = getattr(House(), name) if self.has(name, value) else value
        return replace(self, house=_with(self.house, name, chosen))

    def encode(self) -> str:
        """Such as `samb 4 relaxed 1000100000000`. A solo game has its level in the pace's place."""
        digits = (
            next((str(n) for n, value in enumerate(offer.values, 1) if self.has(name, value)), "0")
            for offer, name in _OFFERED
        )
        more = [f"{offer.digit}={value}" for offer, name in _OFFERED for value in self._unlisted(offer, name)]
        more += [letter for letter, purpose in _PURPOSES.items() if purpose == self.purpose]
        more += [letter for letter, at_once in _AT_ONCE.items() if at_once == self.at_once]
        more += [_FRIENDLY] if self.friendly else []
        more += [f"r{self.sheet.key}"] if self.sheet else []
        return " ".join(
            [
                self.game[:_GAME_LETTERS],
                str(self.players),
                self.level if self.solo else self.pace,
                "".join(digits),
                *more,
            ]
        )

    @classmethod
    def decode(cls, text: str) -> "TableChoices":
        try:
            letters, players, how, digits, *more = text.split()
            (game,) = (each for each in GAMES if each.startswith(letters))
            choices = cls(pace=how) if how in PACES else cls(level=LEVELS[LEVELS.index(how)], solo=True)
            # An id from before an option was added is shorter.
            for (offer, name), digit in zip(_OFFERED, map(int, digits), strict=False):
                if digit:
                    choices = choices.toggled(name, offer.values[digit - 1])
            for each in more:
                index, _, value = each.partition("=")
                if value:
                    choices = choices.toggled(_OFFERED[int(index)][1], int(value))
                elif each[0] == "r":
                    ready_made = (sheet for sheet in READY_MADE if sheet.key == each[1:])
                    choices = replace(choices, sheet=next(ready_made, Sheet(each[1:], game)))
                elif each == _FRIENDLY:
                    choices = replace(choices, friendly=True)
                elif each in _AT_ONCE:
                    choices = replace(choices, at_once=_AT_ONCE[each])
                else:
                    choices = replace(choices, purpose=_PURPOSES[each])
            return choices.at(game, int(players))
        except (ValueError, LookupError):
            raise Unreadable("unknown-button") from None


def usual_choices(game: str = DEFAULT_GAME, *, solo: bool = False) -> TableChoices:
    if game not in VARIANTS:
        raise Unreadable("unknown-button")
    return TableChoices(solo=solo).at(game, _USUAL_PLAYERS)


def club_choices(club: Club, purpose: FormPurpose = "table") -> TableChoices:
    at_once = None if purpose == "table" else False
    choices = TableChoices(pace=club.pace, purpose=purpose, at_once=at_once, friendly=purpose == "table")
    if club.sheet:
        return choices.at(club.game, _USUAL_PLAYERS, club.default_sheet)
    return replace(choices, house=club.house).at(club.game, _USUAL_PLAYERS)


def _suggested(rules: Rules, pace: PaceName) -> Rules:
    """The fullest game that should end in two weeks."""
    matches = [as_match(rules, deals) for deals in range(USUAL_DEALS, FEWEST_DEALS - 1, -1)]
    lengths = [rules] if pace == "live" else [*matches, replace(rules, deals=1)]
    return next((each for each in lengths if usual_length(each, pace) <= _LONGEST_SUGGESTED), lengths[-1])


def _with(house: House, name: str, value: Any) -> House:
    return replace(house, **{name: value})


def _changes(usual: Rules, base: House, house: House) -> bool:
    game, players = usual.game, usual.players
    try:
        return rules_for(game, players, overlaid(base, house)) != rules_for(game, players, base)
    except Refusal:
        return False
