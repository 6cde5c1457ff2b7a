"""What a server's organiser has settled."""

from dataclasses import dataclass, replace
from datetime import date, datetime, time, timedelta
from typing import Any
from zoneinfo import ZoneInfo

from bot.club.sheets import CLUBS_DEFAULT, Sheet
from bot.engine.errors import Refusal
from bot.engine.rules import House, Rules
from bot.engine.rules.options import OPTIONS, chosen_in, overlaid
from bot.engine.rules.variants import DEFAULT_GAME, rules_for
from bot.tables.header import Place
from bot.tables.timing.pace import DEFAULT_PACE, PaceName

_NEWS_AT = time(9)


@dataclass(frozen=True, slots=True)
class Club:
    """A server that has set nothing up has the defaults, and no channel."""

    guild_id: int
    name: str = ""  # the server's
    channel_id: int | None = None
    locale: str = ""
    zone: str = "UTC"
    game: str = DEFAULT_GAME
    pace: PaceName = DEFAULT_PACE
    house: House = House()  # noqa: RUF009
    sheet: str = ""  # what `house` is called, if it came from a sheet
    sheet_key: str = ""
    role_id: int | None = None  # whose members organise, besides those with Manage Server
    talk: bool = True  # whether its tables may
    news: bool = True
    news_since: float = 0  # what happened before then has been told
    home_message_id: int | None = None
    old_home: tuple[int, int] | None = None  # a channel and a message, to be removed now that it has moved

    @property
    def place(self) -> Place | None:
        return Place(self.guild_id, self.channel_id, self.locale) if self.channel_id else None

    @property
    def default_sheet(self) -> Sheet:
        return Sheet(CLUBS_DEFAULT, self.game, self.sheet, self.house)

    def with_sheet(self, sheet: Sheet) -> "Club":
        key = self.sheet_key if sheet.key == CLUBS_DEFAULT else sheet.key
        return replace(self, game=sheet.game, house=sheet.house, sheet=sheet.name, sheet_key=key)

    def sheet_for(self, game: str | None, sheet: Sheet | None, **chosen: Any) -> Sheet:
        """The rules that a command asks for: its sheet, or else the club's, with its options on top."""
        if sheet is None:
            game = game or self.game
            own = game == self.game
            return Sheet(
                CLUBS_DEFAULT if own else "", game, self.sheet if own else "", self.house_for(game, **chosen)
            )
        if game not in (None, sheet.game):
            raise Refusal("sheet-of-another-game", games=[sheet.game])
        return replace(sheet, house=self.with_sheet(sheet).house_for(sheet.game, **chosen))

    def house_for(self, game: str, **chosen: Any) -> House:
        """The club's house rules that this game takes, under those that are chosen now and not None."""
        usual = {
            name: value
            for name, value in chosen_in(self.house).items()
            if OPTIONS[name].is_for(game) and (game == self.game or not self.sheet)
        }
        now = {name: value for name, value in chosen.items() if value is not None}
        return replace(overlaid(House(**usual), House(**now)), **now)

    def date_at(self, moment: float) -> date:
        return datetime.fromtimestamp(moment, ZoneInfo(self.zone)).date()

    def end_of(self, day: date) -> float:
        return datetime.combine(day + timedelta(1), time(), ZoneInfo(self.zone)).timestamp()

    def news_at(self) -> float | None:
        """The morning after the day of the last news."""
        if not self.news or self.channel_id is None:
            return None
        day = self.date_at(self.news_since) + timedelta(1)
        return datetime.combine(day, _NEWS_AT, ZoneInfo(self.zone)).timestamp()


def for_four(game: str, house: House) -> House:
    """With the game's own packs, if a sheet that was made for fewer players has too few for four."""
    try:
        rules_for(game, 4, house)
    except Refusal:
        return replace(house, packs=None)
    return house


def one_deal(game: str, house: House, sheet: str = "") -> Rules:
    """The rules of a league game or a daily deal: one deal for two pairs, from totals of zero."""
    return rules_for(game, 4, replace(house, deals=1, target=None, alone=None), sheet)
